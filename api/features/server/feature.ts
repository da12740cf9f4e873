import type { Feature } from "../../feature.ts";
import { PLAYERS_TAG } from "../players/feature.ts";
import { probes } from "./readiness.ts";
import { serverOperations } from "./routes.ts";
import { shardMarks } from "./shard-mark.ts";

/** What the server says of itself. */
export const server: Feature = {
  name: "server",
  tag: PLAYERS_TAG,
  operations: serverOperations,
  items: [probes, shardMarks],
};
