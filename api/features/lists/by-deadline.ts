import type { Services } from "../../platform/contract/services.ts";
import type { Page, PageQuery } from "../../platform/http/paging.ts";
import { slicePage } from "../../platform/http/paging.ts";
import { parseData } from "../../platform/items/item-kind.ts";
import { playerList, readTurns } from "./rows.ts";
import type { Sketch } from "./stored-summary.ts";
import type { Summary } from "./summary.ts";

/** The index is in another order, so a request sorts, and this bounds its work. */
export const TURNS_SORTED = 2000;

/** The games that wait on a player, nearest deadline first, and those with no clock last. */
export async function pageByDeadline(
  services: Services,
  playerId: string,
  query: PageQuery,
): Promise<Page<Summary>> {
  const waiting = await services.table.query({
    ...playerList(playerId, "turn"),
    limit: TURNS_SORTED,
  });
  const { items, nextCursor } = slicePage(
    `${playerId} by deadline`,
    waiting.map((row) => ({ ...parseData<Sketch>(row), row })),
    query,
    ({ deadline, row }) => `${deadline ?? "never"}#${row.turnSk}`,
  );
  return {
    items: await readTurns(
      services,
      items.map(({ row }) => row),
    ),
    nextCursor,
  };
}
