import type { Feature } from "../../feature.ts";
import { GAMES_TAG } from "../games/feature.ts";
import { rowProjection } from "./projection.ts";
import { listOperations } from "./routes.ts";
import { rows } from "./rows.ts";

/** A player's games and the lobby, as a projection of the logs. */
export const lists: Feature = {
  name: "lists",
  tag: GAMES_TAG,
  operations: listOperations,
  items: [rows],
  projections: [rowProjection],
};
