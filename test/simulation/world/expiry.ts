import { dueAtOf } from "../../../api/platform/jobs/due.ts";
import { TTL_ATTRIBUTE } from "../../../api/platform/table/definition.ts";
import type { Item } from "../../../api/platform/table/table.ts";
import { DAY, HOUR, SECOND } from "../../../api/platform/time.ts";
import type { FaultInjector } from "./fault-injector.ts";
import type { Store } from "./store.ts";

/** The table's TTL. An expired item vanishes at once, within the hour, or up to two days late. */
export class Expiry {
  readonly vanished: Item[] = [];
  readonly #injector: FaultInjector;
  readonly #store: Store;
  readonly #errors: string[];
  #doomed: { item: Item; at: number }[] = [];
  #soonest = Number.POSITIVE_INFINITY;

  constructor(injector: FaultInjector, store: Store, errors: string[]) {
    this.#injector = injector;
    this.#store = store;
    this.#errors = errors;
    const { rng } = injector;
    store.onWrite.add((item) => {
      if (!item[TTL_ATTRIBUTE]) return;
      const at = Number(item[TTL_ATTRIBUTE]) * SECOND + rng.below(rng.pick([1, HOUR, 2 * DAY]));
      this.#doomed.push({ item, at });
      this.#soonest = Math.min(this.#soonest, at);
    });
  }

  /** It runs before each call to the table, since a timer for each item would keep the run from ending. */
  reap(): void {
    const { now } = this.#injector.clock;
    if (now < this.#soonest) return;
    for (const { item, at } of this.#doomed) {
      if (at > now || this.#store.get(item) !== item) continue;
      if (dueAtOf(item) !== null) this.#errors.push(`A job expired undone: ${item.pk} ${item.sk}`);
      this.#store.write(item, { durable: false }, () => null);
      this.vanished.push(item);
      this.#injector.count("expired items");
    }
    this.#doomed = this.#doomed.filter(({ at }) => at > now);
    this.#soonest = Math.min(...this.#doomed.map(({ at }) => at));
  }
}
