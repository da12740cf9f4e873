import { setTimeout as sleep } from "node:timers/promises";
import type { Host } from "../contract/services.ts";
import type { Problem } from "../problem.ts";
import { PROBLEMS, retryLater } from "../problem.ts";
import { inSeconds } from "../time.ts";
import type { Rate } from "./buckets.ts";
import { Buckets } from "./buckets.ts";
import { SingleFile } from "./single-file.ts";

/** What one caller may use of a lane: so many requests at once, and KiB at this rate. */
export interface Share extends Rate {
  readonly atOnce: number;
}

interface Line {
  underWay: number;
  /** Oldest first. */
  readonly waiting: Set<() => void>;
}

/** Lets each caller have a few requests under way, and holds the rest back while that caller's work is unpaid. */
export class Lane {
  readonly #host: Pick<Host, "now" | "stopping">;
  readonly #atOnce: number;
  readonly #work: Buckets;
  readonly #refused: SingleFile;
  readonly #lines = new Map<string, Line>();

  constructor(host: Pick<Host, "now" | "pause" | "stopping">, share: Share) {
    this.#host = host;
    this.#atOnce = share.atOnce;
    this.#work = new Buckets(share);
    this.#refused = new SingleFile(host.pause);
  }

  /** Waits for a place, which the caller must `leave`. Throws where there is none by `until`. */
  async enter(caller: string, until: number): Promise<void> {
    const { now, stopping } = this.#host;
    const line = this.#lines.get(caller) ?? { underWay: 0, waiting: new Set() };
    this.#lines.set(caller, line);
    const isFull = line.underWay >= this.#atOnce;
    if (!isFull) line.underWay++;
    else if (!(await placeIn(line, until - now()))) throw await this.#refusal(caller);

    const owed = this.#work.debtMs(caller, now());
    if (!isFull && owed === 0) return;
    // A server that is stopping has no time to work through a line.
    if (stopping?.aborted || owed > Math.max(0, until - now())) {
      this.leave(caller);
      throw await this.#refusal(caller);
    }
    await this.pace(caller, until);
  }

  /** Waits until the caller's work so far is paid for, but not past `until`. */
  async pace(caller: string, until: number): Promise<void> {
    const now = this.#host.now();
    const ms = Math.min(this.#work.debtMs(caller, now), until - now);
    if (ms > 0) await sleep(ms);
  }

  charge(caller: string, kibibytes: number): void {
    this.#work.charge(caller, kibibytes, this.#host.now());
  }

  /** Hands the place to the caller's next request. */
  leave(caller: string): void {
    const line = this.#lines.get(caller);
    const [next] = line?.waiting ?? [];
    if (next) next();
    else if (line && --line.underWay === 0) this.#lines.delete(caller);
  }

  /** Requests that came together run out of time together, and answering them all at once would stall the server. */
  async #refusal(caller: string): Promise<Problem> {
    await this.#refused.wait(caller);
    return retryLater(
      PROBLEMS.rate_limited,
      "This request waited too long behind your others, and was not carried out. Send fewer at once, or read less.",
      Math.max(1, inSeconds(this.#work.debtMs(caller, this.#host.now()))),
    );
  }
}

function placeIn({ waiting }: Line, ms: number): Promise<boolean> {
  return new Promise((resolve) => {
    const settle = (admitted: boolean): void => {
      waiting.delete(admit);
      clearTimeout(timer);
      resolve(admitted);
    };
    const admit = (): void => settle(true);
    const timer = setTimeout(() => settle(false), Math.max(0, ms));
    waiting.add(admit);
  });
}
