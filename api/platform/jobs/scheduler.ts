import type { DueJob } from "../contract/job-kind.ts";
import type { Host, Services } from "../contract/services.ts";
import { createServices } from "../contract/services.ts";
import type { LogLine } from "../logger.ts";
import { describeError } from "../logger.ts";
import { settleAll } from "../settle-all.ts";
import { SECOND } from "../time.ts";
import { runJob } from "./run.ts";
import { jobName, Runners } from "./runners.ts";
import { dueJobs } from "./sweep.ts";

const SWEEP_EVERY = SECOND;

/** Timers are set only for jobs due before the sweep after next, so that few exist at once. */
const TIMER_HORIZON = 2 * SWEEP_EVERY;

/** Runs jobs and tasks in a long-lived process, by timers and a sweep of the due index. */
export class JobScheduler {
  readonly services: Services;
  readonly #runners: Runners;
  readonly #atSweep: (services: Services) => Promise<unknown>;
  readonly #timers = new Map<string, NodeJS.Timeout>();
  readonly #tasks = new Set<Promise<void>>();
  #sweepTimer: NodeJS.Timeout | undefined;
  readonly #stopping = new AbortController();

  /** `atSweep` is called beside each sweep, and its failure holds up no job. */
  constructor(
    host: Omit<Host, "wake" | "afterResponse">,
    atSweep: (services: Services) => Promise<unknown>,
  ) {
    this.#atSweep = atSweep;
    this.services = createServices({
      ...host,
      stopping: this.#stopping.signal,
      wake: async (job) => this.#wake(job),
      afterResponse: ({ line, run }) => this.#track(line, () => host.pause().then(run)),
    });
    this.#runners = new Runners(host.features, (key) => runJob(this.services, key));
  }

  start(): void {
    this.#track({ kind: "job", name: "sweep" }, async () => {
      try {
        await settleAll([this.#wakeDueJobs(), this.#atSweep(this.services)]);
      } finally {
        if (!this.#stopping.signal.aborted)
          this.#sweepTimer = setTimeout(() => this.start(), SWEEP_EVERY);
      }
    });
  }

  /** Jobs that haven't begun, and long ones that are interrupted, stay due in the table, for the next start. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    clearTimeout(this.#sweepTimer);
    for (const timer of this.#timers.values()) clearTimeout(timer);
    await this.#runners.stop();
    while (this.#tasks.size > 0) await Promise.all(this.#tasks);
  }

  async #wakeDueJobs(): Promise<void> {
    for (const job of await dueJobs(this.services, this.services.now() + SWEEP_EVERY))
      this.#wake(job);
  }

  #wake({ key, dueAt }: DueJob): void {
    const wait = dueAt - this.services.now();
    if (this.#stopping.signal.aborted || wait > TIMER_HORIZON) return;
    if (wait <= 0) {
      this.#runners.add(key);
      return;
    }
    const name = jobName(key);
    clearTimeout(this.#timers.get(name));
    const fire = (): void => {
      this.#timers.delete(name);
      // A timer can fire a moment early.
      this.#wake({ key, dueAt });
    };
    this.#timers.set(name, setTimeout(fire, wait));
  }

  #track(line: LogLine, work: () => Promise<void>): void {
    const task = work()
      .catch((error: unknown) => this.services.log({ ...line, error: describeError(error) }))
      .finally(() => this.#tasks.delete(task));
    this.#tasks.add(task);
  }
}
