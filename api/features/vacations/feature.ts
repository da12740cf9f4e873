import type { Feature } from "../../feature.ts";
import { PLAYERS_TAG } from "../players/feature.ts";
import { vacationOperations } from "./routes.ts";
import { vacationLogs } from "./vacation.ts";

/** A player's time away, copied into the details of their games, where it moves their deadlines. */
export const vacations: Feature = {
  name: "vacations",
  tag: PLAYERS_TAG,
  operations: vacationOperations,
  items: [vacationLogs],
};
