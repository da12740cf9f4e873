import type { Feature } from "../../feature.ts";
import type { DueJob } from "../contract/job-kind.ts";
import { isClock, outboundOf } from "../contract/job-kind.ts";
import { MINUTE } from "../time.ts";
import { RUNNERS } from "./runners.ts";

/** Several sweeps have met such a job, and it still hasn't run. */
const OVERDUE_AFTER = 5 * MINUTE;

/** One destination's backlog must not fill the queue anew at each sweep. */
const QUEUED_PER_DESTINATION = 50;

export interface SweepPlan {
  /** These two wait on nobody else, so the sweep runs them itself, side by side, where no backlog can delay them. */
  readonly clocks: readonly DueJob[];
  readonly bookkeeping: readonly DueJob[];
  readonly outbound: readonly DueJob[];
  /** Jobs that are late by the server's own fault, and not behind a slow destination. */
  readonly overdue: number;
}

export function planSweep(
  features: readonly Feature[],
  jobs: readonly DueJob[],
  now: number,
): SweepPlan {
  const internal: DueJob[] = [];
  const byDestination = new Map<string, DueJob[]>();
  for (const job of jobs) {
    const destination = outboundOf(features, job.key)?.destination;
    const group = destination === undefined ? internal : (byDestination.get(destination) ?? []);
    if (destination !== undefined) byDestination.set(destination, group);
    group.push(job);
  }
  const backlogs = [...byDestination.values()];
  const unblocked = backlogs.filter(({ length }) => length <= RUNNERS.perDestination).flat();
  return {
    clocks: internal.filter(({ key }) => isClock(features, key)),
    bookkeeping: internal.filter(({ key }) => !isClock(features, key)),
    outbound: backlogs.flatMap((backlog) => backlog.slice(0, QUEUED_PER_DESTINATION)),
    overdue: [...internal, ...unblocked].filter(({ dueAt }) => dueAt < now - OVERDUE_AFTER).length,
  };
}
