import { honestName, seatNames } from "../../engine/seat-names.ts";
import type { Card, Game, LegalMove } from "../sdk/types.ts";
import { asSeated, type ReservedSeat } from "../viewer/invitees.ts";

export function seatName(seats: readonly ReservedSeat[], seat: number): string {
  const unnamed = seats[seat]?.invited ? "an invited player" : "an open seat";
  return withMark(seatNames(asSeated(seats))[seat] ?? unnamed, seats[seat]?.player?.program);
}

export function playerName(player: NonNullable<ReservedSeat["player"]>): string {
  return withMark(honestName(player), player.program);
}

/** By id. Two whose names look alike are numbered, as at a table. */
export function playerNames(
  players: readonly (NonNullable<ReservedSeat["player"]> & { readonly id: string })[],
): ReadonlyMap<string, string> {
  const labels = seatNames(players.map((player) => ({ player, bot: null })));
  return new Map(
    players.map(({ id, name, program }, index) => [id, withMark(labels[index] ?? name, program)]),
  );
}

function withMark(label: string, program: boolean | undefined): string {
  return program ? `${label} (program)` : label;
}

/** A seat's name, or "You" for the viewer's own. */
export function nameAt({ seats, you }: Game, seat: number): string {
  return seat === you?.seat ? "You" : seatName(seats, seat);
}

export function formatCards(cards: readonly Card[]): string {
  return cards.join(" ");
}

/** Written the way that a player types it. */
export function formatMove(move: LegalMove): string {
  return move.type === "draw" ? "draw" : formatCards(move.cards);
}
