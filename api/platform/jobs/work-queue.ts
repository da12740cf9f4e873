import type { ItemKind } from "../contract/item-kind.ts";
import type { JobKind } from "../contract/job-kind.ts";
import type { Services } from "../contract/services.ts";
import { randomId } from "../ids.ts";
import { unchanged } from "../table/conditional-writes.ts";
import { queryAll } from "../table/pages.ts";
import type { Item, Key } from "../table/table.ts";
import { keyOf, UnreadableItem } from "../table/table.ts";
import { SECOND } from "../time.ts";
import { dueAttributes, reschedule, schedule } from "./due.ts";

/** After this long, a run leaves the rest to the next, so that other jobs get its runner. */
const RUN_LASTS = 5 * SECOND;
const LEASE = 30 * SECOND;

/** Work that must be done one piece at a time. Anyone adds entries, and one job works through them. */
export interface WorkQueue {
  /** Each partition is a queue, in the order of its sort keys. */
  readonly entries: ItemKind;
  /** The job, in the same partition. It exists only while there may be entries. */
  readonly writer: ItemKind;
  /** It must be idempotent, and safe beside a second writer, as a lease can run out. */
  handle(services: Services, entry: Key): Promise<unknown>;
}

/** Neither write has a condition, so any number of callers can add at once and none has to try again. */
export async function addWork(
  { table, settings, now, random, wake }: Services,
  { entries, writer }: WorkQueue,
  entry: Key,
): Promise<void> {
  await table.put(entries.item(entry, null), { durable: false });
  const [key, dueAt] = [writer.key(entries.match(entry) ?? {}), now()];
  // The new `rev` keeps a writer that has just found the queue empty from deleting the job.
  const added = await table.add(key, 1, {
    format: writer.format,
    rev: randomId(random, 10),
    ...dueAttributes(settings, key, dueAt),
  });
  if (added === 1) await wake({ key, dueAt });
}

export function writerJob(queue: WorkQueue): JobKind {
  return { item: queue.writer, run: (services, job) => runWriter(services, queue, job) };
}

async function runWriter(services: Services, queue: WorkQueue, job: Item): Promise<void> {
  const { table, now } = services;
  const leasedUntil = now() + LEASE;
  const isFree = { is: "below", attribute: "leasedUntil", value: now() } as const;
  if (!(await table.update(job, { leasedUntil }, { condition: isFree, durable: false })))
    return reschedule(services, job, Math.max(Number(job.leasedUntil ?? 0), now()) + SECOND);

  const until = now() + RUN_LASTS;
  let left: Item | null = job;
  try {
    while (left && (await drain(services, queue, job.pk, until))) {
      const deleted = await table.delete(job, {
        condition: unchanged(left, "rev"),
        durable: false,
      });
      left = deleted ? null : await table.get(job);
    }
  } finally {
    const isOurs = { is: "equal", attribute: "leasedUntil", value: leasedUntil } as const;
    if (left) await table.update(job, { leasedUntil: null }, { condition: isOurs, durable: false });
  }
  if (left) await schedule(services, keyOf(job), now());
}

/** False where the time ran out first. */
async function drain(
  services: Services,
  { entries, handle }: WorkQueue,
  pk: string,
  until: number,
): Promise<boolean> {
  let damage: UnreadableItem | undefined;
  for await (const entry of queryAll(services.table, { pk })) {
    if (!entries.match(entry)) continue;
    services.stopping?.throwIfAborted();
    try {
      await handle(services, entry);
    } catch (error) {
      // An entry whose data is damaged stays, and holds up no other.
      if (!(error instanceof UnreadableItem)) throw error;
      damage = error;
      continue;
    }
    await services.table.delete(entry, { durable: false });
    if (services.now() >= until) return false;
  }
  if (damage) throw damage;
  return true;
}
