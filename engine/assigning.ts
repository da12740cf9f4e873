import { type Decision, refuse } from "./commands.ts";
import type { Draft } from "./draft.ts";
import type { Assignment } from "./events.ts";
import { notWaiting, startIfFull } from "./seating.ts";
import { type GameState, hostOf, seatAt, seatOf, seatReservedFor } from "./state.ts";

/**
 * A cap on seat changes bounds the state's size, since the state lists everyone who was removed.
 */
export const ASSIGNMENTS_A_GAME = 50;

function faultIn(state: GameState, { seat, invited, bot }: Assignment): string | null {
  const host = hostOf(state)?.id;
  if (seat === seatOf(state, host ?? null))
    return "That is the host's own seat. To give it up, call the game off.";
  if (invited === host) return "The host can't invite themselves.";
  if ((seatOf(state, invited) ?? seatReservedFor(state, invited)) !== null)
    return "That player has another seat at this table.";
  const othersAreBots = state.seats.every((other, index) => index === seat || other.bot !== null);
  return bot && othersAreBots ? "One seat at least must be a player's." : null;
}

/** The host reserves a seat, gives it to a bot, or opens it. Whoever had the seat is removed. */
export function assignSeat(draft: Draft, { seat, invited, bot }: Assignment): Decision {
  const { state } = draft;
  if (state.status !== "waiting") return notWaiting(state);
  const current = seatAt(state, seat);
  if ((current.player?.id ?? current.invited) === invited && current.bot === bot)
    return draft.accept();
  const fault = faultIn(state, { seat, invited, bot });
  if (fault) return refuse("not_allowed", fault);
  if ((state.assignments?.count ?? 0) >= ASSIGNMENTS_A_GAME)
    return refuse(
      "limit_reached",
      `A table's seats can be changed ${ASSIGNMENTS_A_GAME} times. Create a new game.`,
    );
  return startIfFull(draft.record({ type: "seatAssigned", seat, invited, bot }));
}
