import type { RequestPlace } from "../contract/services.ts";
import type { Lane, Share } from "./lane.ts";
import type { Meter } from "./metered-table.ts";

/** Long reads have a lane of their own, so that a caller's moves never wait behind their downloads. */
export const SHARES = {
  ordinary: { atOnce: 16, burst: 20_000, perSecond: 10_000 },
  longReads: { atOnce: 2, burst: 10_000, perSecond: 10_000 },
} as const satisfies Record<string, Share>;

export type Lanes = Readonly<Record<keyof typeof SHARES, Lane>>;

/** One request's place among its caller's others, and its bill. */
export class Admission implements Meter, RequestPlace {
  readonly #lanes: Lanes;
  readonly #until: number;
  readonly #onlyReads: boolean;
  #caller: string | null = null;
  #lane: Lane;
  #hasPlace = false;
  #changingLanes: Promise<void> | null = null;
  #unbilled = 0;
  #holders = 1;

  /** It waits no later than `until`. A request that writes can't be refused half way, so it stays in its lane. */
  constructor(lanes: Lanes, until: number, onlyReads: boolean) {
    this.#lanes = lanes;
    this.#lane = lanes.ordinary;
    this.#until = until;
    this.#onlyReads = onlyReads;
  }

  /** Only once it is known whose the request is, so that nobody can fill another's lane. */
  async begin(caller: string): Promise<void> {
    await this.#enter(caller);
    this.#caller = caller;
  }

  async beforeLongRead(): Promise<void> {
    const caller = this.#caller;
    if (caller === null || !this.#onlyReads || this.#holders === 0) return;
    if (this.#changingLanes) {
      await this.#changingLanes;
      return this.#lane.pace(caller, this.#until);
    }
    this.stepAside();
    this.#lane = this.#lanes.longReads;
    this.#changingLanes = this.#enter(caller);
    await this.#changingLanes;
    // Another of its reads may have failed meanwhile, and ended the request.
    if (this.#holders === 0) this.stepAside();
  }

  charge(kibibytes: number): void {
    this.#unbilled += kibibytes;
    // Small amounts are billed together, as the request ends.
    if (this.#changingLanes || this.#holders === 0) this.#bill();
  }

  stepAside(): void {
    this.#bill();
    if (this.#hasPlace && this.#caller !== null) this.#lane.leave(this.#caller);
    this.#hasPlace = false;
  }

  extend(): void {
    this.#holders++;
  }

  end(): void {
    if (--this.#holders === 0) this.stepAside();
  }

  async #enter(caller: string): Promise<void> {
    await this.#lane.enter(caller, this.#until);
    this.#hasPlace = true;
  }

  #bill(): void {
    if (this.#caller === null || this.#unbilled === 0) return;
    this.#lane.charge(this.#caller, this.#unbilled);
    this.#unbilled = 0;
  }
}
