import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import type { Feature } from "../../feature.ts";
import type { Services } from "../../platform/contract/services.ts";
import type { Logger } from "../../platform/logger.ts";
import { SERVER_VARIABLES } from "../../platform/settings/names.ts";
import type { Environment } from "../../platform/settings/variables.ts";
import { readVariable } from "../../platform/settings/variables.ts";
import { listen, PORT } from "./listener.ts";
import { createMetrics } from "./metrics.ts";

export interface MetricsServer {
  readonly url: string;
  readonly count: Logger;
  /** Until then, as during an upgrade of the data, it answers 503. */
  serve(services: Services): void;
  close(): Promise<void>;
}

/** Prometheus's `/metrics`, on loopback whatever `HOST` is. Null unless it is given a port. */
export async function openMetrics(
  environment: Environment,
  features: readonly Feature[],
): Promise<MetricsServer | null> {
  const variable = SERVER_VARIABLES.metricsPort;
  const port = readVariable(environment, variable, PORT);
  if (port === undefined) return null;
  const { count, gather } = await createMetrics(features);
  let running: Services | undefined;
  const app = new Hono().get("/metrics", async (context) => {
    if (!running) return context.text("The server is starting.", 503);
    const registry = await gather(running);
    return context.body(await registry.metrics(), 200, { "Content-Type": registry.contentType });
  });
  const { server, url, drain } = await listen("127.0.0.1", port, variable);
  // An app that embeds the server keeps its own `Request` and `Response`.
  server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  return {
    url: `${url}/metrics`,
    count,
    serve(services) {
      running = services;
    },
    close: drain,
  };
}
