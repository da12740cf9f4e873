import { DAY, MINUTE, SECOND } from "../../../platform/time.ts";
import { extraTimeOf } from "../deadlines.ts";
import type { Game, GameOptions } from "../log/commit.ts";
import type { Details } from "../log/details.ts";
import { WAIT_FOR_PLAYERS } from "../schemas/requests.ts";

/** How long a game waits for its players, unless its creator chose otherwise. */
export const WAITING_LIMIT = WAIT_FOR_PLAYERS.default * SECOND;

const SHORTEST_WAIT = 10 * MINUTE;

/** Whoever asks for a fast game is here now, and would lose on time in one that began hours later. */
export function waitSecondsFor(clock: number | null): number | undefined {
  if (clock === null || clock * SECOND >= DAY) return undefined;
  return Math.max(clock, SHORTEST_WAIT / SECOND);
}

export function waitSecondsOf(options: GameOptions | undefined): number {
  return options?.waitSeconds ?? WAIT_FOR_PLAYERS.default;
}

/** When a table that still waits is cancelled. Time that an outage took is given back. */
export function expiryOf(
  { state, options }: Pick<Game, "state" | "options">,
  details: Details,
): number {
  const extra = extraTimeOf(state, details)?.ms ?? 0;
  return Date.parse(state.createdAt) + waitSecondsOf(options) * SECOND + extra;
}
