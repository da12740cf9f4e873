import type { Condition, Item, Table } from "./table.ts";

export function unchanged(item: Item, attribute: string): Condition {
  return { is: "equal", attribute, value: item[attribute] ?? "" };
}

const REVISIONS_KEPT = 4;

/** The value of `rev`: this write's unique id, then those of the last few writes before it. */
export function revisions(id: string, previous: Item | null): string {
  const earlier = previous ? String(previous.rev).split(" ") : [];
  return [id, ...earlier].slice(0, REVISIONS_KEPT).join(" ");
}

/** A conditional put of an item whose `rev` comes from `revisions`. True if this write landed. */
export async function putOnce(
  table: Table,
  item: Item,
  condition: Condition,
  durable = true,
): Promise<boolean> {
  if (await table.put(item, { condition, durable })) return true;
  // The SDK may retry a put that succeeded, so a failed condition can be our own write.
  const [id = ""] = String(item.rev).split(" ");
  const found = await table.get(item);
  return String(found?.rev).split(" ").includes(id);
}

/** So many others kept changing an item that this writer gave up. Nothing was written. */
export class Contended extends Error {
  override readonly name = "Contended";
}

/** One writer wins each round, so this many simultaneous writers all succeed. */
const WRITE_ATTEMPTS = 24;

/** What a try at a conditional write answers where another writer got in first. */
export const LOST_RACE = Symbol("lost race");

/** Repeats a read and a conditional write until the write lands, or throws `Contended`. */
export async function retryLostRaces<Result>(
  attempt: (isRetry: boolean) => Promise<Result | typeof LOST_RACE>,
): Promise<Result> {
  for (let tries = 0; tries < WRITE_ATTEMPTS; tries++) {
    const result = await attempt(tries > 0);
    if (result !== LOST_RACE) return result;
  }
  throw new Contended();
}
