import { type AutoplayChoice, autoplayChoice } from "./autoplay.ts";
import { positionOf } from "./legal-moves.ts";
import { autoplayOf, type GameState, seatAt } from "./state.ts";

/** What the autoplay of the seat to move makes of the position. */
export function autoplayChoiceIn(state: GameState): AutoplayChoice | null {
  const seat = state.turn && seatAt(state, state.turn.seat);
  return seat?.autoplay ? autoplayChoice(autoplayOf(seat), positionOf(state)) : null;
}

/** Whether the next move is the server's to make: for a bot, a timed-out turn or autoplay. */
export function isAutomatic(state: GameState): boolean {
  if (!state.turn) return false;
  if (seatAt(state, state.turn.seat).bot !== null || state.turn.timedOut) return true;
  return autoplayChoiceIn(state) !== null;
}
