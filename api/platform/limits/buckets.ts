import QuickLRU from "quick-lru";
import { PROBLEMS, retryLater } from "../problem.ts";
import { inSeconds, SECOND } from "../time.ts";

export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

export const RATE = { burst: 1000, perSecond: 50 } as const;

interface Bucket {
  readonly tokens: number;
  readonly at: number;
}

/** A token bucket for each recent caller of this process. */
export class Buckets {
  readonly #buckets = new QuickLRU<string, Bucket>({ maxSize: 20_000 });
  readonly #rate: Rate;

  constructor(rate: Rate = RATE) {
    this.#rate = rate;
  }

  /** False where the caller's bucket is empty. */
  tryTake(caller: string, now: number): boolean {
    const { tokens, at } = this.#refilled(caller, now);
    if (tokens >= 1) this.#buckets.set(caller, { tokens: tokens - 1, at });
    return tokens >= 1;
  }

  /** Throws `rate_limited` where the caller's bucket is empty. */
  take(caller: string, now: number): void {
    if (!this.tryTake(caller, now)) this.check(caller, now);
  }

  /** Like `take`, but takes nothing. It refuses a caller before authenticating them costs a read. */
  check(caller: string, now: number): void {
    const { tokens } = this.#refilled(caller, now);
    const { perSecond } = this.#rate;
    if (tokens >= 1) return;
    throw retryLater(
      PROBLEMS.rate_limited,
      `You are over ${perSecond} requests a second. Slow down, and follow pollAfterMs when you poll.`,
      inSeconds(((1 - tokens) / perSecond) * SECOND),
    );
  }

  /** For work that is already done, so the bucket may go below empty. */
  charge(caller: string, amount: number, now: number): void {
    const { tokens, at } = this.#refilled(caller, now);
    this.#buckets.set(caller, { tokens: tokens - amount, at });
  }

  /** How long until the caller's bucket is no longer below empty. */
  debtMs(caller: string, now: number): number {
    return (Math.max(0, -this.#refilled(caller, now).tokens) / this.#rate.perSecond) * SECOND;
  }

  #refilled(caller: string, now: number): Bucket {
    const { burst, perSecond } = this.#rate;
    const { tokens, at } = this.#buckets.get(caller) ?? { tokens: burst, at: now };
    const refill = (Math.max(0, now - at) / SECOND) * perSecond;
    return { tokens: Math.min(burst, tokens + refill), at: Math.max(now, at) };
  }
}
