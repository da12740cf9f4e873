import type { Feature } from "../feature.ts";
import type { LogLine, Metrics } from "../platform/logger.ts";

/** What a log line counts on either host, beside the request itself. */
export function metricsOf(features: readonly Feature[], line: LogLine): Metrics {
  const { kind, status, lateMs, error } = line;
  if (status === 429) return { RateLimited: 1 };
  if (error && kind !== "request") return { FailedJobs: 1 };
  const own: Metrics = lateMs === undefined ? {} : { JobLateness: lateMs };
  return Object.assign({}, own, ...features.map((feature) => feature.metrics?.(line)));
}
