import { jobKindOf } from "../contract/job-kind.ts";
import type { Services } from "../contract/services.ts";
import { randomId } from "../ids.ts";
import { describeError } from "../logger.ts";
import type { Item, Key } from "../table/table.ts";
import { UnreadableItem } from "../table/table.ts";
import { MINUTE, SECOND } from "../time.ts";
import { dueAtOf, reschedule } from "./due.ts";

const LONGEST_BACKOFF = 15 * MINUTE;

/**
 * Runs the job under a key, if it is due: the index and the queue may both be out of date.
 * It never throws. A job that fails is logged, is retried with backoff, and answers false.
 */
export async function runJob(
  services: Services,
  key: Key,
  requestId = randomId(services.random),
): Promise<boolean> {
  const kind = jobKindOf(services.features, key);
  const name = kind ? (kind.name?.(key) ?? kind.item.name) : "unknown";
  const startedAt = services.now();
  const line = { kind: "job", name, requestId, key: `${key.pk}/${key.sk}` } as const;
  let item: Item | null = null;
  try {
    item = await services.table.get(key);
    const dueAt = item && dueAtOf(item);
    // Not `startedAt`, since work that was added during the read has made the job due anew.
    if (!item || dueAt === null || dueAt > services.now()) return true;
    // A later release may have written it, so it is kept, and backs off like any job that fails.
    if (!kind)
      throw new UnreadableItem(key, "is due, but is of no kind of job that this release knows");
    const ending = await kind.run(services, item);
    const code = typeof ending === "string" ? ending : undefined;
    services.log({
      ...line,
      code,
      lateMs: Math.max(0, startedAt - dueAt),
      durationMs: services.now() - startedAt,
    });
    return true;
  } catch (error) {
    if (services.stopping?.aborted && error === services.stopping.reason) return true;
    services.log({ ...line, durationMs: services.now() - startedAt, error: describeError(error) });
    // Where even this fails, the job stays due, and the sweep brings it round again.
    if (item) await backOff(services, item).catch(() => {});
    return false;
  }
}

function backOff(services: Services, item: Item): Promise<void> {
  const failures = Number(item.failures ?? 0);
  const delay = Math.min(LONGEST_BACKOFF, SECOND * 2 ** failures);
  return reschedule(services, item, services.now() + delay, failures + 1);
}
