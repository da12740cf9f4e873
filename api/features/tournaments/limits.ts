import type { Quota } from "../../platform/limits/quotas.ts";
import { DAY } from "../../platform/time.ts";

export const TOURNAMENT_QUOTAS = {
  tournaments: { name: "tournaments", limit: 20, of: "new tournaments" },
  entries: { name: "entries", limit: 100, of: "entries to tournaments" },
} as const satisfies Record<string, Quota>;

/** The tournaments that a player may be in or organize, among those that aren't over. */
export const MOST_OPEN = 50;

/** How far off `startsAt` may be. A tournament with none is cancelled after waiting this long. */
export const LONGEST_WAIT = 90 * DAY;

export const GROUP_SIZE = { min: 3, max: 8, default: 4 } as const;
export const ADVANCE = { min: 1, max: GROUP_SIZE.max - 1, default: 2 } as const;
