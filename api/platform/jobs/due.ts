import { hash } from "node:crypto";
import type { Host } from "../contract/services.ts";
import type { ServerSettings } from "../settings/settings.ts";
import { unchanged } from "../table/conditional-writes.ts";
import { type Item, type Key, keyOf } from "../table/table.ts";

const TIME_DIGITS = 14;

export function dueTime(time: number): string {
  return String(Math.ceil(time)).padStart(TIME_DIGITS, "0");
}

export function dueShard(shard: number): string {
  return `due#${shard}`;
}

/** The item that tells every sweep how many shards to read. */
export const SHARD_MARK = { pk: "shards", sk: "most" } as const;

const MARK_PREFIX = `${dueTime(0)}#shards#`;

/** The mark lies at the head of the first shard, with its number in the index key, so it costs a sweep no read. */
export function markAttributes(shards: number): { duePk: string; dueSk: string } {
  return { duePk: dueShard(0), dueSk: MARK_PREFIX + shards };
}

export function shardsMarkedBy({ dueSk }: Item): number {
  const key = String(dueSk);
  return key.startsWith(MARK_PREFIX) ? Number(key.slice(MARK_PREFIX.length)) : 0;
}

export function shardOf({ duePk }: Item): number | null {
  return typeof duePk === "string" ? Number(duePk.split("#")[1]) : null;
}

export function dueAttributes(
  { dueShards }: Pick<ServerSettings, "dueShards">,
  { pk, sk }: Key,
  dueAt: number,
): { duePk: string; dueSk: string } {
  // It also sets apart jobs that are due at the same moment, so that the sweep can page.
  const fingerprint = hash("sha256", `${pk} ${sk}`).slice(0, 8);
  return {
    duePk: dueShard(Number.parseInt(fingerprint, 16) % dueShards),
    dueSk: `${dueTime(dueAt)}#${fingerprint}`,
  };
}

/** The item as a job, by default due now. `replaceItem` and `modifyItem` store it and wake it. */
export function asJob(
  { settings, now }: Pick<Host, "settings" | "now">,
  item: Item,
  dueAt = now(),
): Item {
  return { ...item, ...dueAttributes(settings, item, dueAt) };
}

export const NOT_DUE = { duePk: null, dueSk: null } as const;

export function dueAtOf({ dueSk }: Item): number | null {
  return typeof dueSk === "string" ? Number(dueSk.slice(0, TIME_DIGITS)) : null;
}

/** Puts an existing item into the due index, and wakes it then. */
export async function schedule(
  { table, settings, wake }: Pick<Host, "table" | "settings" | "wake">,
  key: Key,
  dueAt: number,
): Promise<void> {
  await table.update(key, dueAttributes(settings, key, dueAt));
  await wake({ key, dueAt });
}

/** Takes an item out of the due index and keeps it, unless it has been written since it was read. */
export async function unschedule({ table }: Pick<Host, "table">, item: Item): Promise<void> {
  await table.update(
    item,
    { ...NOT_DUE, failures: null },
    { condition: unchanged(item, "rev"), durable: false },
  );
}

/** Moves a job, or with null deletes it, unless someone else has moved it since it was read. */
export async function reschedule(
  { table, settings, wake }: Pick<Host, "table" | "settings" | "wake">,
  item: Item,
  dueAt: number | null,
  failures: number | null = null,
): Promise<void> {
  const options = { condition: unchanged(item, "dueSk"), durable: false };
  if (dueAt === null) await table.delete(item, options);
  else if (
    await table.update(item, { ...dueAttributes(settings, item, dueAt), failures }, options)
  ) {
    await wake({ key: keyOf(item), dueAt });
  }
}
