import type { Game, GameSummary } from "../../sdk/index.ts";
import type { GameState } from "../../viewer/engine.ts";
import { playerId, session } from "../session/session.ts";

export function organizes({ organizer }: Pick<GameSummary, "organizer">): boolean {
  return !!organizer && organizer.id === session.value?.player.id;
}

/** Whether the player created the game. Seat 0 is its creator's only where it has no organizer. */
export function hosts(game: Game): boolean {
  return game.organizer ? organizes(game) : game.you?.seat === 0;
}

/** Whether the player is offered a seat in this running game, or has handed one over. */
export function isOnSidelines({ seats }: GameState): boolean {
  const id = playerId.value;
  return seats.some(
    ({ invited, tenures }) =>
      (id && invited === id) || tenures?.past.some(({ player }) => player === id),
  );
}
