import type { Place } from "./places.ts";
import { rivalsOf } from "./places.ts";
import type { Rating } from "./rating.ts";
import { OPPONENTS_TO_RANK, UNRATED } from "./rating.ts";

// Ratings are worked out again from the ledger, by the formula that each entry names. So a released
// formula never changes: a new rule is a new formula.

export const NEWEST_FORMULA = 2;

interface AboutGame {
  readonly game: { readonly id: string; readonly version: number };
}

export interface GameEntry extends AboutGame {
  readonly formula: 1 | 2;
  readonly places: readonly Place[];
}

/** Takes back what a game did to its players' ratings. */
export interface Annulment extends AboutGame {
  readonly formula: "annulment";
  /** The banned player, and when the host gave the order. */
  readonly against: string;
  readonly at: string;
  readonly refunds: readonly Refund[];
  /** Players elsewhere, whose opponents counted only because of the annulled games. */
  readonly recounts: readonly Recount[];
}

/** A player's opponents, as they would be without the annulled games. */
export interface Recount extends Pick<Rating, "opponents" | "alwaysWith"> {
  readonly player: string;
}

/** `mu` and `sigma` are added. The rest is as it would be without the annulled games. */
export interface Refund extends Omit<Rating, "games"> {
  readonly player: string;
}

export type LedgerEntry = GameEntry | Annulment;

export type RatingOf = (player: string) => Promise<Rating>;

/** The ratings that an entry changes, as they are after it. */
export function ratingsAfter(entry: LedgerEntry, ratingOf: RatingOf): Promise<Map<string, Rating>> {
  switch (entry.formula) {
    case 1:
      return rateWholeTable(entry.places, ratingOf);
    case 2:
      return rateAgainstRivals(entry.places, ratingOf);
    case "annulment":
      return refund(entry, ratingOf);
  }
}

type Skill = Pick<Rating, "mu" | "sigma">;

/** OpenSkill's estimate for one of a table. */
async function skillAfter(own: Place, table: readonly Place[], ratingOf: RatingOf): Promise<Skill> {
  const { rate } = await import("openskill");
  const before = await Promise.all(table.map(({ player }) => ratingOf(player)));
  const teams = rate(
    before.map(({ mu, sigma }) => [{ mu, sigma }]),
    { rank: table.map(({ place }) => place) },
  );
  const { mu, sigma } = teams[table.indexOf(own)]?.[0] ?? UNRATED;
  return { mu, sigma };
}

function withOpponents({ opponents }: Rating, more: readonly string[]): string[] {
  return [...new Set([...opponents, ...more])].slice(0, OPPONENTS_TO_RANK);
}

/** Formula 1, of release 0.2.0. */
async function rateWholeTable(
  places: readonly Place[],
  ratingOf: RatingOf,
): Promise<Map<string, Rating>> {
  const after = new Map<string, Rating>();
  for (const own of places) {
    const before = await ratingOf(own.player);
    const others = places.filter((other) => other !== own).map(({ player }) => player);
    after.set(own.player, {
      ...(await skillAfter(own, places, ratingOf)),
      games: before.games + 1,
      opponents: withOpponents(before, others),
    });
  }
  return after;
}

/**
 * Formula 2. Each player is rated as if only their rivals had sat at the table. A tie is no rival, so last
 * place has only losses and the winner only wins. With no rival, a rating stays as it is.
 */
async function rateAgainstRivals(
  places: readonly Place[],
  ratingOf: RatingOf,
): Promise<Map<string, Rating>> {
  const after = new Map<string, Rating>();
  for (const own of places) {
    const rivals = rivalsOf(own, places);
    if (rivals.length === 0) continue;
    const before = await ratingOf(own.player);
    const skill = await skillAfter(own, [own, ...rivals], ratingOf);
    after.set(own.player, { ...before, ...skill, games: before.games + 1 });
  }
  const movers = places.flatMap(({ player, neverMoved }) => (neverMoved ? [] : player));
  if (movers.length > 1) await creditOpponents(movers, after, ratingOf);
  return after;
}

/** An opponent counts towards a player's five once they have played both with that player and without. */
async function creditOpponents(
  movers: readonly string[],
  after: Map<string, Rating>,
  ratingOf: RatingOf,
): Promise<void> {
  const newest = async (id: string): Promise<Rating> => after.get(id) ?? ratingOf(id);
  for (const opponent of movers) {
    const rating = await newest(opponent);
    const here = movers.filter((id) => id !== opponent);
    // Formula 1 has already counted its players for all whom they met.
    const earlier = rating.alwaysWith === null ? here : (rating.alwaysWith ?? []);
    const alwaysWith = earlier.filter((id) => here.includes(id));
    after.set(opponent, { ...rating, alwaysWith });
    for (const id of [...earlier, ...here].filter((id) => !alwaysWith.includes(id))) {
      const credited = await newest(id);
      after.set(id, { ...credited, opponents: withOpponents(credited, [opponent]) });
    }
  }
}

async function refund(
  { refunds, recounts }: Annulment,
  ratingOf: RatingOf,
): Promise<Map<string, Rating>> {
  const after = new Map<string, Rating>();
  for (const { player, ...met } of recounts)
    after.set(player, { ...(await ratingOf(player)), ...met });
  for (const { player, mu, sigma, ...met } of refunds) {
    const before = await ratingOf(player);
    after.set(player, {
      mu: before.mu + mu,
      sigma: Math.min(UNRATED.sigma, before.sigma + sigma),
      games: before.games - 1,
      ...met,
    });
  }
  return after;
}
