import { hash } from "node:crypto";
import { NO_SOCKETS, streamUrlAt } from "../features/live/sockets.ts";
import type { Host, Services, Task } from "../platform/contract/services.ts";
import { createServices, SYSTEM } from "../platform/contract/services.ts";
import type { Random } from "../platform/ids.ts";
import { runJob } from "../platform/jobs/run.ts";
import { dueJobs } from "../platform/jobs/sweep.ts";

/** The same bytes for the same seed. */
export function seededRandom(seed: string): Random {
  let draws = 0;
  return (bytes) => hash("sha512", `${seed} ${draws++}`, "buffer").subarray(0, bytes);
}

export interface InProcessHost {
  readonly services: Services;
  readonly clock: { now: number };
  /** What requests have left to be done after their answers. */
  readonly tasks: Task[];
  runTasks(): Promise<void>;
  /** Moves the clock, and runs every task and job on the way, each job at its own time. */
  pass(milliseconds: number): Promise<void>;
}

const MOST_ROUNDS = 5000;

/** A host with a manual clock, where nothing runs in the background. For examples and tests. */
export function inProcessHost(
  parts: Pick<Host, "features" | "table" | "settings" | "random" | "send" | "mailer" | "log">,
  start: number,
): InProcessHost {
  const clock = { now: start };
  const tasks: Task[] = [];
  const services = createServices({
    ...SYSTEM,
    sockets: { ...NO_SOCKETS, url: streamUrlAt },
    ...parts,
    now: () => clock.now,
    checkIdle: async () => true,
    wake: async () => {},
    afterResponse: (task) => tasks.push(task),
  });

  async function runTasks(): Promise<void> {
    for (let task = tasks.shift(); task; task = tasks.shift()) await task.run();
  }

  async function pass(milliseconds: number): Promise<void> {
    const end = clock.now + milliseconds;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      await runTasks();
      const jobs = await dueJobs(services, end);
      clock.now = Math.max(clock.now, jobs[0]?.dueAt ?? end);
      if (jobs.length === 0) return;
      for (const { key, dueAt } of jobs) if (dueAt <= clock.now) await runJob(services, key);
    }
    throw new Error("A job stays due, however often it is run.");
  }

  return { services, clock, tasks, runTasks, pass };
}
