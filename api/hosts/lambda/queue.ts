import type { DueJob } from "../../platform/contract/job-kind.ts";
import type { Host } from "../../platform/contract/services.ts";
import { describeError } from "../../platform/logger.ts";
import type { Key } from "../../platform/table/table.ts";
import { keyOf } from "../../platform/table/table.ts";
import { SECOND } from "../../platform/time.ts";

/** The most messages in one call, and the longest delay, that SQS takes. */
export const BATCH = 10;
const LONGEST_DELAY_SECONDS = 900;

export interface Outgoing {
  readonly body: string;
  readonly delaySeconds: number;
}

/** The queue that wakes jobs. It holds no state: a lost message only leaves a job to the sweep. */
export interface JobQueue {
  /** Up to a batch. It throws unless every message was accepted. */
  send(messages: readonly Outgoing[]): Promise<void>;
  /** Takes up to a batch of messages off the queue for good, waiting a second for the first. */
  take(): Promise<string[]>;
}

/** Null for a message that we didn't write. */
export function keyIn(body: string): Key | null {
  try {
    const message = JSON.parse(body);
    // A message that was queued before an update is the bare key.
    const { pk, sk } = message.job ?? message;
    return typeof pk === "string" && typeof sk === "string" ? { pk, sk } : null;
  } catch {
    return null;
  }
}

/** Sends a message for each job that is due soon enough, to arrive when it is. It never fails. */
export async function wakeJobs(
  { now, log }: Pick<Host, "now" | "log">,
  queue: JobQueue,
  jobs: readonly DueJob[],
): Promise<void> {
  const messages = jobs
    .map(({ key, dueAt }) => ({
      // Release 0.1.0 would take any due account for a deleted one, and it ignores this form.
      body: JSON.stringify({ job: keyOf(key) }),
      delaySeconds: Math.max(0, Math.ceil((dueAt - now()) / SECOND)),
    }))
    .filter(({ delaySeconds }) => delaySeconds <= LONGEST_DELAY_SECONDS);
  if (messages.length === 0) return;
  await queue
    .send(messages)
    .catch((error: unknown) => log({ kind: "server", name: "wake", error: describeError(error) }));
}
