import type { Feature, Tag } from "../../feature.ts";
import { quotaCounters } from "../../platform/limits/quotas.ts";
import { accounts } from "./account.ts";
import { playerOperations } from "./routes.ts";
import { tokenOperations } from "./tokens/routes.ts";

export const PLAYERS_TAG: Tag = {
  name: "Players",
  description: "Signing up, and the tokens that stand for a player.",
};

export const players: Feature = {
  name: "players",
  tag: PLAYERS_TAG,
  operations: [...playerOperations, ...tokenOperations],
  items: [accounts, quotaCounters],
};
