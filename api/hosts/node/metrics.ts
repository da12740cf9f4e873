import type { Registry } from "prom-client";
import type { Feature } from "../../feature.ts";
import type { Services } from "../../platform/contract/services.ts";
import { dueJobs } from "../../platform/jobs/sweep.ts";
import { planSweep } from "../../platform/jobs/sweep-plan.ts";
import type { Logger } from "../../platform/logger.ts";
import { SECOND } from "../../platform/time.ts";
import { metricsOf } from "../line-metrics.ts";

/** By their names on AWS's dashboard. */
const COUNTS = {
  Moves: { name: "matchem_moves_total", help: "Move requests answered with 200." },
  RateLimited: { name: "matchem_rate_limited_total", help: "Requests over a rate or a quota." },
  Deliveries: { name: "matchem_deliveries_total", help: "Webhook attempts that succeeded." },
  FailedDeliveries: {
    name: "matchem_failed_deliveries_total",
    help: "Webhook attempts that a receiver failed or refused.",
  },
  FailedJobs: {
    name: "matchem_failed_jobs_total",
    help: "Background work that ended in an error of the server's own.",
  },
};

export interface ServerMetrics {
  /** Counts what a log line tells of. */
  readonly count: Logger;
  /** The registry, with the figures that are read from the table brought up to date. */
  gather(services: Services): Promise<Registry>;
}

/** The only labels of our own are a declared operation and a status, so no caller can add a series. */
export async function createMetrics(features: readonly Feature[]): Promise<ServerMetrics> {
  const { Counter, Gauge, Histogram, Registry, collectDefaultMetrics } = await import(
    "prom-client"
  );
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const counters = new Map(
    Object.entries(COUNTS).map(([key, count]) => [key, new Counter({ ...count, registers })]),
  );
  const requests = new Counter({
    name: "matchem_requests_total",
    help: "Requests that were answered.",
    labelNames: ["operation", "status"],
    registers,
  });
  const durations = new Histogram({
    name: "matchem_request_duration_seconds",
    help: "From a request's arrival to its answer.",
    labelNames: ["operation"],
    buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30],
    registers,
  });
  const lateness = new Histogram({
    name: "matchem_job_lateness_seconds",
    help: "From a job's due time to its start.",
    buckets: [0.01, 0.1, 0.5, 1, 2.5, 10, 60, 300],
    registers,
  });
  const waiting = new Gauge({
    name: "matchem_waiting_jobs",
    help: "Jobs that are due and not yet done.",
    registers,
  });
  const overdue = new Gauge({
    name: "matchem_overdue_jobs",
    help: "Jobs over five minutes late, but for those behind a slow receiver.",
    registers,
  });

  return {
    count(line) {
      const { kind, name: operation, status, durationMs = 0 } = line;
      if (kind === "request" && status !== undefined) {
        requests.inc({ operation, status });
        // The wall clock may have been set back meanwhile.
        durations.observe({ operation }, Math.max(0, durationMs) / SECOND);
      }
      for (const [key, value] of Object.entries(metricsOf(features, line))) {
        if (key === "JobLateness") lateness.observe(value / SECOND);
        else counters.get(key)?.inc(value);
      }
    },
    async gather(services) {
      const now = services.now();
      const due = await dueJobs(services, now).catch(() => null);
      if (due) {
        waiting.set(due.length);
        overdue.set(planSweep(features, due, now).overdue);
      } else {
        // The other figures are wanted most while the storage fails.
        for (const gauge of [waiting, overdue]) gauge.remove();
      }
      return register;
    },
  };
}
