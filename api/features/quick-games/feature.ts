import type { Feature } from "../../feature.ts";
import { GAMES_TAG } from "../games/feature.ts";
import { quickAttempts } from "./attempts.ts";
import { quickQueues } from "./queue.ts";
import { quickGame } from "./routes.ts";

/** Seats strangers together who ask for the same terms. */
export const quickGames: Feature = {
  name: "quick-games",
  tag: GAMES_TAG,
  operations: [quickGame],
  items: [quickQueues, quickAttempts],
};
