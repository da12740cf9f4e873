import type { GameState } from "../../../engine/index.ts";
import { deadlineOf } from "../../../engine/index.ts";
import { DAY, iso, SECOND } from "../../platform/time.ts";
import type { Details } from "./log/details.ts";

/** Time that a clock was given beyond its logged deadline. */
export interface ExtraTime {
  /** The turn's number, or 0 for a table that waits for players. */
  readonly turn: number;
  readonly ms: number;
  /** Outages up to this time are counted in it. */
  readonly countedUntil: number;
}

/** A player's vacation, as it bears on a game. */
export interface Absence {
  /** A deadline that fell before this time stays where it was. */
  readonly from: number;
  readonly until: number;
  /** When the player last changed it. Of two copies, the newer holds. */
  readonly changedAt: number;
}

/** No deadline of a player's falls until this long after they are back. */
export const AFTER_VACATION = DAY;

declare module "./log/details.ts" {
  interface Details {
    readonly extraTime?: ExtraTime;
    /** By player. */
    readonly absences?: Readonly<Record<string, Absence>>;
  }
}

/** That of the clock which is running now, if it has any. */
export function extraTimeOf(state: GameState, { extraTime }: Details): ExtraTime | null {
  return extraTime?.turn === state.turnsStarted ? extraTime : null;
}

export function absenceAt(
  state: GameState,
  { absences }: Details,
  seat: number,
): Absence | undefined {
  return absences?.[state.seats[seat]?.player?.id ?? ""];
}

/** How much later than the logged one the turn's deadline is, for each of the two reasons. */
export function extensionOf(
  state: GameState,
  details: Details,
): { outages: number; vacation: number } {
  const outages = extraTimeOf(state, details)?.ms ?? 0;
  const absence = state.turn && absenceAt(state, details, state.turn.seat);
  const logged = absence ? deadlineOf(state) : null;
  if (!absence || logged === null || logged + outages <= absence.from)
    return { outages, vacation: 0 };
  // Time that others have given comes on top.
  const back = absence.until + AFTER_VACATION + (state.turn?.addedSeconds ?? 0) * SECOND;
  return { outages, vacation: Math.max(0, back - logged - outages) };
}

/** The state as if its turn had started later, so that the engine's deadline holds the extra time. */
export function withExtraTime(state: GameState, details: Details): GameState {
  const { outages, vacation } = extensionOf(state, details);
  if (!state.turn || outages + vacation === 0) return state;
  const startedAt = iso(Date.parse(state.turn.startedAt) + outages + vacation);
  return { ...state, turn: { ...state.turn, startedAt } };
}
