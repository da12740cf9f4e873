import { deadlineOf } from "../../../engine/index.ts";
import { SECOND } from "../../platform/time.ts";
import { AFTER_VACATION, extensionOf, extraTimeOf } from "../games/deadlines.ts";
import type { Game } from "../games/log/commit.ts";
import type { Details } from "../games/log/details.ts";
import { NO_DETAILS } from "../games/log/details.ts";
import { expiryOf } from "../games/seating/waiting-limit.ts";

const REMINDER_AT = 0.75;

/** The least that a turn has left after an outage: time for a client to come back and move. */
const AFTER_OUTAGE = 30 * SECOND;

/** A time in which no server ran, or none could reach the table. */
export interface Outage {
  readonly from: number;
  readonly to: number;
}

/** The clock that is running in a game: a turn's, or that of a table which waits for players. */
export interface Countdown {
  readonly start: number;
  /** Null for a waiting table. */
  readonly reminder: number | null;
  readonly end: number;
}

export type Timed = Pick<Game, "state" | "options">;

/** Its reminder and its end are later by any extra time. */
export function countdownOf(game: Timed, details: Details = NO_DETAILS): Countdown | null {
  const { state } = game;
  const { outages, vacation } = extensionOf(state, details);
  const extra = outages + vacation;
  if (state.status === "waiting") {
    const start = Date.parse(state.createdAt);
    return { start, reminder: null, end: expiryOf(game, details) };
  }
  const deadline = deadlineOf(state);
  if (!state.turn || deadline === null) return null;
  const start = Date.parse(state.turn.startedAt);
  const added = (state.turn.addedSeconds ?? 0) * SECOND;
  return {
    start,
    reminder: start + (deadline - added - start) * REMINDER_AT + added + extra,
    end: deadline + extra,
  };
}

/** The details with each outage given back that began while the clock ran. Null where none is owed. */
export function withOutagesGivenBack(
  game: Timed,
  details: Details,
  outages: readonly Outage[],
): Details | null {
  const { state } = game;
  const countdown = countdownOf(game, details);
  if (!countdown) return null;
  const given = extraTimeOf(state, details);
  const least = state.turn ? AFTER_OUTAGE : 0;
  let [owed, countedUntil] = [0, given?.countedUntil ?? countdown.start];
  for (const { from, to } of outages) {
    if (to <= countedUntil || from >= countdown.end + owed) continue;
    owed = Math.max(owed + to - Math.max(from, countedUntil), to + least - countdown.end);
    countedUntil = to;
  }
  if (owed === 0) return null;
  // A vacation's deadline doesn't follow the logged one, so an outage in its last day must pass it.
  const { vacation } = extensionOf(state, details);
  const ofLastDay = Math.min(owed, countedUntil - countdown.end + AFTER_VACATION);
  // A vacation never leaves a player less than the outage alone would.
  if (vacation > 0 && ofLastDay > 0) owed = Math.max(owed, vacation + ofLastDay);
  return {
    ...details,
    extraTime: { turn: state.turnsStarted, ms: (given?.ms ?? 0) + owed, countedUntil },
  };
}
