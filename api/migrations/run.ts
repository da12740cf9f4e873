import { markShards } from "../features/server/shard-mark.ts";
import type { JobKind } from "../platform/contract/job-kind.ts";
import { RUN_LASTS } from "../platform/contract/job-kind.ts";
import type { Services } from "../platform/contract/services.ts";
import { modifyItem, replaceItem } from "../platform/items/modify.ts";
import { dueAtOf } from "../platform/jobs/due.ts";
import { describeError } from "../platform/logger.ts";
import { settleAll } from "../platform/settle-all.ts";
import type { Item, Key } from "../platform/table/table.ts";
import { keyOf, UnreadableItem } from "../platform/table/table.ts";
import { MINUTE, SECOND } from "../platform/time.ts";
import type { Migration } from "./list.ts";
import { MIGRATIONS } from "./list.ts";
import type { MigrationRecord } from "./record.ts";
import { isMigrated, migrationRecords, RECORD_KEY, recordIn, recordItem } from "./record.ts";

const ITEMS_A_PAGE = 250;
/** A deployment replaces the functions one by one, and an invocation of the old code may last five minutes more. */
const OLDER_CODE_RUNS_FOR = 10 * MINUTE;
/** A server's job takes over from a start or a command that has made no progress for this long. */
const LEASE = MINUTE;
/** About the most work that a crash can undo. */
const SAVE_EVERY = SECOND;

/** Records that this release has met the table. An empty table needs no migration. */
export function registerRelease(services: Services, delay = LEASE): Promise<Item | null> {
  const known = MIGRATIONS.length;
  return modifyItem(services, RECORD_KEY, async (current) => {
    const record = recordIn(current);
    if (record.known === known) return null;
    const isEmpty = !current && (await services.table.scan(null, 1)).length === 0;
    const next = { ...record, known, done: isEmpty ? known : record.done };
    return recordItem(services, next, services.now() + delay);
  });
}

async function visit(services: Services, migration: Migration, item: Item): Promise<void> {
  try {
    await migration.visit(services, item);
  } catch (error) {
    // One damaged item must not keep all the others from being upgraded. `check` reports it.
    if (!(error instanceof UnreadableItem)) throw error;
    services.log({ kind: "job", name: migrationRecords.name, error: describeError(error) });
  }
}

/**
 * Visits the next page of items, and answers the record after it. Null where another process got there first.
 * The cursor is saved within the page too, or storage that often fails would never let a whole page through.
 */
async function migratePage(services: Services, item: Item, delay: number): Promise<Item | null> {
  const record = recordIn(item);
  const migration = MIGRATIONS[record.done];
  const save = (stored: Item, next: MigrationRecord): Promise<Item | null> =>
    replaceItem(services, stored, recordItem(services, next, services.now() + delay));
  const page = await services.table.scan(record.cursor, ITEMS_A_PAGE);
  if (!migration || page.length === 0) {
    // What the migrations have erased must leave the storage's files too.
    if (record.done + 1 === MIGRATIONS.length) await services.table.compact?.("");
    return save(item, { ...record, done: record.done + 1, cursor: null });
  }

  let stored: Item | null = item;
  let savedAt = services.now();
  let unsaved: Key | null = null;
  while (stored && page.length > 0) {
    const batch = page.splice(0, migration.atOnce);
    try {
      await settleAll(batch.map((found) => visit(services, migration, found)));
    } catch (error) {
      // The first failure is the one to report.
      if (unsaved) await save(stored, { ...record, cursor: unsaved }).catch(() => {});
      throw error;
    }
    unsaved = batch.map(keyOf).at(-1) ?? null;
    if (page.length > 0 && services.now() < savedAt + SAVE_EVERY) continue;
    stored = await save(stored, { ...record, cursor: unsaved });
    [savedAt, unsaved] = [services.now(), null];
  }
  return stored;
}

/** Runs every migration that is left, for a server that is starting or a command. No older release may be running. */
export async function migrate(
  services: Services,
  progress: (task: string, items: number) => void,
): Promise<void> {
  let item = await registerRelease(services);
  await markShards(services, services.settings.dueShards);
  for (let pages = 0; item && !isMigrated(recordIn(item)); pages++) {
    const { done, cursor } = recordIn(item);
    if (!cursor) pages = 0;
    progress(
      `Upgrading the data, step ${done + 1} of ${MIGRATIONS.length}: ${MIGRATIONS[done]?.task}`,
      pages * ITEMS_A_PAGE,
    );
    item = (await migratePage(services, item, LEASE)) ?? (await services.table.get(RECORD_KEY));
  }
}

/** For the sweep on AWS, where play goes on. The job runs the migrations once no older code can still be writing. */
export function scheduleMigrations(services: Services): Promise<unknown> {
  return registerRelease(services, OLDER_CODE_RUNS_FOR);
}

/** Sets the record back, for data that has had only `done` migrations. If they are already scheduled, their time stays. */
export async function rewindMigrations(services: Services, done: number): Promise<void> {
  await modifyItem(services, RECORD_KEY, (current) => {
    const record = recordIn(current);
    const next = { known: MIGRATIONS.length, done: Math.min(done, record.done), cursor: null };
    return recordItem(services, next, (current && dueAtOf(current)) ?? services.now() + LEASE);
  });
}

export const migrationJob: JobKind = {
  item: migrationRecords,
  async run(services, due) {
    const until = services.now() + RUN_LASTS;
    for (
      let item: Item | null = due;
      item && !isMigrated(recordIn(item)) && services.now() < until;
    ) {
      services.stopping?.throwIfAborted();
      item = await migratePage(services, item, 0);
    }
  },
};
