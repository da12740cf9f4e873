import { setTimeout as sleep } from "node:timers/promises";
import type { Services } from "../contract/services.ts";
import { perProcess } from "../contract/services.ts";
import { awaitLull } from "./lull.ts";

/** While work is waiting, the event loop is left idle for this share of the time, for requests' I/O. */
const IDLE_SHARE = 0.5;

/** A caller with this much work waiting gets only the time that requests leave over. */
export const FLOOD = 8;

interface Waiting {
  readonly until: number;
  start(): void;
  giveUp(): void;
}

/** Runs CPU-heavy work one piece at a time, round robin among callers, with the event loop in between. */
export class FairQueue {
  readonly #services: Services;
  readonly #queues = new Map<string, Waiting[]>();
  #draining = false;

  constructor(services: Services) {
    this.#services = services;
  }

  backlogOf(caller: string): number {
    return this.#queues.get(caller)?.length ?? 0;
  }

  isFlooding(caller: string): boolean {
    return this.backlogOf(caller) >= FLOOD;
  }

  /** Null where the caller's earlier work kept it waiting past `until`. */
  run<Result>(caller: string, until: number, work: () => Result): Promise<Result | null> {
    return new Promise((resolve, reject) => {
      const start = (): void => {
        try {
          resolve(work());
        } catch (error) {
          reject(error);
        }
      };
      const queue = this.#queues.get(caller) ?? [];
      this.#queues.set(caller, [...queue, { until, start, giveUp: () => resolve(null) }]);
      if (!this.#draining) this.#drain();
    });
  }

  async #drain(): Promise<void> {
    const { now, pause } = this.#services;
    this.#draining = true;
    await pause();
    // A Map's iterator also visits entries that are added meanwhile.
    for (const [caller, [first, ...rest]] of this.#queues) {
      const startedAt = now();
      first?.start();
      for (const waiting of rest) if (waiting.until < startedAt) waiting.giveUp();
      const left = rest.filter(({ until }) => until >= startedAt);
      this.#queues.delete(caller);
      if (left.length > 0) this.#queues.set(caller, left);
      const idleMs = this.#queues.size > 0 ? (now() - startedAt) * IDLE_SHARE : 0;
      await (idleMs >= 1 ? sleep(idleMs) : pause());
      await awaitLull(this.#services, () => this.#onlyFloodsWait());
    }
    this.#draining = false;
  }

  #onlyFloodsWait(): boolean {
    for (const caller of this.#queues.keys()) if (!this.isFlooding(caller)) return false;
    return this.#queues.size > 0;
  }
}

export const fairQueue = perProcess((services) => new FairQueue(services));
