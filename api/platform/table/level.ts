import QuickLRU from "quick-lru";
import { unchanged } from "./conditional-writes.ts";
import { TTL_ATTRIBUTE } from "./definition.ts";
import { type Change, LevelDisk } from "./level-disk.ts";
import {
  checkLimits,
  entriesOf,
  expiredBy,
  itemKey,
  itemsAfter,
  partitionsFrom,
  rangeOf,
} from "./level-keys.ts";
import { PartitionEnds } from "./level-partition-ends.ts";
import type {
  Attributes,
  Condition,
  Item,
  Key,
  Query,
  Table,
  Value,
  WriteOptions,
} from "./table.ts";

/** An item's next form: null deletes it, and false leaves it as it is. */
type Rewrite = (current: Item | null) => Item | null | false;

interface Stored {
  readonly item: Item;
  readonly json: string;
}

/** The cache holds between this many items and twice as many, and none that is longer. */
const CACHED = { items: 500, length: 4096 };

/** The embedded table. An item and its index entries are written in one atomic batch. */
export class LevelTable implements Table {
  readonly #disk: LevelDisk;
  readonly #partitionEnds = new PartitionEnds();
  /** Writes under way, by key. The next writer of a key waits, so its condition is checked against the result. */
  readonly #writing = new Map<string, Promise<void>>();
  /** Items as they are on disk, which only this process writes. A move reads its players, rows and commit again and again. */
  readonly #recent = new QuickLRU<string, Stored>({ maxSize: CACHED.items });

  private constructor(disk: LevelDisk) {
    this.#disk = disk;
  }

  static async open(folder: string): Promise<LevelTable> {
    return new LevelTable(await LevelDisk.open(folder));
  }

  async get(key: Key): Promise<Item | null> {
    checkLimits(key);
    if (!this.#disk.healthy) await this.#disk.recover();
    return this.#read(itemKey(key))?.item ?? null;
  }

  async getMany(keys: readonly Key[]): Promise<Item[]> {
    if (!this.#disk.healthy) await this.#disk.recover();
    return keys.map((key) => this.#read(itemKey(key))?.item).filter((item) => item !== undefined);
  }

  async query(query: Query): Promise<Item[]> {
    if (!this.#disk.healthy) await this.#disk.recover();
    return this.#partitionEnds.query(query, async () => {
      const range = { ...rangeOf(query), reverse: query.descending ?? false, limit: query.limit };
      return (await this.#disk.values(range)).map(parse);
    });
  }

  put(item: Item, options: WriteOptions = {}): Promise<boolean> {
    return this.#rewrite(item, options, () => item);
  }

  update(
    key: Key,
    changes: Readonly<Record<string, Value | null>>,
    options: WriteOptions = {},
  ): Promise<boolean> {
    return this.#rewrite(key, options, (current) => {
      if (!current) return false;
      const next: Record<string, Value> = {};
      for (const [name, value] of Object.entries({ ...current, ...changes })) {
        if (value !== null) next[name] = value;
      }
      return { ...next, pk: key.pk, sk: key.sk };
    });
  }

  delete(key: Key, options: WriteOptions = {}): Promise<boolean> {
    return this.#rewrite(key, options, () => null);
  }

  async add(key: Key, amount: number, attributes: Attributes): Promise<number> {
    let count = 0;
    await this.#rewrite(key, { durable: false }, (current) => {
      count = Number(current?.count ?? 0) + amount;
      return { ...current, ...attributes, pk: key.pk, sk: key.sk, count };
    });
    return count;
  }

  async scan(after: Key | null, limit: number): Promise<Item[]> {
    await this.#disk.recover();
    return (await this.#disk.values({ ...itemsAfter(after), limit })).map(parse);
  }

  async deleteExpired(now: number): Promise<void> {
    await this.#disk.recover();
    for await (const json of this.#disk.stream(expiredBy(Math.floor(now / 1000)))) {
      const expired = parse(json);
      await this.delete(expired, { condition: unchanged(expired, TTL_ATTRIBUTE), durable: false });
    }
  }

  compact(prefix: string): Promise<void> {
    return this.#disk.compact(partitionsFrom(prefix));
  }

  close(): Promise<void> {
    return this.#disk.close().finally(() => this.#recent.clear());
  }

  #read(address: string): Stored | null {
    const cached = this.#recent.get(address);
    if (cached) return cached;
    const json = this.#disk.get(address);
    if (json === undefined) return null;
    const stored = { item: parse(json), json };
    if (!this.#writing.has(address)) this.#cache(address, stored);
    return stored;
  }

  #cache(address: string, stored: Stored): void {
    if (stored.json.length <= CACHED.length) this.#recent.set(address, stored);
  }

  async #rewrite(key: Key, options: WriteOptions, rewrite: Rewrite): Promise<boolean> {
    const address = itemKey(key);
    while (this.#writing.has(address) || !this.#disk.healthy) {
      await (this.#writing.get(address)?.catch(() => {}) ?? this.#disk.recover());
    }
    const stored = this.#partitionEnds.isPastEnd(key) ? null : this.#read(address);
    const current = stored?.item ?? null;
    const next = holds(options.condition, current) && rewrite(current);
    if (next === false) return false;
    const json = next ? JSON.stringify(next) : "";
    checkLimits(key, json);
    const changes = difference(
      stored ? entriesOf(stored.item, stored.json) : new Map(),
      next ? entriesOf(next, json) : new Map(),
    );
    const written = this.#partitionEnds.write(key, () =>
      this.#disk.write(changes, options.durable ?? true),
    );
    this.#writing.set(address, written);
    this.#recent.delete(address);
    try {
      await written;
      if (next) this.#cache(address, { item: next, json });
      return true;
    } catch (error) {
      // The disk is opened anew, and may then lack what was never synced.
      this.#recent.clear();
      throw error;
    } finally {
      this.#writing.delete(address);
    }
  }
}

function parse(json: string): Item {
  return JSON.parse(json);
}

export function holds(condition: Condition | undefined, item: Item | null): boolean {
  if (!condition) return true;
  if (condition.is === "absent") return item === null;
  const value = item?.[condition.attribute];
  if (condition.is === "equal") return value === condition.value;
  return value === undefined || Number(value) < condition.value;
}

function difference(before: Map<string, string>, after: Map<string, string>): Change[] {
  const changes: Change[] = [];
  for (const key of before.keys()) if (!after.has(key)) changes.push({ type: "del", key });
  for (const [key, value] of after) {
    if (before.get(key) !== value) changes.push({ type: "put", key, value });
  }
  return changes;
}
