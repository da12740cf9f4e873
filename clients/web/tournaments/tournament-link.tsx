import type { VNode } from "preact";
import * as m from "#messages/tournamentLinks";
import type { Game } from "../../sdk/index.ts";
import { tournamentPath } from "../browser/address.ts";
import { Link } from "../widgets/link.tsx";
import { Name } from "../widgets/name.tsx";

/** Heads a game that is part of a tournament. */
export function TournamentLink({
  of,
}: {
  readonly of: Game["tournament"] | undefined;
}): VNode | null {
  return of ? (
    <p class="game-name">
      <Link to={tournamentPath(of.id)}>
        <span class="unseen">{m.spokenLabel()} </span>
        <Name of={of.name} />
      </Link>
    </p>
  ) : null;
}
