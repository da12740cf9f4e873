import type { Quota } from "../../platform/limits/quotas.ts";
import { MINUTE } from "../../platform/time.ts";

export const SIGN_IN_QUOTAS = {
  attempts: { name: "signIns", limit: 500, of: "sign-in requests from one address" },
  additions: {
    name: "waysIn",
    limit: 200,
    of: "requests for a sign-in link, recovery key or passkey",
  },
} as const satisfies Record<string, Quota>;

export const MAX_LINKS = 5;
export const LINK_LIFETIME = 10 * MINUTE;
