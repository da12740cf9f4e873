import type { Item } from "../../../api/platform/table/table.ts";

/** Items by their names, kept in the order of a sort key, so that no query has to scan or sort. */
export class Partition {
  readonly items: Item[] = [];
  readonly #byName = new Map<string, Item>();
  readonly #sortKey: string;

  constructor(sortKey: string) {
    this.#sortKey = sortKey;
  }

  get(name: string): Item | undefined {
    return this.#byName.get(name);
  }

  set(name: string, item: Item): void {
    this.delete(name);
    this.#byName.set(name, item);
    this.items.splice(
      this.#countWhile((key) => key <= item[this.#sortKey]),
      0,
      item,
    );
  }

  delete(name: string): void {
    const item = this.#byName.get(name);
    if (this.#byName.delete(name)) this.items.splice(this.items.indexOf(item), 1);
  }

  between(from: string, to: string): Item[] {
    return this.items.slice(
      this.#countWhile((key) => key < from),
      this.#countWhile((key) => key <= to),
    );
  }

  #countWhile(isEarly: (key: string) => boolean): number {
    let [low, high] = [0, this.items.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isEarly(this.items[middle][this.#sortKey])) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
