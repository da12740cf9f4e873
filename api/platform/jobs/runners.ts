import type { Feature } from "../../feature.ts";
import type { Outbound } from "../contract/job-kind.ts";
import { isClock, outboundOf } from "../contract/job-kind.ts";
import type { Key } from "../table/table.ts";

/**
 * How many jobs run at once. A slow receiver occupies only its own few runners, and never those of
 * other jobs. In all they stay under the 1,024 open files that Lambda allows.
 */
export const RUNNERS = {
  perDestination: 4,
  perOwner: 8,
  /** Reserved for owners with nothing else under way, so that a few busy ones can't starve them. */
  firstOutbound: 512,
  furtherOutbound: 256,
  clocks: 16,
  bookkeeping: 16,
} as const;

/** Jobs past these limits wait in the table, where the sweep finds them again. */
const WAITING = { perQueue: 1000, total: 20_000 };

type Pool = readonly [name: string, size: number];

interface Queue {
  readonly outbound: Outbound | null;
  readonly keys: Key[];
}

export function jobName({ pk, sk }: Key): string {
  return `${pk} ${sk}`;
}

/** Runs due jobs, never the same one twice at once, with a queue for clocks, one for bookkeeping, and one for each outbound destination. */
export class Runners {
  readonly #features: readonly Feature[];
  readonly #run: (key: Key) => Promise<unknown>;
  readonly #queues = new Map<string, Queue>();
  readonly #busy = new Map<string, number>();
  readonly #taken = new Set<string>();
  readonly #running = new Set<Promise<unknown>>();

  /** `run` must not throw. */
  constructor(features: readonly Feature[], run: (key: Key) => Promise<unknown>) {
    this.#features = features;
    this.#run = run;
  }

  add(key: Key): void {
    if (this.#taken.has(jobName(key))) return;
    const outbound = outboundOf(this.#features, key);
    const name = outbound?.destination ?? (isClock(this.#features, key) ? "clocks" : "bookkeeping");
    const queue = this.#queues.get(name) ?? { outbound, keys: [] };
    const { length } = queue.keys;
    const isCrowded = outbound !== null && length > 0 && this.#taken.size >= WAITING.total;
    if (length >= WAITING.perQueue || isCrowded) return;
    this.#taken.add(jobName(key));
    queue.keys.push(key);
    this.#queues.set(name, queue);
    this.#drain(name, queue);
  }

  /** Starts nothing more, and resolves when what is running has ended. */
  async stop(): Promise<void> {
    this.#queues.clear();
    await Promise.all(this.#running);
  }

  /** Each of these must have a runner free for the job to start. */
  #poolsFor(queue: string, outbound: Outbound | null): Pool[] {
    if (!outbound) return [[queue, queue === "clocks" ? RUNNERS.clocks : RUNNERS.bookkeeping]];
    const shared = this.#busy.has(outbound.owner) ? "furtherOutbound" : "firstOutbound";
    return [
      [outbound.destination, RUNNERS.perDestination],
      [outbound.owner, RUNNERS.perOwner],
      [shared, RUNNERS[shared]],
    ];
  }

  #drain(name: string, queue: Queue): void {
    for (let key = queue.keys[0]; key; key = queue.keys[0]) {
      const pools = this.#poolsFor(name, queue.outbound);
      if (pools.some(([pool, size]) => (this.#busy.get(pool) ?? 0) >= size)) return;
      queue.keys.shift();
      this.#start(key, pools);
      // Round robin: the queue moves to the back of the map.
      this.#queues.delete(name);
      if (queue.keys.length > 0) this.#queues.set(name, queue);
    }
  }

  #start(key: Key, pools: readonly Pool[]): void {
    this.#occupy(pools, 1);
    const running = this.#run(key).finally(() => {
      this.#running.delete(running);
      this.#taken.delete(jobName(key));
      this.#occupy(pools, -1);
      for (const [name, queue] of [...this.#queues]) this.#drain(name, queue);
    });
    this.#running.add(running);
  }

  #occupy(pools: readonly Pool[], change: number): void {
    for (const [pool] of pools) {
      const busy = (this.#busy.get(pool) ?? 0) + change;
      if (busy > 0) this.#busy.set(pool, busy);
      else this.#busy.delete(pool);
    }
  }
}
