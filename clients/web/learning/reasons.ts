import { type Memory, recall } from "../../../engine/bots/memory.ts";
import { type Card, cardsOf, isNumber, sum, without } from "../../../engine/cards.ts";
import type { Move } from "../../../engine/commands.ts";
import { canMatch } from "../../../engine/legal-moves.ts";
import { type GameState, seatAfter, seatAt, turnOf } from "../../../engine/state.ts";

/** What the player to move knows. */
interface Situation {
  readonly cards: readonly Card[];
  readonly total: number | null;
  /** Every total that the deck can set. */
  readonly totals: readonly number[];
  /** The total on which the next player drew in their last turn, if they did. */
  readonly nextDrewOn: number | null;
}

/** A fact about one move alone. The page words it, since the worker has no language. */
export type Reason =
  | {
      readonly kind:
        | "onlyMove"
        | "search"
        | "goesOut"
        | "leavesWild"
        | "keepsWild"
        | "shedsHighest";
    }
  | { readonly kind: "outOnTotal" | "nextDrewOn" | "sparesDraw"; readonly total: number }
  | { readonly kind: "shedsCards"; readonly count: number }
  | { readonly kind: "staysFlexible"; readonly count: number; readonly totals: number };

/** Something that can be said for a move. */
interface Merit {
  readonly worth: number;
  readonly reason: Reason;
}

type Measure = (move: Move, situation: Situation) => Merit | null;

function playedIn(move: Move): readonly Card[] {
  return move.type === "play" ? move.cards : [];
}

/** Null for a draw, after which nobody knows what is held. */
function leftAfter(move: Move, { cards }: Situation): Card[] | null {
  return move.type === "play" ? without(cards, move.cards) : null;
}

const goesOut: Measure = (move, situation) => {
  const left = leftAfter(move, situation);
  if (left?.length === 0) return { worth: 3, reason: { kind: "goesOut" } };
  if (left?.length === 1 && left[0] === "wild") return { worth: 2, reason: { kind: "leavesWild" } };
  if (!left || left.includes("wild") || !situation.totals.includes(sum(left))) return null;
  return { worth: 1, reason: { kind: "outOnTotal", total: sum(left) } };
};

const shedsCards: Measure = (move) => {
  const { length } = playedIn(move);
  return length > 1 ? { worth: length, reason: { kind: "shedsCards", count: length } } : null;
};

const keepsWild: Measure = (move, { cards }) =>
  cards.includes("wild") && !playedIn(move).includes("wild")
    ? { worth: 1, reason: { kind: "keepsWild" } }
    : null;

const troublesNext: Measure = (move, { total, nextDrewOn }) =>
  move.type === "play" && nextDrewOn !== null && (sum(move.cards) || total) === nextDrewOn
    ? { worth: 1, reason: { kind: "nextDrewOn", total: nextDrewOn } }
    : null;

const staysFlexible: Measure = (move, situation) => {
  const { totals } = situation;
  const left = leftAfter(move, situation) ?? [];
  const worth = totals.filter((total) => canMatch(left, total)).length;
  return worth > 1
    ? { worth, reason: { kind: "staysFlexible", count: worth, totals: totals.length } }
    : null;
};

const shedsHighest: Measure = (move, { cards }) => {
  const highest = cards.findLast(isNumber);
  return highest !== undefined && highest !== cards[0] && playedIn(move).includes(highest)
    ? { worth: 1, reason: { kind: "shedsHighest" } }
    : null;
};

const sparesDraw: Measure = (move, { cards, total }) =>
  playedIn(move).includes("wild") && total !== null && !canMatch(cards, total)
    ? { worth: 1, reason: { kind: "sparesDraw", total } }
    : null;

/** Of two that tell the moves apart equally well, the earlier is given. */
const MEASURES = [
  goesOut,
  shedsCards,
  keepsWild,
  shedsHighest,
  staysFlexible,
  troublesNext,
  sparesDraw,
];

function situationIn(state: GameState, memory: Memory): Situation {
  const { seat } = turnOf(state);
  const last = recall(memory, seatAfter(state.seats, seat)).at(-1);
  return {
    cards: seatAt(state, seat).cards,
    total: state.hand?.total ?? null,
    totals: [...new Set(cardsOf(state.settings.rules.deck).filter(isNumber))],
    nextDrewOn: last?.drawn ? last.total : null,
  };
}

/**
 * A fact in favour of `move`. The hard bot goes by a search and has no reasons, so this is the
 * fact that sets its move above the most of `others`, and below none of them.
 */
export function reasonFor(
  state: GameState,
  memory: Memory,
  move: Move,
  others: readonly Move[],
): Reason {
  if (others.length === 0) return { kind: "onlyMove" };
  const situation = situationIn(state, memory);
  let best: { beaten: number; reason: Reason } = { beaten: 0, reason: { kind: "search" } };
  for (const measure of MEASURES) {
    const merit = measure(move, situation);
    if (!merit) continue;
    const worths = others.map((other) => measure(other, situation)?.worth ?? 0);
    const beaten = worths.filter((worth) => worth < merit.worth).length;
    if (beaten > best.beaten && Math.max(...worths) <= merit.worth)
      best = { beaten, reason: merit.reason };
  }
  return best.reason;
}
