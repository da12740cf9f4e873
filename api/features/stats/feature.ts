import type { Feature } from "../../feature.ts";
import { addWork, writerJob } from "../../platform/jobs/work-queue.ts";
import { settleAll } from "../../platform/settle-all.ts";
import { PLAYERS_TAG } from "../players/feature.ts";
import { countGame, playersOf, queuedResults, resultQueue } from "./count.ts";
import { rebuildStats } from "./drift.ts";
import { results, scores, totals } from "./items.ts";
import { statsOperations } from "./routes.ts";
import { titles } from "./titles.ts";

/** A player's figures, and their score against each opponent. */
export const stats: Feature = {
  name: "stats",
  tag: PLAYERS_TAG,
  operations: statsOperations,
  items: [totals, results, scores, titles, resultQueue.entries, resultQueue.writer],
  jobs: [writerJob(resultQueue)],
  projections: [
    {
      async apply(services, { gameId: id, after }) {
        if (after.status !== "finished") return;
        const entries = playersOf(after).map((player) => queuedResults.key({ player, id }));
        await settleAll(entries.map((entry) => addWork(services, resultQueue, entry)));
      },
      countFinished: countGame,
    },
  ],
  rebuild: rebuildStats,
};
