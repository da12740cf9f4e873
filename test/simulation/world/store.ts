import { dueAtOf } from "../../../api/platform/jobs/due.ts";
import { INDEXES } from "../../../api/platform/table/definition.ts";
import type {
  Condition,
  Item,
  Key,
  Query,
  WriteOptions,
} from "../../../api/platform/table/table.ts";
import { Partition } from "./partition.ts";

type Partitions = Map<string, Partition>;

function partition(partitions: Partitions, name: string, sortKey = "sk"): Partition {
  if (!partitions.has(name)) partitions.set(name, new Partition(sortKey));
  return partitions.get(name);
}

const INDEX_KEYS = Object.entries(INDEXES);

function isIndexed(item: Item | null): boolean {
  return item !== null && INDEX_KEYS.some(([, { pk }]) => item[pk]);
}

function holds(condition: Condition | undefined, item: Item | null): boolean {
  if (!condition) return true;
  if (condition.is === "absent") return !item;
  const found = item?.[condition.attribute];
  return condition.is === "equal" ? found === condition.value : !(Number(found) >= condition.value);
}

/** The items that every worker shares. Each call takes effect at once, and never fails. */
export class Store {
  /** Told of each item as it is written, as the table's stream is. */
  readonly onWrite = new Set<(item: Item, isNew: boolean) => void>();
  /** Decides when an item's index entries catch up with it. */
  trail: (catchUp: () => void) => void = (catchUp) => catchUp();
  readonly #items: Partitions = new Map();
  readonly #indexes: Partitions = new Map();
  readonly #indexed = new Map<string, Item | null>();
  readonly #dueTimes = new Map<string, number>();
  /** An undo log of the writes since the last synced one. */
  #unsynced: [Key, Item | null][] = [];

  get({ pk, sk }: Key): Item | null {
    return this.#items.get(pk)?.get(sk) ?? null;
  }

  all(prefix = ""): Item[] {
    const items: Item[] = [];
    for (const [pk, inside] of this.#items) {
      if (pk.startsWith(prefix)) items.push(...inside.items);
    }
    return items;
  }

  scan(after: Key | null, limit: number): Item[] {
    return [...this.#items.keys()]
      .filter((pk) => !after || pk >= after.pk)
      .sort()
      .flatMap((pk) => this.#items.get(pk).items)
      .filter(({ pk, sk }) => pk !== after?.pk || sk > after.sk)
      .slice(0, limit);
  }

  /** Infinity where there is no job. */
  nextDueAt(): number {
    return Math.min(...this.#dueTimes.values());
  }

  query({ index, pk, from = "", to = "\uffff", descending, limit }: Query): Item[] {
    const inside = index ? this.#indexes.get(`${index} ${pk}`) : this.#items.get(pk);
    const items = inside?.between(from, to) ?? [];
    return (descending ? items.reverse() : items).slice(0, limit);
  }

  /** `rewrite` returns the item's next form, null to delete it, or false to refuse. */
  write(
    key: Key,
    { condition, durable = true }: WriteOptions,
    rewrite: (current: Item | null) => Item | null | false,
  ): boolean {
    const current = this.get(key);
    const next = holds(condition, current) && rewrite(current);
    if (next === false) return false;
    if (durable) this.#unsynced = [];
    else this.#unsynced.push([key, current]);
    this.#set(key, next);
    if (next) for (const tell of this.onWrite) tell(next, !current);
    return true;
  }

  /** The embedded store's log is written in order, so a power cut takes only its unsynced end. */
  losePower(): void {
    for (const [key, item] of this.#unsynced.splice(0).reverse()) this.#set(key, item);
  }

  #set(key: Key, item: Item | null): void {
    const [name, old] = [`${key.pk} ${key.sk}`, this.get(key)];
    if (item?.dueSk) this.#dueTimes.set(name, dueAtOf(item));
    else if (old?.dueSk) this.#dueTimes.delete(name);
    if (item) partition(this.#items, key.pk).set(key.sk, item);
    else this.#items.get(key.pk)?.delete(key.sk);
    if (isIndexed(old) || isIndexed(item)) this.trail(() => this.#index(name, key));
  }

  #index(name: string, { pk, sk }: Key): void {
    const [old, item] = [this.#indexed.get(name), this.get({ pk, sk })];
    this.#indexed.set(name, item);
    for (const [index, keys] of INDEX_KEYS) {
      if (old?.[keys.pk]) partition(this.#indexes, `${index} ${old[keys.pk]}`).delete(name);
      if (!item?.[keys.pk]) continue;
      const keysOnly = { pk, sk, [keys.pk]: item[keys.pk], [keys.sk]: item[keys.sk] };
      const entry = keys.projection === "ALL" ? item : keysOnly;
      partition(this.#indexes, `${index} ${item[keys.pk]}`, keys.sk).set(name, entry);
    }
  }
}
