import type { ItemKind } from "../contract/item-kind.ts";
import type { Services } from "../contract/services.ts";
import { settleAll } from "../settle-all.ts";
import { LOST_RACE, retryLostRaces, unchanged } from "../table/conditional-writes.ts";
import type { Item, Key } from "../table/table.ts";
import { replaceItem } from "./modify.ts";

/** The head of a sequence of steps, each of which changes several items. */
export interface JournalHead<State> {
  readonly number: number;
  readonly state: State;
  /** The last step's other items, whole, so that anyone can finish writing them. */
  readonly writes: readonly Item[];
}

export interface JournalStep<State> {
  readonly state: State;
  readonly writes: readonly Item[];
}

/** Each item carries its step's number, so that a slow writer never puts back an older one. */
async function flush<State>(
  { table }: Services,
  item: Item,
  { number, writes }: JournalHead<State>,
): Promise<void> {
  if (item.flushed) return;
  const condition = { is: "below", attribute: "step", value: number } as const;
  await settleAll(
    writes.map((write) => table.put({ ...write, step: number }, { condition, durable: false })),
  );
  await table.update(item, { flushed: 1 }, { condition: unchanged(item, "rev"), durable: false });
}

/**
 * A write-ahead log of one entry, in place of a transaction. A step takes effect by one conditional
 * put of the head, and its other items are written before the next step is worked out. So `next` reads
 * what all earlier steps wrote, and is called again if another got in first. False where it answers null.
 */
export function advanceJournal<State>(
  services: Services,
  kind: ItemKind<JournalHead<State>>,
  key: Key,
  next: (state: State | null) => Promise<JournalStep<State> | null>,
): Promise<boolean> {
  return retryLostRaces(async () => {
    const item = await services.table.get(key);
    const head = item && kind.read(item);
    if (item && head) await flush(services, item, head);
    const step = await next(head?.state ?? null);
    if (!step) return false;
    // Numbers start at the time, so that those of a head that is made anew are above its old items'.
    const advanced = { ...step, number: (head?.number ?? services.now()) + 1 };
    const written = await replaceItem(services, item, kind.item(key, advanced), false);
    if (!written) return LOST_RACE;
    await flush(services, written, advanced);
    return true;
  });
}
