import * as table from "#messages/table";
import * as m from "#messages/worker";
import type { Card, LegalMove } from "../../sdk/index.ts";

export function cardName(card: Card): string {
  return card === "wild" ? table.wildCardLabel() : String(card);
}

export function cardsOf(move: LegalMove): string {
  return move.type === "play" ? move.cards.map(cardName).join(" + ") : "";
}

/** The most cards first, then the highest card. A wild is worth keeping, and a draw comes last. */
function worthOf(move: LegalMove): number {
  if (move.type !== "play") return -1;
  return move.cards.length * 1000 + Math.max(...move.cards.map((card) => Number(card) || 0));
}

/** Browsers show few buttons, so the likeliest moves get them. An action is its move's index. */
export function buttonsFor(
  moves: readonly LegalMove[],
  most: number,
): { action: string; title: string }[] {
  return [...moves.entries()]
    .sort(([, a], [, b]) => worthOf(b) - worthOf(a))
    .slice(0, most)
    .map(([index, move]) => ({
      action: String(index),
      title: move.type === "play" ? m.playCardsButton({ cards: cardsOf(move) }) : m.drawButton(),
    }));
}
