import type { VNode } from "preact";
import * as m from "#messages/table";
import { gamePath } from "../browser/address.ts";
import { useTurns } from "../home/use-games.ts";
import { Link } from "../widgets/link.tsx";

/** Leads to the most urgent other game that waits on the player, if there is one. */
export function NextGame({ from }: { readonly from: string }): VNode | null {
  const [next] = useTurns().filter(({ id }) => id !== from);
  if (!next) return null;
  return (
    <Link to={gamePath(next.id)} class="button primary next-game">
      {m.nextGameButton()}
    </Link>
  );
}
