export const PACE_NAMES = ["now", "daily", "slow"] as const;
export type PaceName = (typeof PACE_NAMES)[number];

export interface Pace {
  readonly turnTimeoutSeconds: number;
  readonly rules: { readonly handsToWin: number };
}

/** Only those who ask for the same terms meet, so every client offers these few. `slow` is the API's default. */
export const PACES: Readonly<Record<PaceName, Pace>> = {
  now: { turnTimeoutSeconds: 60, rules: { handsToWin: 1 } },
  daily: { turnTimeoutSeconds: 86_400, rules: { handsToWin: 1 } },
  slow: { turnTimeoutSeconds: 604_800, rules: { handsToWin: 3 } },
};

/** How long a host who has made a fast game can be counted on to stay. */
export const LIVE_WAIT_SECONDS = 1800;

/** With such a clock, players have to be there when the game begins. */
export function isLive(turnTimeoutSeconds: number | null): boolean {
  return turnTimeoutSeconds !== null && turnTimeoutSeconds < 3600;
}
