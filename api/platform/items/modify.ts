import type { Host } from "../contract/services.ts";
import { randomId } from "../ids.ts";
import { dueAtOf } from "../jobs/due.ts";
import {
  LOST_RACE,
  putOnce,
  retryLostRaces,
  revisions,
  unchanged,
} from "../table/conditional-writes.ts";
import type { Item, Key } from "../table/table.ts";
import { ABSENT, keyOf } from "../table/table.ts";

type Store = Pick<Host, "table" | "random" | "wake">;

/**
 * Writes `next` unless the item has changed since `read`, or with null, unless it exists. Null where
 * it has. An item that gets a new due time, from `asJob`, is woken then.
 */
export async function replaceItem(
  { table, random, wake }: Store,
  read: Item | null,
  next: Item,
  durable = true,
): Promise<Item | null> {
  const item: Item = { ...next, rev: revisions(randomId(random, 10), read) };
  // A job that a repair or an earlier release has written has only its due time to tell a change by.
  const condition = read ? unchanged(read, "rev" in read ? "rev" : "dueSk") : ABSENT;
  if (!(await putOnce(table, item, condition, durable))) return null;
  const dueAt = dueAtOf(item);
  if (dueAt !== null && item.dueSk !== read?.dueSk) await wake({ key: keyOf(item), dueAt });
  return item;
}

export interface ModifyOptions {
  /** The item as the caller has just read it, which spares the first read. */
  readonly read?: Item | null;
  readonly durable?: boolean;
}

/**
 * Read, change and write, with optimistic locking. `change` is called again after each lost race,
 * and answers null to write nothing. The result is the item as it then stands.
 */
export function modifyItem(
  store: Store,
  key: Key,
  change: (current: Item | null) => Item | null | Promise<Item | null>,
  { read, durable = true }: ModifyOptions = {},
): Promise<Item | null> {
  return retryLostRaces(async (isRetry) => {
    const current = isRetry || read === undefined ? await store.table.get(key) : read;
    const next = await change(current);
    if (!next) return current;
    return (await replaceItem(store, current, next, durable)) ?? LOST_RACE;
  });
}
