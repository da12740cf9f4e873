import type { Quota } from "../../platform/limits/quotas.ts";
import { MINUTE } from "../../platform/time.ts";

export const APP_QUOTAS = {
  deviceCodes: { name: "deviceCodes", limit: 500, of: "device codes for one address" },
  approvals: { name: "approvals", limit: 200, of: "approvals of apps" },
  guessesByPlayer: { name: "guesses", limit: 20, of: "wrong user codes from one player" },
  guessesByAddress: { name: "guessesFrom", limit: 100, of: "wrong user codes from one address" },
} as const satisfies Record<string, Quota>;

export const MAX_GRANTS = 100;
export const CLIENT_ID_LENGTH = 100;
export const REDIRECT_URI_LENGTH = 1000;
export const CODE_LIFETIME = 5 * MINUTE;
export const DEVICE_CODE_LIFETIME = 10 * MINUTE;
export const POLL_SECONDS = 5;
