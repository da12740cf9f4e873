import type { GameState } from "../../../engine/index.ts";
import type { Services } from "../../platform/contract/services.ts";
import { itemKind, paramsOf } from "../../platform/items/item-kind.ts";
import { advanceJournal } from "../../platform/items/journal.ts";
import type { WorkQueue } from "../../platform/jobs/work-queue.ts";
import { settleAll } from "../../platform/settle-all.ts";
import type { Game } from "../games/log/commit.ts";
import { gameLog } from "../games/log/game-log.ts";
import { loadAccount } from "../players/account.ts";
import type { Stats } from "./figures.ts";
import { addStats, NO_STATS, statsBySeat } from "./figures.ts";
import type { Result } from "./items.ts";
import { addScore, results, scoreItem, scores, totals } from "./items.ts";

export const queuedResults = itemKind<null>()({
  name: "gameToCount",
  pk: "to-count#{player}",
  sk: "game#{id}",
});

/** For each player, the finished games that aren't in their figures yet. */
export const resultQueue: WorkQueue = {
  entries: queuedResults,
  writer: itemKind<never>()({ name: "countGames", pk: "to-count#{player}", sk: "writer" }),
  async handle(services, entry) {
    const { player, id } = paramsOf(queuedResults, entry);
    const game = await gameLog(services).load(id);
    if (game) await countResult(services, game, player);
  },
};

/** Those in whose figures a game counts. A seat that has changed hands counts in nobody's. */
export function playersOf({ seats }: GameState): string[] {
  return seats.flatMap(({ player, tenures }) => (player && !tenures ? player.id : []));
}

export function resultOf(state: GameState, bySeat: readonly Stats[], player: string): Result {
  const { seats, winner, updatedAt: at } = state;
  return {
    stats: bySeat[seats.findIndex((seat) => seat.player?.id === player)] ?? NO_STATS,
    at,
    opponents: playersOf(state).filter((other) => other !== player),
    winner: seats[winner ?? -1]?.player?.id ?? null,
  };
}

/** Adds a finished game to a player's totals and scores, unless it is there already. */
async function countResult(services: Services, game: Game, player: string): Promise<void> {
  const { table } = services;
  const key = results.key({ player, id: game.id });
  await advanceJournal(services, totals, totals.key({ player }), async (stats) => {
    if ((await table.get(key)) || !(await loadAccount(table, player))) return null;
    const bySeat = await statsBySeat(game.state.seats.length, gameLog(services).pages(game));
    const result = resultOf(game.state, bySeat, player);
    const changed = await Promise.all(
      result.opponents.map(async (opponent) => {
        const stored = await table.get(scores.key({ player, opponent }));
        return scoreItem(
          player,
          opponent,
          addScore(stored ? scores.read(stored) : undefined, opponent, result),
        );
      }),
    );
    return {
      state: addStats(stats ?? NO_STATS, result.stats),
      writes: [results.item(key, result), ...changed],
    };
  });
}

/** Counts a finished game for each of its players, exactly once however often it is called. */
export async function countGame(services: Services, id: string): Promise<void> {
  const game = await gameLog(services).load(id);
  if (game?.state.status !== "finished") return;
  await settleAll(playersOf(game.state).map((player) => countResult(services, game, player)));
}
