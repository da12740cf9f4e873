import type { Services } from "../contract/services.ts";
import { itemKind } from "../items/item-kind.ts";
import type { Problem } from "../problem.ts";
import { PROBLEMS, retryLater } from "../problem.ts";
import { TTL_ATTRIBUTE } from "../table/definition.ts";
import type { Key } from "../table/table.ts";
import { DAY, inSeconds } from "../time.ts";

/** A count of what one subject did on one UTC day. */
export const quotaCounters = itemKind<never>()({
  name: "quota",
  pk: "quota#{subject}",
  sk: "{counter}#{day}",
  patterns: { subject: ".*", counter: "\\w+", day: "\\d+" },
});

/** A daily limit on something that is stored or sent. */
export interface Quota {
  /** Part of the stored counter's key. */
  readonly name: string;
  readonly limit: number;
  /** What is counted, as the refusal words it. */
  readonly of: string;
}

/** One thing that counts against a quota. */
export interface Charge {
  readonly quota: Quota;
  readonly subject: string;
  /** How many more than the quota's limit this subject may have today. */
  readonly bonus?: number;
  /** What the refusal advises. */
  readonly advice?: string;
}

type Counter = Pick<Quota, "name">;

function counterKey({ name }: Counter, subject: string, now: number): Key {
  return quotaCounters.key({ subject, counter: name, day: String(Math.floor(now / DAY)) });
}

/** Adds to today's count of something that `subject` did, and answers the new count. */
export async function count(
  { table, now, settings }: Services,
  counter: Counter,
  subject: string,
  amount: number,
): Promise<number> {
  if (!settings.rateLimits) return 0;
  const expiry = inSeconds((Math.floor(now() / DAY) + 2) * DAY);
  return table.add(counterKey(counter, subject, now()), amount, {
    format: quotaCounters.format,
    [TTL_ATTRIBUTE]: expiry,
  });
}

export async function counted(
  { table, now, settings }: Services,
  counter: Counter,
  subject: string,
): Promise<number> {
  if (!settings.rateLimits) return 0;
  return Number((await table.get(counterKey(counter, subject, now())))?.count ?? 0);
}

function overQuota({ now }: Services, { quota, advice = "" }: Charge): Problem {
  return retryLater(
    PROBLEMS.rate_limited,
    `A day allows ${quota.limit} ${quota.of}. The count starts again at midnight UTC. ${advice}`.trim(),
    inSeconds(DAY - (now() % DAY)),
  );
}

/**
 * Counts the charges and then does the work, or throws `rate_limited`. They are counted first so that
 * requests which arrive together can't all pass, and are taken back where the work throws or answers null.
 */
export async function spendOn<Result>(
  services: Services,
  charges: readonly Charge[],
  work: () => Promise<Result>,
): Promise<Result> {
  let refundable: Charge[] = [];
  try {
    for (const charge of charges) {
      const { quota, subject, bonus = 0 } = charge;
      const used = await count(services, quota, subject, 1);
      refundable.push(charge);
      if (used > quota.limit + bonus) throw overQuota(services, charge);
    }
    const result = await work();
    if (result !== null) refundable = [];
    return result;
  } finally {
    for (const { quota, subject } of refundable)
      await count(services, quota, subject, -1).catch(() => {});
  }
}

/** For what counts whether or not it succeeds, such as a try at signing in. */
export function spend(services: Services, quota: Quota, subject: string): Promise<void> {
  return spendOn(services, [{ quota, subject }], async () => {});
}
