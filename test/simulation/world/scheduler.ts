import { SECOND } from "../../../api/platform/time.ts";

export interface Timer {
  readonly at: number;
  run: (() => void) | null;
}

/** What the clock must know to skip the time in which polling would find nothing. */
export interface Idleness {
  /** When a poll may next find something to do. */
  until(): number;
  /** Leaves the traces that the polls up to this time would have left. */
  skippedTo(time: number): void;
}

const SETTLED = Promise.resolve();

/** The latest is first, and of two at one time, the newer. */
function insert(timers: Timer[], timer: Timer): Timer {
  let place = timers.length;
  for (; place > 0 && timers[place - 1].at <= timer.at; place--) timers[place] = timers[place - 1];
  timers[place] = timer;
  return timer;
}

function soonest(timers: Timer[]): number {
  while (timers.at(-1)?.run === null) timers.pop();
  return timers.at(-1)?.at ?? Number.POSITIVE_INFINITY;
}

/** The fake clock. It runs one waiting step at a time, and lets that step's promises settle. */
export class Scheduler {
  now = Date.parse("2026-01-01T12:00:00.000Z");
  steps = 0;
  idleness: Idleness;
  readonly #timers: Timer[] = [];
  readonly #polls: Timer[] = [];
  #waiter: { until: number; resolve(): void } | null = null;

  after(ms: number, run: () => void): Timer {
    return insert(this.#timers, { at: this.now + Math.ceil(ms), run });
  }

  /** A timer that is put off while nothing else happens, so that an idle week costs one round of polls. */
  poll(ms: number, run: () => void): Timer {
    return insert(this.#polls, { at: this.now + Math.ceil(ms), run });
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.after(ms, resolve));
  }

  /** Resolves once nothing is under way, and no work falls due within this span. */
  settle(ms: number): Promise<void> {
    return new Promise((resolve) => {
      this.#waiter = { until: this.now + ms, resolve };
    });
  }

  /** As if every machine were suspended: what fell due meanwhile runs late. */
  skipTo(time: number): void {
    this.now = Math.max(this.now, time);
  }

  /** Runs until `main` has ended, and answers false if it takes too many steps. What still waits is dropped. */
  run(main: () => Promise<void>, mostSteps: number): Promise<boolean> {
    return new Promise((resolve, reject) => {
      let ended = false;
      main()
        .finally(() => {
          ended = true;
        })
        .then(() => resolve(true), reject);
      // A tick that a microtask asks for runs once no microtask is left.
      const whenSettled = () => process.nextTick(step);
      const step = () => {
        if (ended) return;
        const next = ++this.steps <= mostSteps && this.#next();
        if (!next) return resolve(false);
        try {
          next();
        } catch (error) {
          return reject(error);
        }
        SETTLED.then(whenSettled);
      };
      SETTLED.then(whenSettled);
    });
  }

  #next(): (() => void) | undefined {
    const [timerAt, pollAt] = [soonest(this.#timers), soonest(this.#polls)];
    const waiter = this.#timers.length === 0 && this.#waiter;
    if (waiter && this.idleness.until() > waiter.until) {
      this.#waiter = null;
      return waiter.resolve;
    }
    if (pollAt < timerAt) {
      const busyAt = Math.min(timerAt, this.idleness.until());
      if (busyAt > Math.max(this.now, pollAt) + SECOND && Number.isFinite(busyAt)) {
        this.idleness.skippedTo(busyAt);
        this.now = busyAt;
      }
    }
    const timer = (pollAt < timerAt ? this.#polls : this.#timers).pop();
    if (timer) this.skipTo(timer.at);
    return timer?.run;
  }
}
