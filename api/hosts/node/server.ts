import { randomUUID } from "node:crypto";
import { getRequestListener } from "@hono/node-server";
import type { Services } from "../../platform/contract/services.ts";
import type { Logger } from "../../platform/logger.ts";
import { invalid } from "../../platform/problem.ts";
import type { Environment } from "../../platform/settings/variables.ts";
import { readVariable } from "../../platform/settings/variables.ts";
import { noSuchPage } from "../../site/site.ts";
import { listen, PORT } from "./listener.ts";
import { type Internals, openMatchem } from "./matchem.ts";

export interface RunningServer {
  readonly url: string;
  readonly services: Services;
  readonly storageName: string;
  readonly metricsUrl: string | undefined;
  stop(): Promise<void>;
}

/** `createMatchem`'s app on a port of its own. Throws a `StartError` for anything that the operator can fix. */
export async function startServer(
  environment: Environment,
  log?: Logger,
  siteFolder?: string,
  timing: Omit<Internals, "siteFolder"> = {},
): Promise<RunningServer> {
  const port = readVariable(environment, "PORT", PORT) ?? 8787;
  const host = environment.HOST?.trim() || "127.0.0.1";
  const matchem = await openMatchem({ environment, log }, { siteFolder, ...timing });
  const { api: app, services, storageName, metricsUrl } = matchem;
  const { server, url, drain } = await listen(host, port).catch(async (error: unknown) => {
    await matchem.close();
    throw error;
  });
  matchem.setOwnUrl(url);
  matchem.attach(server);
  app.route("/", noSuchPage(services));
  // Some health checkers speak HTTP/1.0, which names no host.
  server.on(
    "request",
    getRequestListener(app.fetch, { hostname: "localhost", errorHandler: unreadable }),
  );

  let stopped: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopped ??= matchem.close(drain()));
  return { url, services, storageName, metricsUrl, stop };
}

/** For a request that the adapter can't make a URL of, and so never reaches the app. */
function unreadable(): Response {
  const { body, type } = invalid({
    pointer: "/Host",
    detail: "Send a valid Host header and path.",
  });
  const headers = { "Content-Type": "application/problem+json", "X-Request-Id": randomUUID() };
  return new Response(JSON.stringify(body), { status: type.status, headers });
}
