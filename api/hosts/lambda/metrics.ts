import type { Feature } from "../../feature.ts";
import type { Logger, LogLine, Metrics } from "../../platform/logger.ts";
import { logFields } from "../../platform/logger.ts";
import { metricsOf } from "../line-metrics.ts";

/** A logger that can be given figures which the line itself doesn't hold. */
export type MetricLogger = Logger & ((line: LogLine, measured: Metrics) => void);

/**
 * CloudWatch's embedded format: the metrics ride on the log line, and cost no call. Each series is
 * billed, so none has a dimension, and `only` may name the few to publish.
 * The others stay plain fields.
 */
export function metricLogger(
  features: readonly Feature[],
  namespace: string,
  write: (text: string) => void,
  only?: readonly string[],
): MetricLogger {
  return (line: LogLine, measured: Metrics = {}) => {
    const now = Date.now();
    const metrics = { ...metricsOf(features, line), ...measured };
    const published = Object.keys(metrics).filter((name) => only?.includes(name) ?? true);
    const declared = published.map((Name) => ({
      Name,
      Unit: Name === "JobLateness" ? "Milliseconds" : "Count",
    }));
    const directive = { Namespace: namespace, Dimensions: [[]], Metrics: declared };
    const _aws =
      declared.length > 0 ? { Timestamp: now, CloudWatchMetrics: [directive] } : undefined;
    write(`${JSON.stringify({ ...logFields(line, now), ...metrics, _aws })}\n`);
  };
}
