import type { Item, Key, Query, Table } from "../table/table.ts";

/** A read that may find this many items is a long one. A page of a list is not. */
const LONG_READ = 200;

export interface Meter {
  beforeLongRead(): Promise<void>;
  charge(kibibytes: number): void;
}

/** The table as one request sees it: each item that is read is charged, by its size. */
export class MeteredTable implements Table {
  readonly #table: Table;
  readonly #meter: Meter;

  constructor(table: Table, meter: Meter) {
    this.#table = table;
    this.#meter = meter;
  }

  async get(key: Key): Promise<Item | null> {
    const item = await this.#table.get(key);
    if (item) this.#meter.charge(kibibytesOf(item));
    return item;
  }

  getMany(keys: readonly Key[]): Promise<Item[]> {
    return this.#read(keys.length, () => this.#table.getMany(keys));
  }

  query(query: Query): Promise<Item[]> {
    return this.#read(query.limit, () => this.#table.query(query));
  }

  scan(after: Key | null, limit: number): Promise<Item[]> {
    return this.#read(limit, () => this.#table.scan(after, limit));
  }

  put(...write: Parameters<Table["put"]>): Promise<boolean> {
    return this.#table.put(...write);
  }

  update(...write: Parameters<Table["update"]>): Promise<boolean> {
    return this.#table.update(...write);
  }

  delete(...write: Parameters<Table["delete"]>): Promise<boolean> {
    return this.#table.delete(...write);
  }

  add(...write: Parameters<Table["add"]>): Promise<number> {
    return this.#table.add(...write);
  }

  close(): Promise<void> {
    return this.#table.close();
  }

  async #read(most: number, read: () => Promise<Item[]>): Promise<Item[]> {
    if (most >= LONG_READ) await this.#meter.beforeLongRead();
    const items = await read();
    if (items.length > 0)
      this.#meter.charge(items.reduce((sum, item) => sum + kibibytesOf(item), 0));
    return items;
  }
}

function kibibytesOf({ data = "" }: Item): number {
  return Math.max(1, String(data).length / 1024);
}
