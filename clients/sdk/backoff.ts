export interface Delays {
  readonly firstMs: number;
  readonly longestMs: number;
}

/** The first delay at step 0, and twice as long at each later step, up to the longest. */
export function doubled({ firstMs, longestMs }: Delays, step: number): number {
  // 2 ** 1024 is Infinity, which would turn a first delay of 0 into NaN.
  return Math.min(longestMs, firstMs * 2 ** Math.min(step, 64));
}

/**
 * How long to wait before a retry, after `earlierFailures` in a row before this one. Jitter takes
 * off up to half, so that clients that failed together don't come back together. The result is
 * never less than `leastMs`, such as a `Retry-After`.
 */
export function backoff(delays: Delays, earlierFailures: number, leastMs?: number | null): number {
  return Math.max(leastMs ?? 0, (doubled(delays, earlierFailures) * (1 + Math.random())) / 2);
}
