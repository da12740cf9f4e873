import type { Random } from "../../../platform/ids.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../platform/time.ts";

/** The pauses between attempts, as Standard Webhooks suggests them. */
export const RETRY_DELAYS: readonly number[] = [
  5 * SECOND,
  5 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  5 * HOUR,
  10 * HOUR,
  14 * HOUR,
  20 * HOUR,
  24 * HOUR,
];

export const RETRIES_TAKE = RETRY_DELAYS.reduce((sum, delay) => sum + delay);

const JITTER = 0.1;
const LONGEST_RETRY_AFTER = DAY;

/** When to try again after the attempt of this step has failed. Null after the last. */
export function retryTime(
  step: number,
  retryAfter: string | null,
  now: number,
  random: Random,
): number | null {
  const delay = RETRY_DELAYS[step];
  if (delay === undefined) return null;
  const jitter = (random(2).readUInt16BE() / 0x10000) * JITTER;
  return now + Math.max(Math.round(delay * (1 + jitter)), askedDelay(retryAfter, now));
}

/** How long a receiver has asked to be left alone. */
export function askedDelay(retryAfter: string | null, now: number): number {
  if (retryAfter === null) return 0;
  const asked = /^\d+(\.\d+)?$/.test(retryAfter)
    ? Number(retryAfter) * SECOND
    : Date.parse(retryAfter) - now;
  return Number.isNaN(asked) ? 0 : Math.min(Math.ceil(asked), LONGEST_RETRY_AFTER);
}
