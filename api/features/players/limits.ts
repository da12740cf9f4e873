import type { Quota } from "../../platform/limits/quotas.ts";

export const PLAYER_QUOTAS = {
  signups: { name: "signups", limit: 200, of: "sign-ups from one address" },
  tokens: { name: "tokens", limit: 200, of: "new tokens" },
  // Each change is announced in all of the player's open games.
  renames: { name: "renames", limit: 20, of: "changes of name or program mark" },
} as const satisfies Record<string, Quota>;

export const MAX_TOKENS = 20;
