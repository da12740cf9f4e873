import type { Item, Table } from "../../../api/platform/table/table.ts";
import { TableUnavailable } from "../../../api/platform/table/table.ts";
import type { Expiry } from "./expiry.ts";
import type { FaultInjector } from "./fault-injector.ts";
import { Store } from "./store.ts";
import type { Worker } from "./worker.ts";

/** Made once, since a stack costs more than the call that fails. */
const UNAVAILABLE = new TableUnavailable("by a simulated fault");

function changed(item: Item, changes: object): Item {
  const next = {};
  for (const name in item) if (changes[name] !== null) next[name] = item[name];
  for (const name in changes) if (changes[name] !== null) next[name] = changes[name];
  return next;
}

/** Wraps the store with network latency and injected faults. */
export class Database {
  readonly store = new Store();
  reachable = true;
  /** Without it, nothing that has expired has vanished yet. */
  expiry: Expiry | null = null;
  readonly #injector: FaultInjector;
  readonly embedded: boolean;
  readonly #workers: readonly Worker[];
  #throttledUntil = 0;

  constructor(injector: FaultInjector, embedded: boolean, workers: readonly Worker[]) {
    this.#workers = workers;
    this.#injector = injector;
    this.embedded = embedded;
    this.store.trail = (catchUp) => {
      if (embedded || !injector.injects("index is stale")) catchUp();
      else injector.clock.after(injector.rng.between(10, 4000), catchUp);
    };
  }

  /** With no worker, calls take no time and never fail. */
  tableFor(worker: Worker | null): Table {
    const { store } = this;
    const call = (writes: boolean, apply) =>
      worker ? this.#call(worker, writes, apply) : Promise.resolve(apply());
    const write = (key, options, rewrite) =>
      call(true, () => store.write(key, options ?? {}, rewrite));
    return {
      get: (key) => call(false, () => store.get(key)),
      query: (query) => call(false, () => store.query(query)),
      put: (item, options) => write(item, options, () => item),
      update: (key, changes, options) =>
        write(key, options, (item) => item !== null && changed(item, changes)),
      delete: (key, options) => write(key, options, () => null),
      add: async (key, amount, attributes) => {
        let count = 0;
        await write(key, { durable: false }, (item) => {
          count = (item?.count ?? 0) + amount;
          return { ...attributes, ...key, count };
        });
        return count;
      },
      getMany: (keys) => call(false, () => keys.flatMap((key) => store.get(key) ?? [])),
      scan: (after, limit) => call(false, () => store.scan(after, limit)),
      close: async () => {},
    };
  }

  async #call<Result>(worker: Worker, writes: boolean, apply: () => Result): Promise<Result> {
    const injector = this.#injector;
    const { clock, rng } = injector;
    const remoteWrite = writes && !this.embedded;
    await worker.networkDelay();
    if (!this.reachable) throw UNAVAILABLE;
    if (injector.injects("table throttles")) {
      this.#throttledUntil = clock.now + rng.between(100, 4000);
    }
    const throttled = clock.now < this.#throttledUntil && rng.happens(0.7);
    if (throttled || injector.injects("call fails")) throw UNAVAILABLE;
    if (remoteWrite && injector.injects("write reports failure, and lands later")) {
      clock.after(rng.between(1, 5000), apply);
      throw UNAVAILABLE;
    }
    this.expiry?.reap();
    let result = apply();
    if (remoteWrite && injector.injects("write lands, and the SDK repeats it")) {
      await worker.wait(rng.between(20, 2000));
      result = apply();
    }
    if (this.embedded && injector.injects("power fails")) {
      for (const onMachine of this.#workers) onMachine.kill();
      this.store.losePower();
    }
    // The next call's delay already lets others in between, so most answers come at once.
    if (worker.dead || rng.happens(0.2)) await worker.networkDelay();
    if (writes && injector.injects("write lands, but reports failure")) {
      throw UNAVAILABLE;
    }
    return result;
  }
}
