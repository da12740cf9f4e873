import type { Feature } from "../../feature.ts";
import { GAMES_TAG } from "../games/feature.ts";
import { tableOperations } from "./routes.ts";
import { watchLinkOperations } from "./watch-link-routes.ts";

/** What a host may do with their table, and calling a game off. */
export const organizing: Feature = {
  name: "organizing",
  tag: GAMES_TAG,
  operations: [...tableOperations, ...watchLinkOperations],
};
