import * as z from "zod";
import type { Services } from "../../platform/contract/services.ts";
import { lazySchema } from "../../platform/http/schema.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import type { JournalHead, JournalStep } from "../../platform/items/journal.ts";
import { advanceJournal } from "../../platform/items/journal.ts";
import { LOST_RACE, retryLostRaces } from "../../platform/table/conditional-writes.ts";
import type { Key, Table } from "../../platform/table/table.ts";
import { ABSENT } from "../../platform/table/table.ts";
import type { GameEntry, LedgerEntry } from "./formulas.ts";
import { ratingsAfter } from "./formulas.ts";
import type { Rating } from "./rating.ts";
import { loadRating, ratingItem, UNRATED } from "./rating.ts";

const entrySchema = lazySchema(() => {
  const game = z.object({ id: z.string(), version: z.int() });
  const place = z.object({ player: z.string(), place: z.int() });
  const refund = z.object({
    player: z.string(),
    mu: z.number(),
    sigma: z.number(),
    opponents: z.array(z.string()),
  });
  return z.union([
    z.object({ formula: z.literal([1, 2]), game, places: z.array(place) }),
    z.object({
      formula: z.literal("annulment"),
      game,
      refunds: z.array(refund),
      recounts: z.array(refund.pick({ player: true, opponents: true })),
    }),
  ]);
});

/**
 * Ratings depend on the order of games, which the logs don't give, so this is source data. A game
 * or its annulment may be entered twice, and only the first entry counts.
 */
export const ledger = itemKind<LedgerEntry>()({
  name: "rated",
  pk: "ledger",
  sk: "{number}",
  patterns: { number: "\\d{10}" },
  format: 2,
  upgrade: (entry: Omit<GameEntry, "formula">) => ({ formula: 1, ...entry }),
  backup: { schema: entrySchema, refersTo: ({ game }) => game },
});

/** Its state is the number of the last entry that the ratings hold. */
export const ratingJournal = itemKind<JournalHead<number>>()({
  name: "ratings",
  pk: "ratings",
  sk: "journal",
});

/** Marks a game as counted. */
export const ratedGames = itemKind<"annulled" | null>()({
  name: "ratedGame",
  pk: "rated#{game}",
  sk: "rated",
});

export function entryKey(number: number): Key {
  return ledger.key({ number: String(number).padStart(10, "0") });
}

/** What the entries so far have made of a game. */
export type Standing = "uncounted" | "counted" | "annulled";

export async function standingOf(table: Table, game: string): Promise<Standing> {
  const mark = await table.get(ratedGames.key({ game }));
  return mark ? (ratedGames.read(mark) ?? "counted") : "uncounted";
}

export function takesEffect({ formula }: LedgerEntry, standing: Standing): boolean {
  return standing === (formula === "annulment" ? "counted" : "uncounted");
}

async function nextStep(table: Table, applied: number | null): Promise<JournalStep<number> | null> {
  const { pk, sk: from } = entryKey((applied ?? 0) + 1);
  const [item] = await table.query({ pk, from, limit: 1 });
  if (!item) return null;
  const entry = ledger.read(item);
  const game = entry.game.id;
  const state = Number(item.sk);
  if (!takesEffect(entry, await standingOf(table, game))) return { state, writes: [] };

  const read = new Map<string, Promise<Rating>>();
  const after = await ratingsAfter(entry, (id) => {
    const rating = read.get(id) ?? loadRating(table, id).then((stored) => stored ?? UNRATED);
    read.set(id, rating);
    return rating;
  });
  const mark = entry.formula === "annulment" ? "annulled" : null;
  const changed = await Promise.all(
    [...after].map(([id, rating]) => ratingItem(table, id, rating)),
  );
  return { state, writes: [ratedGames.item(ratedGames.key({ game }), mark), ...changed] };
}

/** Brings the ratings up to the end of the ledger. */
export async function catchUp(services: Services): Promise<void> {
  const next = (applied: number | null): ReturnType<typeof nextStep> =>
    nextStep(services.table, applied);
  while (await advanceJournal(services, ratingJournal, ratingJournal.key({}), next))
    services.stopping?.throwIfAborted();
}

/** Adds an entry to the ledger, and brings the ratings up to it. */
export async function enter(services: Services, entry: LedgerEntry): Promise<void> {
  const { table } = services;
  await retryLostRaces(async () => {
    const [last] = await table.query({ pk: entryKey(0).pk, descending: true, limit: 1 });
    const item = ledger.item(entryKey(Number(last?.sk ?? 0) + 1), entry);
    if (last?.data === item.data) return;
    return (await table.put(item, { condition: ABSENT })) ? undefined : LOST_RACE;
  });
  await catchUp(services);
}
