import * as m from "#messages/table";
import { type Card, holds, mayDraw, movesIn, type Position, sum } from "../../../viewer/engine.ts";
import { listOf } from "../../widgets/words.ts";
import { spoken } from "../feed/narration.ts";

/** Indexes into the held cards, so that two copies of a card can be told apart. */
export type Picks = readonly number[];

export function pickedCards({ cards }: Position, picks: Picks): Card[] {
  return cards.filter((_, index) => picks.includes(index));
}

/** Picks a card or puts it back. Picking one that must be played alone puts the others back. */
export function toggle(position: Position, picks: Picks, index: number): Picks {
  if (picks.includes(index)) return picks.filter((picked) => picked !== index);
  const together = [...picks, index];
  const cards = pickedCards(position, together);
  const noMatch = position.phase === "drawn" && !completing(position, picks).includes(index);
  return position.phase === "open" || cards.includes("wild") || noMatch ? [index] : together;
}

/** The indexes of the cards that can make a match together with those already picked. */
export function completing(position: Position, picks: Picks): number[] {
  if (position.total === null) return [];
  const picked = pickedCards(position, picks);
  const matches = movesIn(position).flatMap((move) =>
    move.type === "play" && (move.cards[0] === "wild" || sum(move.cards) === position.total)
      ? [move.cards]
      : [],
  );
  return position.cards.flatMap((card, index) =>
    !picks.includes(index) && matches.some((match) => holds(match, [...picked, card])) ? index : [],
  );
}

export interface Offer {
  /** A few words for the button: what it would do, or why it can't. */
  readonly note: string;
  /** The whole reason, or null where the move is allowed. */
  readonly refusal: string | null;
}

const MOVES_SUGGESTED = 4;

/** A refusal's reason, followed by what the player can do instead. */
function withSuggestion(reason: string, position: Position): string {
  const moves = movesIn(position);
  const plays = moves.flatMap((move) => (move.type === "play" ? spoken(move.cards) : []));
  if (plays.length === 0) return `${reason} ${m.canOnlyDraw()}`;
  const named = plays.slice(0, MOVES_SUGGESTED);
  if (plays.length > named.length) named.push(m.otherPlaysEndingList());
  const suggestion = moves.length > plays.length ? m.canPlayOrDraw : m.canPlay;
  return `${reason} ${suggestion({ plays: listOf(named, "disjunction") })}`;
}

export function playOffer(position: Position, cards: readonly Card[]): Offer {
  const total = position.total ?? 0;
  if (cards.length === 0) {
    if (movesIn(position).every(({ type }) => type === "draw"))
      return { note: m.buttonNoteNothingMakes({ total }), refusal: m.nothingMakesTotal({ total }) };
    const note = position.phase === "match" ? m.buttonNotePickCards() : m.buttonNotePickCard();
    return { note, refusal: prompt(position) };
  }
  const made = sum(cards);
  const gap = total - made;
  if (!movesIn(position).some((move) => "cards" in move && String(move.cards) === String(cards))) {
    const mismatch = cards.length === 1 ? m.cardIsNotTotal : m.cardsAreNotTotal;
    // `toggle` lets no other fault be picked.
    const reason = mismatch({ cards: spoken(cards), sum: made, total });
    return {
      note: gap > 0 ? m.buttonNoteSumShort({ gap }) : m.buttonNoteSumOver({ gap: -gap }),
      refusal: withSuggestion(reason, position),
    };
  }
  if (cards[0] === "wild") return { note: m.buttonNoteUseWild(), refusal: null };
  if (gap === 0) return { note: m.buttonNoteMatchWith({ cards: spoken(cards) }), refusal: null };
  return { note: m.buttonNoteSetTotal({ total: made }), refusal: null };
}

/** By phase, the button's note and the reason. */
const NO_DRAW = {
  open: [m.buttonNoteMustOpen, m.noDrawMustOpen],
  drawn: [m.buttonNoteAlreadyDrawn, m.noDrawAlreadyDrawn],
  match: [m.buttonNoteCanMatch, m.noDrawCanMatch],
} as const;

export function drawOffer(position: Position, drawCount: number): Offer {
  if (mayDraw(position)) return { note: m.buttonNoteTake({ count: drawCount }), refusal: null };
  const [note, reason] = NO_DRAW[position.phase];
  return {
    note: note(),
    refusal: withSuggestion(reason({ total: position.total ?? 0 }), position),
  };
}

/** What the player is asked to do. */
export function prompt(position: Position): string {
  const { phase, total } = position;
  if (phase === "open" || total === null) return m.promptOpen();
  if (phase === "drawn") return m.promptAfterDraw({ total });
  const moves = movesIn(position);
  if (moves.every(({ type }) => type === "draw")) return m.promptDraw({ total });
  if (moves.some((move) => move.type === "play" && move.cards[0] !== "wild")) {
    return m.promptMatch({ total });
  }
  return moves.length > 1 ? m.promptWildOrDraw() : m.promptWild();
}
