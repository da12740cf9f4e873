import { type Decision, refuse } from "./commands.ts";
import type { Draft } from "./draft.ts";
import { notPlaying, RESIGNED } from "./moves.ts";
import { seatAt } from "./state.ts";

/** The most that a game's turns may be lengthened by, and how often. */
export const EXTRA_TIME = { seconds: 30 * 86_400, times: 100 } as const;

/** Lengthens the present turn. `giver` is a seat, or null for the organizer. */
export function addTime(draft: Draft, seconds: number, giver: number | null): Decision {
  const { turn, settings, timeAdded = { seconds: 0, times: 0 } } = draft.state;
  if (giver !== null && seatAt(draft.state, giver).resigned) return RESIGNED;
  if (!turn) return notPlaying(draft.state);
  if (giver === null ? !settings.organizer : !seatAt(draft.state, giver).player)
    return refuse("not_allowed", "Only a player or the organizer can give more time.");
  if (settings.turnTimeoutSeconds === null) return refuse("not_allowed", "This game has no clock.");
  if (turn.seat === giver) return refuse("not_allowed", "You can't give yourself more time.");
  if (turn.timedOut || !seatAt(draft.state, turn.seat).player)
    return refuse("not_allowed", "A bot is making this move, and needs no more time.");
  const left = timeAdded.times < EXTRA_TIME.times ? EXTRA_TIME.seconds - timeAdded.seconds : 0;
  if (!(Number.isInteger(seconds) && seconds > 0 && seconds <= left))
    return refuse(
      "limit_reached",
      `A game may be given 30 days in all, in up to ${EXTRA_TIME.times} parts. This one has ${left} seconds left to give.`,
    );
  return draft.record({ type: "timeAdded", seat: turn.seat, seconds, giver }).accept();
}
