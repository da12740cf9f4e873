import { SECOND } from "../../../platform/time.ts";
import { extraTimeOf } from "../deadlines.ts";
import type { Game, GameOptions } from "../log/commit.ts";
import type { Details } from "../log/details.ts";
import { WAIT_FOR_PLAYERS } from "../schemas/requests.ts";

/** How long a game waits for its players, unless its creator chose otherwise. */
export const WAITING_LIMIT = WAIT_FOR_PLAYERS.default * SECOND;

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
