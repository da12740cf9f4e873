import { sum } from "../cards.ts";
import type { Move } from "../commands.ts";
import type { View } from "../view.ts";

/** As many cards as it can, then the highest; a wild only without a number, a draw only if forced. */
export function normal({ you }: View): Move {
  const [first, ...others] = you?.legalMoves ?? [];
  if (!first) throw new RangeError("It is not this seat's turn.");
  return others.reduce((best, move) => (isBetter(move, best) ? move : best), first);
}

export function isBetter(move: Move, best: Move): boolean {
  if (move.type === "draw" || best.type === "draw") return best.type === "draw";
  if (move.cards.length !== best.cards.length) return move.cards.length > best.cards.length;
  for (let place = move.cards.length - 1; place >= 0; place--) {
    // A wild counts as 0, and so ranks below every number.
    const lead = sum(move.cards.slice(place, place + 1)) - sum(best.cards.slice(place, place + 1));
    if (lead !== 0) return lead > 0;
  }
  return false;
}
