import type { Feature } from "../../feature.ts";
import { PLAYERS_TAG } from "../players/feature.ts";
import { changeJobs } from "./job.ts";
import { arrivalProjection } from "./projection.ts";
import { deleteMe } from "./routes.ts";

/** Brings a deletion, a ban, a block, a vacation or a rename into a player's games. */
export const playerChanges: Feature = {
  name: "player-changes",
  tag: PLAYERS_TAG,
  operations: [deleteMe],
  jobs: changeJobs,
  projections: [arrivalProjection],
};
