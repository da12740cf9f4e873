import { cardsOf, without } from "../cards.ts";
import type { DrawRule } from "../rules.ts";
import type { View } from "../view.ts";
import { faceOf, Holding, single } from "./holding.ts";
import { type Memory, recall } from "./memory.ts";
import { type Rng, swap } from "./rng.ts";

// How much less likely a deal becomes for each past turn that it explains badly.
/** The rival would have played other cards than the normal bot, or drawn though holding a wild. */
const UNUSUAL = 0.004;
/** Above 0, so that the sampler can move from an impossible first deal to a possible one. */
const ILLEGAL = 1e-5;

/** Swaps tried for each rival: before the first deal, and from one deal to the next. */
const SWAPS = { first: 150, next: 8 };

interface Rival {
  readonly seat: number;
  readonly turns: readonly {
    readonly total: number;
    readonly drawn: number;
    readonly lay: Holding;
  }[];
  /** Where its cards start in the deal: those held before its turns, then each draw's. */
  readonly first: number;
  readonly held: number;
  likelihood: number;
}

/** Samples deals of the unseen cards, weighted by how well each explains the rivals' turns. */
export class Deals {
  /** The turns replayed and cards shuffled so far. */
  work = 0;
  /** The rivals' cards in the order that they got them, then the pile. */
  readonly #cards: number[] = [];
  /** Where the pile starts in `cards`. */
  readonly #pileStart: number;
  readonly #owners: Rival[] = [];
  readonly #rivals: Rival[] = [];
  readonly #scratch = new Holding();
  readonly #drawRule: DrawRule;
  readonly #rng: Rng;

  constructor(view: View, memory: Memory, rng: Rng) {
    this.#drawRule = view.rules.drawRule;
    this.#rng = rng;
    const seen = [...(view.you?.cards ?? []), ...view.seats.flatMap((seat) => seat.station.flat())];
    const unseen = without(cardsOf(view.rules.deck), seen).map(faceOf);
    rng.shuffle(unseen);
    for (const { seat, cardCount, resigned } of view.seats) {
      if (seat === view.you?.seat || resigned) continue;
      this.#seat(seat, unseen.splice(0, cardCount), memory);
    }
    this.#pileStart = this.#cards.length;
    this.#cards.push(...unseen);
    this.#trySwaps(SWAPS.first);
  }

  /**
   * Works back through the seat's turns from a guess at its cards, so that it held every card that
   * it played.
   */
  #seat(seat: number, held: number[], memory: Memory): void {
    const past = recall(memory, seat);
    const draws: number[] = [];
    for (const { cards, drawn } of past.toReversed()) {
      held.push(...cards);
      this.#rng.shuffle(held);
      draws.unshift(...held.splice(0, drawn));
    }
    const turns = past.map(({ total, drawn, cards }) => ({ total, drawn, lay: Holding.of(cards) }));
    const rival = { seat, turns, first: this.#cards.length, held: held.length, likelihood: 0 };
    for (const card of [...held, ...draws]) {
      this.#cards.push(card);
      this.#owners.push(rival);
    }
    rival.likelihood = this.#replay(rival, this.#scratch);
    this.#rivals.push(rival);
  }

  /** How likely the rival's turns are, given this deal. It leaves their cards now in `holding`. */
  #replay({ turns, first, held }: Rival, holding: Holding): number {
    let next = first;
    let likelihood = 1;
    holding.clear();
    while (next < first + held) holding.add(single(this.#cards[next++]));
    this.work += 1 + (held >> 2);
    for (const { total, drawn, lay } of turns) {
      this.work++;
      if (drawn > 0) {
        if (holding.match(total)) likelihood *= this.#drawRule === "anyTime" ? UNUSUAL : ILLEGAL;
        if (holding.wilds > 0) likelihood *= this.#drawRule === "noMatch" ? ILLEGAL : UNUSUAL;
        for (let card = 0; card < drawn; card++) holding.add(single(this.#cards[next++]));
      }
      if (!holding.holds(lay)) return 0;
      const usual = drawn > 0 || total === 0 ? holding.freePlay(total) : holding.matchPlay(total);
      if (!usual?.equals(lay)) likelihood *= UNUSUAL;
      holding.remove(lay);
    }
    return likelihood;
  }

  /** Tries swaps of two cards, and keeps each by how well the deal then fits (Metropolis). */
  #trySwaps(swapsEach: number): void {
    const cards = this.#cards;
    for (let tries = swapsEach * this.#rivals.length; tries > 0; tries--) {
      const a = this.#rng.below(this.#pileStart);
      const b = this.#rng.below(cards.length);
      const one = this.#owners[a];
      const other = b < this.#pileStart && this.#owners[b] !== one ? this.#owners[b] : undefined;
      if (!one || cards[a] === cards[b]) continue;
      swap(cards, a, b);
      const oneFit = this.#replay(one, this.#scratch);
      const otherFit = other && oneFit > 0 ? this.#replay(other, this.#scratch) : 1;
      const before = one.likelihood * (other?.likelihood ?? 1);
      if (oneFit * otherFit > before * this.#rng.fraction()) {
        one.likelihood = oneFit;
        if (other) other.likelihood = otherFit;
      } else swap(cards, a, b);
    }
  }

  /** Samples the next deal. It puts each rival's cards in their holding, and returns the pile. */
  next(holdings: readonly Holding[]): number[] {
    this.#trySwaps(SWAPS.next);
    for (const rival of this.#rivals) this.#replay(rival, holdings[rival.seat] ?? this.#scratch);
    this.#rng.shuffle(this.#cards, this.#pileStart);
    this.work += (this.#cards.length - this.#pileStart) >> 2;
    return this.#cards.slice(this.#pileStart);
  }
}
