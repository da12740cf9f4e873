import type { VNode } from "preact";
import * as m from "#messages/table";
import type { Card } from "../../../engine/index.ts";

/** Cards have no ids, so each is known by its value and by which copy of it it is. */
export function keyed(cards: readonly Card[]): { card: Card; key: string }[] {
  return cards.map((card, index) => ({ card, key: `${card}.${index - cards.indexOf(card)}` }));
}

export function cardLabel(card: Card): string {
  return card === "wild" ? m.wildCardLabel() : String(card);
}

/** Hidden from screen readers: its parent must give the card's value as text. */
export function CardFace({ card }: { readonly card: Card }): VNode {
  const mark = card === "wild" ? m.wildCornerLetter() : card;
  return (
    <span class="card" data-card={card} aria-hidden="true">
      <span class="corner">{mark}</span>
      <span class="oval">{card !== "wild" && card}</span>
      <span class="corner">{mark}</span>
    </span>
  );
}

export function CardBack(): VNode {
  return <span class="card back" aria-hidden="true" />;
}

interface FanProps {
  readonly cards: readonly Card[];
  readonly label?: string;
}

/** Cards laid over each other, with every value in sight. */
export function Fan({ cards, label = cards.map(cardLabel).join(" + ") }: FanProps): VNode {
  return (
    <span class="fan" role="img" aria-label={label}>
      {keyed(cards).map(({ card, key }) => (
        <CardFace key={key} card={card} />
      ))}
    </span>
  );
}

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
