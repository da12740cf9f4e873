import type { Feature } from "../../feature.ts";
import { outageCreditJob } from "./credit.ts";
import { gameJobProjection, gameJobs } from "./game-jobs.ts";
import { heartbeats, outageCredits, outageLog } from "./outages.ts";
import { gameJob } from "./run.ts";

/** Turns that time out, tables that never fill, and the server's own moves that are still owed. */
export const clocks: Feature = {
  name: "clocks",
  items: [gameJobs, heartbeats, outageLog, outageCredits],

  jobs: [gameJob, outageCreditJob],
  projections: [gameJobProjection],
};
