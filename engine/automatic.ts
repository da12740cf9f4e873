import { BOTS } from "./bots/index.ts";
import type { MoveCommand } from "./commands.ts";
import { autoplayChoiceIn } from "./is-automatic.ts";
import { type GameState, seatAt } from "./state.ts";
import { view } from "./view.ts";

/** The server's next move, or null where the game waits on a person or is over. */
export function automaticMove(state: GameState): MoveCommand | null {
  if (!state.turn) return null;
  const { seat, timedOut } = state.turn;
  const { bot } = seatAt(state, seat);
  if (bot !== null || timedOut)
    return { type: "move", seat, move: BOTS[bot ?? "normal"](view(state, seat), state.memory) };
  const choice = autoplayChoiceIn(state);
  return choice && { type: "move", seat, move: choice.move, autoplay: choice.by };
}
