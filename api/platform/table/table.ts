import type { IndexName } from "./definition.ts";

export type Value = string | number;

export interface Key {
  readonly pk: string;
  readonly sk: string;
}

export type Attributes = Readonly<Record<string, Value>>;

export type Item = Key & Attributes;

export type Condition =
  | { readonly is: "absent" }
  | { readonly is: "equal"; readonly attribute: string; readonly value: Value }
  /** Also holds where there is no item. */
  | { readonly is: "below"; readonly attribute: string; readonly value: number };

export const ABSENT: Condition = { is: "absent" };

export interface WriteOptions {
  readonly condition?: Condition;
  /** False lets the embedded store skip the disk sync, for what can be worked out again. */
  readonly durable?: boolean;
}

export interface Query {
  /** An index may trail the table. Without one, the read is strongly consistent. */
  readonly index?: IndexName;
  /** Accepts an answer that trails by a moment, which DynamoDB bills at half. */
  readonly mayTrail?: boolean;
  readonly pk: string;
  /** The lowest and highest sort key, both included. */
  readonly from?: string | undefined;
  readonly to?: string | undefined;
  readonly descending?: boolean;
  /** Pages are followed, so fewer items than this means that there are no more. */
  readonly limit: number;
}

/** The storage port. A write answers false where its condition failed. */
export interface Table {
  get(key: Key): Promise<Item | null>;
  /** Those of these distinct keys that have an item, in no promised order. It is strongly consistent. */
  getMany(keys: readonly Key[]): Promise<Item[]>;
  query(query: Query): Promise<Item[]>;
  put(item: Item, options?: WriteOptions): Promise<boolean>;
  /** Changes an item that exists, and never creates one. `null` removes an attribute. */
  update(
    key: Key,
    changes: Readonly<Record<string, Value | null>>,
    options?: WriteOptions,
  ): Promise<boolean>;
  delete(key: Key, options?: WriteOptions): Promise<boolean>;
  /** Adds to the item's `count`, from 0, sets `attributes` beside it, and answers the new count. */
  add(key: Key, amount: number, attributes: Attributes): Promise<number>;
  /** Up to `limit` items after a key, in the storage's own order. None means that there are no more. */
  scan(after: Key | null, limit: number): Promise<Item[]>;
  /** Only where the storage does not delete items past their TTL by itself. */
  deleteExpired?(now: number): Promise<void>;
  /** Only where old values stay in the storage's files. It drops those of partitions whose keys start with `prefix`. */
  compact?(prefix: string): Promise<void>;
  close(): Promise<void>;
}

/** The storage can't be used just now. A write that fails this way may still have landed. */
export class TableUnavailable extends Error {
  override readonly name = "TableUnavailable";

  constructor(cause: unknown) {
    const reason = cause instanceof Error ? cause.message || cause.name : String(cause);
    super(`The storage is unavailable: ${reason}`, { cause });
  }
}

export function keyOf({ pk, sk }: Key): Key {
  return { pk, sk };
}

/** Its message names the item and never quotes it: an item may hold cards or secrets. */
export class UnreadableItem extends Error {
  override readonly name = "UnreadableItem";

  constructor({ pk, sk }: Key, reason: string) {
    super(`The item ${pk} / ${sk} ${reason}.`);
  }
}
