import type { AutoplayHabits, Command, GameState } from "../../../../engine/index.ts";
import { autoplayOf, seatReservedFor } from "../../../../engine/index.ts";
import type { Services } from "../../../platform/contract/services.ts";
import type { Game } from "../log/commit.ts";
import { gameLog } from "../log/game-log.ts";
import { nameless } from "../log/map-players.ts";

/** Someone who sits down, with the autoplay that they start with. An account is one. */
export interface Sitter {
  readonly id: string;
  readonly autoplay?: AutoplayHabits | undefined;
}

/** In a rematch, a player keeps the autoplay that they had in the game before. */
export function sitterAfter({ seats }: GameState, account: Sitter): Sitter {
  const seat = seats.find(({ player }) => player?.id === account.id);
  return seat ? { id: account.id, autoplay: autoplayOf(seat) } : account;
}

export async function sitterIn(services: Services, game: Game, account: Sitter): Promise<Sitter> {
  const before = game.rematchOf && (await gameLog(services).load(game.rematchOf));
  return before ? sitterAfter(before.state, account) : account;
}

export function joinCommand(sitter: Sitter, entropy: string): Command {
  return { type: "join", player: nameless(sitter), entropy, autoplay: sitter.autoplay };
}

/** Declines a player's invitation, or the seat that they are offered. Null where they have neither. */
export function declineCommand(state: GameState, playerId: string): Command | null {
  const seat = seatReservedFor(state, playerId);
  if (seat === null) return null;
  return { type: state.status === "playing" ? "declineOffer" : "leave", seat };
}
