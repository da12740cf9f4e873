import type { Feature } from "../../feature.ts";
import { tournamentCommits } from "./log/tournament-log.ts";
import { placeClaims } from "./places.ts";
import { tournamentOperations } from "./routes/changing.ts";
import { readingOperations } from "./routes/reading.ts";
import { memberships, outlines } from "./rows.ts";
import { resultProjection, resultQueue, tournamentJobs } from "./running/jobs.ts";
import { timers } from "./running/timer.ts";

/** A log with a decider of its own: entrants and results in, pairings and standings out. */
export const tournaments: Feature = {
  name: "tournaments",
  tag: {
    name: "Tournaments",
    description: "Round robins, knockouts and groups that run themselves.",
  },
  operations: [...tournamentOperations, ...readingOperations],
  items: [
    tournamentCommits,
    outlines,
    memberships,
    placeClaims,
    timers,
    resultQueue.entries,
    resultQueue.writer,
  ],
  jobs: tournamentJobs,
  projections: [resultProjection],
};
