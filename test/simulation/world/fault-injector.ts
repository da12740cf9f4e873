import { Scheduler } from "./scheduler.ts";
import { SimulationRng } from "./simulation-rng.ts";

/** Each fault, and its highest probability at each point where it can occur. */
export const FAULTS = {
  "call fails": 0.05,
  "call is slow": 0.02,
  "write lands, but reports failure": 0.08,
  "write lands, and the SDK repeats it": 0.15,
  "write reports failure, and lands later": 0.03,
  "table throttles": 0.004,
  "worker dies": 0.008,
  "power fails": 0.004,
  "index is stale": 0.5,
  "stream record is doubled": 0.3,
  "stream record is overtaken": 0.4,
  "queue message is lost": 0.4,
  "queue message is doubled": 0.2,
  "receiver fails": 0.3,
  "receiver hangs": 0.05,
  "frame is lost": 0.4,
  "frame is doubled": 0.3,
  "frame is late": 0.4,
  "socket is cut": 0.05,
  "answer to the client is lost": 0.1,
  "request is sent twice at once": 0.2,
} as const;

export const SLOWEST_CALL = 3000;

export type Fault = keyof typeof FAULTS;
export type Tally = Record<string, number>;

/** Decides when faults occur in one run, and holds the run's fake clock and generator. */
export class FaultInjector {
  readonly clock = new Scheduler();
  readonly rng: SimulationRng;
  readonly tally: Tally = {};
  enabled = false;
  readonly #rates = new Map<string, number>();

  constructor(seed: number, needs: readonly string[] = []) {
    this.rng = new SimulationRng([seed, seed, seed]);
    // Each run leaves about half the faults out, so that common ones don't hide what rare ones lead to.
    for (const [fault, most] of Object.entries(FAULTS)) {
      const drawn = this.rng.happens(0.5) ? 0 : most * this.rng.fraction();
      this.#rates.set(fault, needs.includes(fault) ? most : drawn);
    }
  }

  injects(fault: Fault): boolean {
    const rate = this.enabled ? this.#rates.get(fault) : 0;
    const injected = rate > 0 && this.rng.happens(rate);
    if (injected) this.count(fault);
    return injected;
  }

  count(what: string, times = 1): void {
    this.tally[what] = (this.tally[what] ?? 0) + times;
  }

  /** The time of one network hop. */
  latency(): number {
    return this.rng.between(1, this.injects("call is slow") ? SLOWEST_CALL : 12);
  }

  networkDelay(): Promise<void> {
    return this.clock.sleep(this.latency());
  }
}
