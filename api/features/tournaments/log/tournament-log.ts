import QuickLRU from "quick-lru";
import * as z from "zod";
import type { Services } from "../../../platform/contract/services.ts";
import { perProcess } from "../../../platform/contract/services.ts";
import { lazySchema } from "../../../platform/http/schema.ts";
import { ID_PATTERN } from "../../../platform/ids.ts";
import { itemKind } from "../../../platform/items/item-kind.ts";
import { replaceItem } from "../../../platform/items/modify.ts";
import { asJob } from "../../../platform/jobs/due.ts";
import type { Item, Key, Table } from "../../../platform/table/table.ts";
import { UnreadableItem } from "../../../platform/table/table.ts";
import { SECOND } from "../../../platform/time.ts";
import type { RequestKey } from "../../games/log/receipts.ts";
import type { TournamentEvent } from "../decider/events.ts";
import { evolve } from "../decider/evolve.ts";
import type { TournamentState } from "../decider/state.ts";

/** The events of one decision, stored as one item that never changes. */
export interface Commit {
  readonly at: string;
  readonly events: readonly TournamentEvent[];
  readonly key?: RequestKey | undefined;
}

export interface Tournament {
  readonly id: string;
  readonly state: TournamentState;
  readonly commits: readonly Commit[];
}

/** Numbered from 1. Each is stored as the job that does what follows from it. */
export const tournamentCommits = itemKind<Commit>()({
  name: "tournament",
  pk: "tournament#{tournament}",
  sk: "{number}",
  patterns: { number: "\\d{5}" },
  backup: {
    schema: lazySchema(() =>
      z.object({ at: z.iso.datetime(), events: z.array(z.object({ type: z.string() })).min(1) }),
    ),
    mustMatch: true,
  },
});

/** More than the caps on entries and entrants allow, so that one query reads any log. */
const MOST_COMMITS = 5000;
/** A cached log is rarely further behind, and a read of this size isn't charged as a long one. */
const NEW_COMMITS = 100;
/** How long its writer has to carry a commit out, before the job does. */
const FOLLOW_GRACE = 5 * SECOND;

const cache = perProcess(() => new QuickLRU<string, Tournament>({ maxSize: 100 }));

export function commitKey(id: string, number: number): Key {
  return tournamentCommits.key({ tournament: id, number: String(number).padStart(5, "0") });
}

export function withCommit(id: string, before: Tournament | null, commit: Commit): Tournament {
  const commits = [...(before?.commits ?? []), commit];
  let state = before?.state ?? null;
  try {
    for (const event of commit.events) state = evolve(state, event, commit.at);
  } catch {
    state = null;
  }
  if (!state) throw new UnreadableItem(commitKey(id, commits.length), "can't be replayed");
  return { id, state, commits };
}

function withItems(id: string, base: Tournament | null, items: readonly Item[]): Tournament | null {
  return items.reduce((before, item) => {
    const expected = commitKey(id, (before?.commits.length ?? 0) + 1);
    if (item.sk !== expected.sk) throw new UnreadableItem(expected, "is missing from the log");
    return withCommit(id, before, tournamentCommits.read(item));
  }, base);
}

function commitsAfter(table: Table, id: string, known: number, limit: number): Promise<Item[]> {
  const { pk, sk: from } = commitKey(id, known + 1);
  return table.query({ pk, from, limit });
}

/** The whole log as it is stored, past the cache. */
export async function readLog(
  table: Table,
  id: string,
): Promise<{ tournament: Tournament | null; items: Item[] }> {
  const items = await commitsAfter(table, id, 0, MOST_COMMITS);
  return { tournament: withItems(id, null, items), items };
}

function remember(services: Services, tournament: Tournament): Tournament {
  const known = cache(services).peek(tournament.id)?.commits.length ?? 0;
  if (known < tournament.commits.length) cache(services).set(tournament.id, tournament);
  return tournament;
}

/** The tournament as it stands, as a rule in one query. The cache shortens that, and never replaces it. */
export async function loadTournament(services: Services, id: string): Promise<Tournament | null> {
  if (!ID_PATTERN.test(id)) return null;
  let tournament = cache(services).get(id) ?? null;
  for (let limit = tournament ? NEW_COMMITS : MOST_COMMITS; ; limit = MOST_COMMITS) {
    const items = await commitsAfter(services.table, id, tournament?.commits.length ?? 0, limit);
    tournament = withItems(id, tournament, items);
    if (items.length < limit) return tournament && remember(services, tournament);
  }
}

/** A commit that this process has stored, and is to follow up. */
export interface Appended {
  readonly tournament: Tournament;
  readonly item: Item;
}

/** Null where another commit got there first. */
export async function append(
  services: Services,
  id: string,
  before: Tournament | null,
  commit: Commit,
): Promise<Appended | null> {
  const tournament = withCommit(id, before, commit);
  const next = tournamentCommits.item(commitKey(id, tournament.commits.length), commit);
  const item = await replaceItem(
    services,
    null,
    asJob(services, next, services.now() + FOLLOW_GRACE),
  );
  return item && { tournament: remember(services, tournament), item };
}
