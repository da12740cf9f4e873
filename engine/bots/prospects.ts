import { cardsOf } from "../cards.ts";
import type { HouseRules } from "../rules.ts";
import { faceOf, type Holding, playsFor, single, WILD } from "./holding.ts";

// These were fitted by play against normal bots.
/** The discount on a chance for each further round, in which a rival may go out. */
const ROUND = 0.83;
/** The chance left by a draw. It shrinks with the points held, and grows with wilds and the total. */
const DRAW = { base: 0.08, perPoint: -0.045, perWild: 0.35, perTotal: 0.05 };
/** How often a total comes round the table unchanged. */
const TOTAL_STAYS = 0.15;
/** Rivals match a high total with more cards, so it is a little worse to set. */
const PER_POINT_SET = 0.01;

/** Larger holdings aren't searched, because the work doubles with each card. */
const MOST_CARDS = 7;

function drawChance({ sum, wilds }: Holding, total: number): number {
  return DRAW.base * Math.exp(DRAW.perPoint * sum + DRAW.perWild * wilds + DRAW.perTotal * total);
}

const NO_PLAYS: readonly Holding[] = [];

/** The prospects of some cards at the start of their holder's turn. */
interface Outlook {
  /** The chance of going out first, over all totals. */
  chance: number;
  /** Indexed by the total to match. A null play is a draw. */
  readonly chances: number[];
  readonly plays: (Holding | null)[];
}

/**
 * The hard bot's heuristic, by which it plays its own later turns in a play-out. It looks at
 * its own cards alone, and likes those that can match one likely total after another.
 */
export class Prospects {
  work = 0;
  /** The highest total that there can be. */
  readonly highest: number;
  readonly #known = new Map<number, Outlook>();
  readonly #totals: readonly { readonly total: number; readonly share: number }[];
  readonly #wildForbidsDraw: boolean;
  readonly #outlookCost: number;

  constructor({ deck, drawRule }: HouseRules) {
    const totals = [...new Set(cardsOf(deck).map(faceOf))].filter((face) => face !== WILD);
    this.highest = Math.max(...totals);
    // Players shed their highest card when they can choose, so high totals are the common ones.
    const weightOf = (total: number): number => 0.15 + (total / this.highest) ** 4.5;
    const all = totals.reduce((sum, total) => sum + weightOf(total), 0);
    this.#totals = totals.map((total) => ({ total, share: weightOf(total) / all }));
    this.#wildForbidsDraw = drawRule === "noMatch";
    this.#outlookCost = totals.reduce((sum, total) => sum + 2 + (playsFor(total).length >> 3), 0);
  }

  /** The rough chance of going out first with these cards, when facing this total. */
  chance(cards: Holding, total: number): number {
    const { chance, chances } = this.#outlook(cards);
    return chances[total] ?? chance;
  }

  /** The play when it must match, or null to draw. */
  matchPlay(cards: Holding, total: number): Holding | null {
    if (cards.size > MOST_CARDS) return cards.matchPlay(total);
    return this.#outlook(cards).plays[total] ?? null;
  }

  /** The play when any one card will do. */
  freePlay(cards: Holding, total: number): Holding {
    let best = cards.freePlay(total);
    if (cards.size > MOST_CARDS + 1) return best;
    let bestWorth = -1;
    const weigh = (play: Holding): void => {
      const worth = cards.holds(play) ? this.worth(cards, play, total) : -1;
      if (worth > bestWorth) {
        best = play;
        bestWorth = worth;
      }
    };
    this.work += 3 + (playsFor(total).length >> 4);
    if ((cards.sums >> total) & 1) for (const play of playsFor(total)) weigh(play);
    for (const face of this.#totals) weigh(single(face.total));
    weigh(single(WILD));
    return best;
  }

  /** The chance that is left after a play or, with null, a draw. */
  worth(cards: Holding, play: Holding | null, total: number): number {
    if (!play) return drawChance(cards, total);
    if (play.size === cards.size) return 1;
    const next = play.sum || total;
    cards.remove(play);
    const { chance, chances } = this.#outlook(cards);
    cards.add(play);
    const expected = chance + TOTAL_STAYS * ((chances[next] ?? chance) - chance);
    return next === total ? expected : expected * (1 + PER_POINT_SET * (total - next));
  }

  #outlook(cards: Holding): Outlook {
    if (cards.size > MOST_CARDS) return { chance: drawChance(cards, 0), chances: [], plays: [] };
    const { fingerprint } = cards;
    const known = this.#known.get(fingerprint);
    if (known) return known;
    const outlook: Outlook = { chance: 0, chances: [], plays: [] };
    const wild = cards.wilds > 0 ? single(WILD) : null;
    const { sums } = cards;
    for (const { total, share } of this.#totals) {
      let best: Holding | null = null;
      let bestWorth = -1;
      for (const play of (sums >> total) & 1 ? playsFor(total) : NO_PLAYS) {
        const worth = cards.holds(play) ? this.worth(cards, play, total) : -1;
        if (worth > bestWorth) {
          best = play;
          bestWorth = worth;
        }
      }
      if (!best && !(wild && this.#wildForbidsDraw)) bestWorth = drawChance(cards, total);
      const wildWorth = wild ? this.worth(cards, wild, total) : -1;
      outlook.plays[total] = wildWorth > bestWorth ? wild : best;
      const chance = ROUND * Math.max(wildWorth, bestWorth);
      outlook.chances[total] = chance;
      outlook.chance += share * chance;
    }
    this.work += this.#outlookCost;
    this.#known.set(fingerprint, outlook);
    return outlook;
  }
}
