import type { Feature } from "../../feature.ts";
import { addWork, writerJob } from "../../platform/jobs/work-queue.ts";
import { PLAYERS_TAG } from "../players/feature.ts";
import { rebuildRatings } from "./drift.ts";
import { getLeaderboard } from "./leaderboard.ts";
import { ledger, ratedGames, ratingJournal } from "./ledger.ts";
import { rateGame, ratingQueue, ratingQueueKey } from "./rate-game.ts";
import { storedRatings } from "./rating.ts";

export const ratings: Feature = {
  name: "ratings",
  tag: PLAYERS_TAG,
  operations: [getLeaderboard],
  items: [
    ledger,
    ratingJournal,
    ratedGames,
    storedRatings,
    ratingQueue.entries,
    ratingQueue.writer,
  ],
  jobs: [writerJob(ratingQueue)],
  projections: [
    {
      async apply(services, { gameId, options, after }) {
        if (options?.rated && after.status === "finished")
          await addWork(services, ratingQueue, ratingQueueKey(gameId, after.updatedAt));
      },
      countFinished: rateGame,
    },
  ],
  rebuild: rebuildRatings,
};
