import { heartbeat } from "../../features/clocks/outages.ts";
import { scheduleMigrations } from "../../migrations/run.ts";
import type { DueJob } from "../../platform/contract/job-kind.ts";
import { dueJobs } from "../../platform/jobs/sweep.ts";
import { planSweep } from "../../platform/jobs/sweep-plan.ts";
import { describeError } from "../../platform/logger.ts";
import { SECOND } from "../../platform/time.ts";
import type { LambdaServices } from "./host.ts";
import type { Invocation } from "./invocation-jobs.ts";
import { InvocationJobs } from "./invocation-jobs.ts";
import { BATCH, wakeJobs } from "./queue.ts";

/** So that one sweep is over before the next begins. */
const SWEEP_LASTS = 50 * SECOND;

/** Runs the internal jobs that are due, and queues the outbound ones. */
export async function sweep(
  services: LambdaServices,
  { requestId, lastStart }: Invocation,
): Promise<void> {
  const startedAt = services.now();
  const until = Math.min(lastStart, startedAt + SWEEP_LASTS);
  // Neither may keep the jobs from running.
  for (const chore of [scheduleMigrations, heartbeat])
    await chore(services).catch((error: unknown) =>
      services.log({ kind: "job", name: "sweep", requestId, error: describeError(error) }),
    );
  const { clocks, bookkeeping, outbound, overdue } = planSweep(
    services.features,
    await dueJobs(services, startedAt),
    startedAt,
  );
  const inParts = async (
    all: readonly DueJob[],
    size: number,
    work: (part: readonly DueJob[]) => Promise<void>,
  ): Promise<void> => {
    for (let next = 0; next < all.length && services.now() <= until; next += size)
      await work(all.slice(next, next + size));
  };
  const run = (all: readonly DueJob[]): Promise<void> => {
    const jobs = new InvocationJobs(services, { requestId, lastStart: until });
    // The runners' queue holds only so many.
    return inParts(all, 500, (part) => {
      for (const { key } of part) jobs.add(key);
      return jobs.finished();
    });
  };
  await Promise.all([
    run(clocks),
    run(bookkeeping),
    inParts(outbound, BATCH, (part) => wakeJobs(services, services.queue, part)),
  ]);
  services.log(
    { kind: "job", name: "sweep", requestId, durationMs: services.now() - startedAt },
    { OverdueJobs: overdue },
  );
}
