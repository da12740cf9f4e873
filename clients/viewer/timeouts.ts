import { type GameState, TIMEOUTS_TO_RESIGN } from "./engine.ts";

/** How many more missed turns put out a player whose last turn timed out. Null if there is nothing to warn of. */
export function missesLeft({ seats, status }: GameState, viewer: number | null): number | null {
  const seat = viewer === null ? undefined : seats[viewer];
  if (!seat || seat.timeouts === 0 || seat.resigned || status !== "playing") return null;
  const left = TIMEOUTS_TO_RESIGN - seat.timeouts;
  return left > 0 ? left : null;
}

export function timeoutWarning(state: GameState, viewer: number | null): string | null {
  const left = missesLeft(state, viewer);
  if (left === null) return null;
  const turns = left === 1 ? "one more turn" : `${left} more turns in a row`;
  return `You ran out of time, so a bot moved for you. Miss ${turns} and you are out of the game.`;
}
