import { INDEXES, TTL_ATTRIBUTE } from "./definition.ts";
import type { Item, Key, Query } from "./table.ts";

// A LevelDB key is its parts joined by the lowest character, so that it sorts part by part.
const JOIN = "\u0000";
const PAST = "\u0001";

export function itemKey({ pk, sk }: Key): string {
  return `item${JOIN}${pk}${JOIN}${sk}`;
}

export function itemsAfter(key: Key | null): { gte: string; lt: string } {
  return { gte: `${key ? itemKey(key) : "item"}${JOIN}`, lt: `item${PAST}` };
}

/** The empty prefix covers the indexes too. */
export function partitionsFrom(prefix: string): { gte: string; lt: string } {
  const gte = prefix ? `item${JOIN}${prefix}` : JOIN;
  return { gte, lt: `${prefix && gte}~` };
}

function expiryPrefix(seconds: number): string {
  return `ttl${JOIN}${String(seconds).padStart(12, "0")}`;
}

export function expiredBy(seconds: number): { gte: string; lt: string } {
  return { gte: `ttl${JOIN}`, lt: expiryPrefix(seconds) };
}

export function rangeOf({ index, pk, from, to }: Query): { gte: string; lt: string } {
  const partition = `${index ?? "item"}${JOIN}${pk}`;
  return {
    gte: `${partition}${JOIN}${from ?? ""}`,
    lt: to === undefined ? `${partition}${PAST}` : `${partition}${JOIN}${to}${PAST}`,
  };
}

const INDEX_ENTRIES = Object.entries(INDEXES);

/** Every entry that stands for an item: itself, its place in each index, and its expiry. */
export function entriesOf(item: Item, json: string): Map<string, string> {
  const { pk, sk } = item;
  const tail = `${JOIN}${pk}${JOIN}${sk}`;
  const entries = new Map([[itemKey(item), json]]);
  for (const [name, index] of INDEX_ENTRIES) {
    const [indexPk, indexSk] = [item[index.pk], item[index.sk]];
    if (indexPk === undefined || indexSk === undefined) continue;
    const projected =
      index.projection === "ALL"
        ? json
        : JSON.stringify({ pk, sk, [index.pk]: indexPk, [index.sk]: indexSk });
    entries.set(`${name}${JOIN}${indexPk}${JOIN}${indexSk}${tail}`, projected);
  }
  const ttl = item[TTL_ATTRIBUTE];
  if (typeof ttl === "number") {
    entries.set(expiryPrefix(ttl) + tail, JSON.stringify({ pk, sk, [TTL_ATTRIBUTE]: ttl }));
  }
  return entries;
}

/** DynamoDB's limits, kept here too, so that nothing works on a laptop that would fail on AWS. */
export function checkLimits({ pk, sk }: Key, json = ""): void {
  if (!pk || !sk) throw new RangeError("A key can't be empty.");
  if (Buffer.byteLength(pk) > 2048 || Buffer.byteLength(sk) > 1024) {
    throw new RangeError("The key is too long.");
  }
  if (Buffer.byteLength(json) > 400 * 1024) throw new RangeError("The item is over 400 KB.");
}
