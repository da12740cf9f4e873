import manifest from "../../package.json" with { type: "json" };
import { markShards } from "../features/server/shard-mark.ts";
import type { Services } from "../platform/contract/services.ts";
import { perProcess } from "../platform/contract/services.ts";
import { itemKind } from "../platform/items/item-kind.ts";
import { asJob } from "../platform/jobs/due.ts";
import { StartError } from "../platform/settings/variables.ts";
import type { Item, Key, Table } from "../platform/table/table.ts";
import { MIGRATIONS } from "./list.ts";

export interface MigrationRecord {
  /** How many migrations the newest release that has run here has. */
  readonly known: number;
  readonly done: number;
  /** The last item that the next migration has visited. */
  readonly cursor: Key | null;
}

/** While a migration is left, it is also the job that runs it. */
export const migrationRecords = itemKind<MigrationRecord>()({
  name: "migrations",
  pk: "migrations",
  sk: "record",
});

export const RECORD_KEY = migrationRecords.key({});

/** Throws a `StartError` for data that a later release has written, which this one could only damage. */
export function recordIn(item: Item | null): MigrationRecord {
  const record = item ? migrationRecords.read(item) : { known: 0, done: 0, cursor: null };
  if (record.known <= MIGRATIONS.length) return record;
  throw new StartError(
    `This storage has been upgraded by a later release of MATCH'EM than ${manifest.version}. Run that release, or a later one.`,
  );
}

export async function loadRecord(table: Table): Promise<MigrationRecord> {
  return recordIn(await table.get(RECORD_KEY));
}

export function isMigrated({ done }: MigrationRecord): boolean {
  return done === MIGRATIONS.length;
}

export function recordItem(services: Services, record: MigrationRecord, dueAt: number): Item {
  const item = migrationRecords.item(RECORD_KEY, record);
  return isMigrated(record) ? item : asJob(services, item, dueAt);
}

const checks = perProcess(() => ({ passed: false }));

/** What a Node server does as it starts, for a Lambda function. Until it has passed once, each invocation tries. */
export async function prepareStorage(services: Services): Promise<void> {
  if (checks(services).passed) return;
  await loadRecord(services.table);
  await markShards(services, services.settings.dueShards);
  checks(services).passed = true;
}
