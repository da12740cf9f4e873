import { setTimeout as sleep } from "node:timers/promises";
import { pMapIterable } from "p-map";
import { itemKindsOf } from "../../feature.ts";
import { addressClaims } from "../../features/email/claims.ts";
import { refreshGame } from "../../features/games/commands/change-details.ts";
import { commitKey, commits } from "../../features/games/log/commit.ts";
import { gameDetails, NO_DETAILS } from "../../features/games/log/details.ts";
import { gameLog } from "../../features/games/log/game-log.ts";
import { commitItem, SNAPSHOT_EVERY } from "../../features/games/log/snapshot.ts";
import { derivedItemsOf } from "../../features/games/projections/drift.ts";
import { buryAccount } from "../../features/player-changes/close-account.ts";
import { noteStoredGame } from "../../features/player-changes/projection.ts";
import { accounts, isTombstone, loadAccount } from "../../features/players/account.ts";
import { ledger } from "../../features/ratings/ledger.ts";
import { repairTournament } from "../../features/tournaments/drift.ts";
import { tournamentCommits } from "../../features/tournaments/log/tournament-log.ts";
import { MIGRATIONS } from "../../migrations/list.ts";
import { isMigrated, loadRecord } from "../../migrations/record.ts";
import { migrate, rewindMigrations } from "../../migrations/run.ts";
import type { Services } from "../../platform/contract/services.ts";
import { randomId } from "../../platform/ids.ts";
import { paramsOf } from "../../platform/items/item-kind.ts";
import { dueAtOf } from "../../platform/jobs/due.ts";
import type { Item } from "../../platform/table/table.ts";
import { ABSENT, TableUnavailable } from "../../platform/table/table.ts";
import type { Finished } from "../count-finished.ts";
import { countFinished, finishedIn } from "../count-finished.ts";
import { OperatorError, type Progress } from "../report.ts";
import { type Comparison, compare, holdsSameData } from "./compare.ts";
import type { Contents } from "./contents.ts";
import { countEntry } from "./contents.ts";
import { appendToLedger, mergeDetails } from "./merge.ts";
import { entriesOf, type Log, migrationsOf, type Part, partsOf, refusal } from "./reader.ts";

export interface ImportOptions {
  /** The export's text, from its start each time: it is read to check it, for its players, and for the rest. */
  readonly text: () => AsyncIterable<string>;
  /** Passes over games and players that the storage has in another form, and doesn't refuse them. */
  readonly keepExisting?: boolean;
}

export interface Imported extends Contents {
  /** Source items that were new to the storage. */
  written: number;
  /** The games and players passed over. */
  kept: string[];
  /** The ids of the players who were left out, since they have been deleted from the storage. */
  deleted: string[];
}

type Write = () => Promise<unknown>;

const WRITES_AT_ONCE = 32;
const WRITE_TRIES = 6;

/** Checks the whole file, against the storage too, and only then writes. It overwrites only what the file ends: an account, a link to watch, or a game's rating. */
export async function importData(
  services: Services,
  { text, keepExisting = false }: ImportOptions,
  progress: Progress,
): Promise<Imported> {
  const imported: Imported = {
    games: 0,
    players: 0,
    deliveries: 0,
    written: 0,
    kept: [],
    deleted: [],
  };
  let parts = 0;
  let ledgersDiffer = false;
  const comparing = (part: Part): Promise<Comparison> => compare(services.table, part);
  try {
    for await (const { part, conflict, wasDeleted, numberIsTaken } of pMapIterable(
      partsOf(services.features, text()),
      comparing,
      { concurrency: 8 },
    )) {
      if (conflict && !keepExisting) {
        const advice = "Add --keep-existing to leave such data as it is and import the rest.";
        throw refusal(conflict.line, `The storage has a different ${nameOf(part)}. ${advice}`);
      }
      if (conflict && !imported.kept.includes(nameOf(part))) imported.kept.push(nameOf(part));
      if (numberIsTaken) ledgersDiffer = true;
      if (part.type === "log") imported.games++;
      else if (wasDeleted) imported.deleted.push(paramsOf(accounts, part.item).player);
      else countEntry(imported, part);
      progress("Checking the file", ++parts);
    }
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    throw new OperatorError(`${error.message} Nothing was imported.`);
  }

  const skipped = new Set([...imported.kept, ...imported.deleted.map((id) => `player ${id}`)]);
  const jobs: Write[] = [];
  const finished: Finished[] = [];
  const games: string[] = [];
  const toAppend: Item[] = [];
  const tournaments = new Set<string>();
  // Accounts come first, so that no game is ever stored without its players.
  async function* accountWrites(): AsyncGenerator<Write, void> {
    for await (const { entry, line } of entriesOf(itemKindsOf(services.features), text())) {
      const part =
        "item" in entry && entry.kind === accounts && ({ ...entry, type: "item", line } as const);
      if (part && !skipped.has(nameOf(part))) yield* sourceWrites(part);
    }
  }
  function sourceWrites(part: Part): Write[] {
    return itemsOf(services, part).map((item) => async () => {
      if (await putNew(services, item, part)) imported.written++;
    });
  }
  async function* writes(): AsyncGenerator<Write, void> {
    let done = 0;
    for await (const part of partsOf(services.features, text())) {
      progress("Importing", ++done, parts);
      if (skipped.has(nameOf(part)) || skipped.has(referredGame(part))) continue;
      if (ledgersDiffer && part.type === "item" && part.kind === ledger) toAppend.push(part.item);
      else if (part.type === "log" || part.kind !== accounts) yield* sourceWrites(part);
      if (part.type === "item" && gameDetails.match(part.item))
        jobs.push(() => applyDetails(services, part.item));
      if (part.type === "item" && part.kind === tournamentCommits)
        tournaments.add(paramsOf(tournamentCommits, part.item).tournament);
      if (part.type !== "log") continue;
      finished.push(...finishedIn(part.steps));
      games.push(part.game);
      for (const derived of derivedItemsOf(services.features)) {
        for (const item of derived.itemsOf(services, part.steps, NO_DETAILS)) {
          const write: Write = () => derived.write(services, item);
          if (dueAtOf(item) === null) yield write;
          else jobs.push(write);
        }
      }
    }
  }
  await perform(accountWrites());
  await perform(writes());
  for (const item of toAppend.toSorted((a, b) => Number(a.sk) - Number(b.sk)))
    if (await withRetries(() => appendToLedger(services, ledger.read(item)))) imported.written++;
  await countFinished(services, finished, progress, withRetries);
  // Last, or a clock that is overdue could move a game on before its players were there to be told.
  await perform(jobs);
  await perform([...tournaments].map((id) => () => repairTournament(services, id)));
  await perform(games.map((id) => () => noteGameById(services, id)));
  await migrateImported(services, await migrationsOf(text()), progress);
  return imported;
}

/** Rows are derived from the log alone, and get its game's details once both are stored. */
async function applyDetails(services: Services, item: Item): Promise<void> {
  const { game } = paramsOf(gameDetails, item);
  await mergeDetails(services, game, gameDetails.read(item));
  await refreshGame(services, game);
}

async function noteGameById(services: Services, id: string): Promise<void> {
  const game = await gameLog(services).load(id);
  if (game) await noteStoredGame(services, id, game.state);
}

/** Where the storage's own migrations are still waiting or under way, the server's job does these too. */
async function migrateImported(
  services: Services,
  done: number,
  progress: Progress,
): Promise<void> {
  if (done === MIGRATIONS.length) return;
  const wasMigrated = isMigrated(await loadRecord(services.table));
  await withRetries(() => rewindMigrations(services, done));
  if (wasMigrated) await withRetries(() => migrate(services, progress));
}

/** Whose it is, such as `player ID`. */
function nameOf(part: Part): string {
  if (part.type === "log") return `game ${part.game}`;
  const { kind, item } = part;
  if (kind === addressClaims) return `player ${addressClaims.read(item).playerId}`;
  return kind.owner
    ? `${kind.owner} ${paramsOf(kind, item)[kind.owner]}`
    : `item ${item.pk} / ${item.sk}`;
}

function referredGame(part: Part): string {
  const log = part.type === "item" && part.kind.backup?.refersTo?.(part.kind.read(part.item));
  return log ? `game ${log.id}` : "";
}

function itemsOf(services: Services, part: Part): Item[] {
  if (part.type === "log") return commitsOf(services, part);
  const { kind, item } = part;
  const attributes = kind.backup?.attributes?.(services, item, kind.read(item));
  return [{ ...item, ...attributes, rev: randomId(services.random, 10) }];
}

/** With new snapshots, and without the mark by which the stream or the sweep would announce them. */
function commitsOf({ random }: Services, { steps }: Log): Item[] {
  return steps.map(({ game, commit, item }, index) => {
    const after = { ...game, commitsSinceSnapshot: (index % SNAPSHOT_EVERY) + 1 };
    // The data stays in its own format, which a migration may need.
    return { ...commitItem(after, commit, { rev: randomId(random, 10) }).item, ...item };
  });
}

/** The file says that a player whom the storage still has has deleted their account. True if it closed one. */
async function carryOutDeletion(services: Services, tombstone: Item): Promise<boolean> {
  const deleted = accounts.read(tombstone);
  if ("inferred" in deleted || !(await loadAccount(services.table, deleted.id))) return false;
  await buryAccount(services, deleted.id);
  return true;
}

async function putNew(services: Services, item: Item, part: Part): Promise<boolean> {
  const { table } = services;
  if (await table.put(item, { condition: ABSENT })) return true;
  if (isTombstone(item)) return carryOutDeletion(services, item);
  if (part.type !== "log") return false;
  const found = await table.get(commitKey(part.game, Number(item.sk)));
  if (found && holdsSameData(commits, found, item)) return false;
  throw new OperatorError(
    `Game ${part.game} was played on during the import, which has stopped there. Run "matchem check".`,
  );
}

async function perform(writes: Iterable<Write> | AsyncIterable<Write>): Promise<void> {
  // `pMap` would keep a result for every item of the file.
  for await (const _ of pMapIterable(writes, withRetries, { concurrency: WRITES_AT_ONCE }));
}

/** A new DynamoDB table throttles a large import until it has grown. */
async function withRetries(write: Write): Promise<unknown> {
  for (let tries = 1; ; tries++) {
    try {
      return await write();
    } catch (error) {
      if (!(error instanceof TableUnavailable)) throw error;
      if (tries === WRITE_TRIES) {
        throw new OperatorError(`${error.message} Run the same import again to finish it.`);
      }
      await sleep(100 * 2 ** tries);
    }
  }
}
