import type { Feature } from "../../feature.ts";
import { resultProjection, resultQueue, tournamentJobs } from "./jobs.ts";
import { tournamentCommits } from "./log.ts";
import { placeClaims } from "./places.ts";
import { readingOperations } from "./reading-routes.ts";
import { tournamentOperations } from "./routes.ts";
import { memberships, outlines } from "./rows.ts";
import { timers } from "./timer.ts";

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
