import { seatOf } from "../../../engine/index.ts";
import type { Services } from "../../platform/contract/services.ts";
import { itemKind, paramsOf } from "../../platform/items/item-kind.ts";
import type { WorkQueue } from "../../platform/jobs/work-queue.ts";
import type { Key } from "../../platform/table/table.ts";
import { changeDetails } from "../games/commands/change-details.ts";
import { gameLog } from "../games/log/game-log.ts";
import { NEWEST_FORMULA } from "./formulas.ts";
import { catchUp, enter, standingOf } from "./ledger.ts";
import { placesIn, rivalsOf } from "./places.ts";

const queuedGames = itemKind<null>()({
  name: "gameToRate",
  pk: "to-rate",
  sk: "game#{at}#{id}",
  patterns: { at: "[\\dTZ:.-]+" },
});

/** The rated games that have finished and aren't in the ledger yet, oldest first. */
export const ratingQueue: WorkQueue = {
  entries: queuedGames,
  writer: itemKind<never>()({ name: "rateGames", pk: "to-rate", sk: "writer" }),
  handle: (services, entry) => rateGame(services, paramsOf(queuedGames, entry).id),
};

export function ratingQueueKey(id: string, finishedAt: string): Key {
  return queuedGames.key({ at: finishedAt, id });
}

/** Counts a finished game, if it is rated and hasn't been counted. */
export async function rateGame(services: Services, id: string): Promise<void> {
  const log = gameLog(services);
  const game = await log.load(id);
  if (!game?.options?.rated || game.state.status !== "finished") return;
  // The ledger may hold it already, as after an import.
  await catchUp(services);
  if ((await standingOf(services.table, id)) !== "uncounted") return;

  const places = await placesIn(game.state, () => log.pages(game), game.options);
  const seats = places
    .filter((own) => rivalsOf(own, places).length === 0)
    .flatMap(({ player }) => seatOf(game.state, player) ?? []);
  const reason = seats.length === places.length ? "winnerAbsent" : "neverMoved";
  // Before the entry, as nothing comes back to a game that has one.
  if (seats.length > 0)
    await changeDetails(services, id, (details) =>
      details.uncounted ? null : { ...details, uncounted: { reason, seats } },
    );
  const { version } = game.state;
  await enter(services, { formula: NEWEST_FORMULA, game: { id, version }, places });
}
