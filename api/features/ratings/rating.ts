import * as z from "zod";
import type { Infer } from "../../platform/http/schema.ts";
import { countSchema, named } from "../../platform/http/schema.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import type { Item, Query, Table } from "../../platform/table/table.ts";
import { loadAccount } from "../players/account.ts";

/** A player is on the leaderboard once they have met this many opponents who have also played without them. */
export const OPPONENTS_TO_RANK = 5;

export interface Rating {
  /** OpenSkill's estimate of skill, and its uncertainty. */
  readonly mu: number;
  readonly sigma: number;
  readonly games: number;
  /** Those who count towards the leaderboard, up to as many as it asks for. */
  readonly opponents: readonly string[];
  /** Those who were in every rated game that this player has moved in. Null before the first, and absent after formula 1. */
  readonly alwaysWith?: readonly string[] | null | undefined;
}

/** OpenSkill's own start. */
export const UNRATED: Rating = { mu: 25, sigma: 25 / 3, games: 0, opponents: [], alwaysWith: null };

/** It outlives its player's account, so that a replay of the ledger gives their opponents the same figures. */
export const storedRatings = itemKind<Rating>()({
  name: "rating",
  pk: "rating#{id}",
  sk: "rating",
});

export const LEADERBOARD: Omit<Query, "limit"> = {
  index: "list",
  pk: "leaderboard",
  descending: true,
};

export const ratingSchema = named("Rating", () =>
  z.object({
    value: z.int().describe("A new player starts at 1500."),
    deviation: z.int().describe("How unsure it is. It starts at 500, and falls with each game."),
    games: countSchema(),
  }),
);

/** OpenSkill starts at 25, give or take 8⅓. Players know the scale of Elo and Glicko. */
const SCALE = 60;

export function inPoints(skill: number): number {
  return Math.round(skill * SCALE);
}

export function presentRating({ mu, sigma, games }: Rating): Infer<typeof ratingSchema> {
  return { value: inPoints(mu), deviation: inPoints(sigma), games };
}

export async function loadRating(table: Table, id: string): Promise<Rating | null> {
  const item = await table.get(storedRatings.key({ id }));
  return item && storedRatings.read(item);
}

/** A deleted player's stays off the leaderboard. */
export async function ratingItem(table: Table, id: string, rating: Rating): Promise<Item> {
  // The offset keeps a rating below zero in order.
  const listSk = `${(rating.mu + 1000).toFixed(6).padStart(12, "0")}#${id}`;
  const ranked = rating.opponents.length >= OPPONENTS_TO_RANK && (await loadAccount(table, id));
  const item = storedRatings.item(storedRatings.key({ id }), rating);
  return ranked ? { ...item, listPk: LEADERBOARD.pk, listSk } : item;
}
