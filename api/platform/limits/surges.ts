import type { Host } from "../contract/services.ts";
import { PROBLEMS, retryLater } from "../problem.ts";
import { Buckets, RATE } from "./buckets.ts";
import { awaitLull } from "./lull.ts";
import { SingleFile } from "./single-file.ts";

/** A sender surges with this many requests under way, while they also arrive faster than this. */
export const SURGE = { atOnce: 16, burst: 32, perSecond: 2 * RATE.perSecond } as const;

/**
 * Holds back the requests that one sender sends in a surge, before any work is done for them. Node
 * would otherwise take up all that have arrived before it turns to anyone else's.
 */
export class Surges {
  readonly #now: Host["now"];
  readonly #arrivals = new Buckets(SURGE);
  readonly #underWay = new Map<string, number>();
  readonly #held: SingleFile;

  constructor(host: Pick<Host, "now" | "pause" | "checkIdle">) {
    this.#now = host.now;
    this.#held = new SingleFile(host.pause, () => awaitLull(host));
  }

  /** Does a request's work in its turn. Throws `rate_limited` where too many wait, or the turn comes after `until`. */
  async run(sender: string, until: number, work: () => Promise<void>): Promise<void> {
    const isHasty = !this.#arrivals.tryTake(sender, this.#now());
    const underWay = this.#count(sender, 1);
    try {
      if (isHasty && underWay > SURGE.atOnce && !(await this.#hold(sender, until)))
        throw retryLater(
          PROBLEMS.rate_limited,
          "This request came with too many others of yours, and was not carried out. Send fewer at once.",
          1,
        );
      await work();
    } finally {
      this.#count(sender, -1);
    }
  }

  async #hold(sender: string, until: number): Promise<boolean> {
    // No more than this could be within the sender's rate.
    if (this.#held.lengthOf(sender) >= RATE.burst) return false;
    await this.#held.wait(sender);
    return this.#now() <= until;
  }

  #count(sender: string, change: number): number {
    const count = (this.#underWay.get(sender) ?? 0) + change;
    if (count > 0) this.#underWay.set(sender, count);
    else this.#underWay.delete(sender);
    return count;
  }
}
