import QuickLRU from "quick-lru";
import type { Item, Key, Query } from "./table.ts";

interface PartitionEnd {
  /** Every sort key of the partition is below this, once `known`. */
  above: string;
  known: boolean;
}

/**
 * Caches the highest sort key of recently read partitions. Most queries ask whether a log has grown.
 * This process is the only writer, so it can answer "no" without calling LevelDB.
 */
export class PartitionEnds {
  readonly #partitions = new QuickLRU<string, PartitionEnd>({ maxSize: 5000 });
  readonly #beingWritten = new Set<Key>();

  async query(query: Query, read: () => Promise<Item[]>): Promise<Item[]> {
    const { index, pk, from, to, descending } = query;
    if (index || from === undefined || to !== undefined || !descending) return read();
    const end = this.#partitions.get(pk) ?? { above: "", known: false };
    if (end.known && from >= end.above) return [];
    // It is entered before the read, so that a write which lands meanwhile raises it.
    this.#partitions.set(pk, end);
    for (const key of this.#beingWritten) if (key.pk === pk) raise(end, justAbove(key));
    const items = await read();
    raise(end, items[0] ? justAbove(items[0]) : from);
    end.known = true;
    return items;
  }

  /** True where the key is known to have no item, as that of a log's next commit is. */
  isPastEnd({ pk, sk }: Key): boolean {
    const end = this.#partitions.peek(pk);
    return end?.known === true && sk >= end.above;
  }

  /** The end is raised first, since a `get` can see an item before its write is reported as done. */
  async write({ pk, sk }: Key, write: () => Promise<void>): Promise<void> {
    const [key, end] = [{ pk, sk }, this.#partitions.peek(pk)];
    if (end) raise(end, justAbove(key));
    this.#beingWritten.add(key);
    try {
      await write();
    } finally {
      this.#beingWritten.delete(key);
    }
  }
}

function justAbove({ sk }: Key): string {
  return `${sk}\u0000`;
}

function raise(end: PartitionEnd, above: string): void {
  if (above > end.above) end.above = above;
}
