import type { VNode } from "preact";
import * as m from "#messages/warnings";
import { useGames } from "../home/use-games.ts";

/** Anyone may take any name, so an invitation says when it comes from nobody known. */
export function StrangerWarning({ gameId }: { readonly gameId: string }): VNode | null {
  const { items, showMore } = useGames("invited");
  const row = items?.find(({ id }) => id === gameId);
  // Strangers are listed last. So if the pages read so far end with one, later rows are strangers
  // too.
  if (!(row ?? (showMore && items?.at(-1)))?.stranger) return null;
  return <p class="warning">{m.stranger()}</p>;
}
