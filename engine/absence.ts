import { type Decision, refuse } from "./commands.ts";
import type { Draft } from "./draft.ts";
import { isAutomatic } from "./is-automatic.ts";
import { NO_PLAYER, notPlaying, RESIGNED } from "./moves.ts";
import { canGoOn, deadlineOf, isOutOfTime, seatAt, seatsInPlay } from "./state.ts";

/** `by` is the organizer's id, where they forfeit the seat. */
export function resign(draft: Draft, seat: number, by?: string): Decision {
  const { player, resigned } = seatAt(draft.state, seat);
  if (!player) return NO_PLAYER;
  if (resigned) return RESIGNED;
  if (draft.state.status !== "playing") return notPlaying(draft.state);
  draft.record({ type: "playerResigned", seat, ...(by && { reason: "forfeit", by }) });
  if (canGoOn(draft.state.seats)) return draft.accept();
  const [winner, ...others] = seatsInPlay(draft.state);
  if (winner !== undefined && others.length === 0) {
    return draft.record({ type: "gameFinished", winner, reason: "resignation" }).accept();
  }
  return draft.record({ type: "gameFinished", winner: null, reason: "abandoned" }).accept();
}

export function forfeit(draft: Draft, seat: number): Decision {
  const { organizer } = draft.state.settings;
  const { player, resigned } = seatAt(draft.state, seat);
  if (draft.state.status !== "playing") return notPlaying(draft.state);
  if (!organizer) return refuse("not_allowed", "Only a game's organizer can forfeit a seat.");
  if (!player || resigned)
    return refuse("not_allowed", "Only the seat of someone who is still playing can be forfeited.");
  return resign(draft, seat, organizer.id);
}

/** Changes nothing before the deadline. Unless the seat resigns, `automaticMove` finishes its turn. */
export function timeOut(draft: Draft, at: string): Decision {
  const { turn, settings } = draft.state;
  const deadline = deadlineOf(draft.state);
  if (!turn || deadline === null || Date.parse(at) < deadline) return draft.accept();
  // If the next move is the server's to make, the delay isn't the player's, so there is no timeout.
  if (isAutomatic(draft.state)) return draft.accept();
  draft.record({ type: "turnTimedOut", seat: turn.seat });
  return isOutOfTime(settings, seatAt(draft.state, turn.seat))
    ? resign(draft, turn.seat)
    : draft.accept();
}
