import type { Server } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { FEATURES, idleServices } from "../../app.ts";
import { heartbeat, NODE_OUTAGE_AFTER } from "../../features/clocks/outages.ts";
import { smtpMailer } from "../../features/email/smtp.ts";
import { longPolls } from "../../features/games/projections/long-polls.ts";
import { migrate } from "../../migrations/run.ts";
import { serveTable } from "../../operator/socket/serve-table.ts";
import type { ApiEnv } from "../../platform/contract/operation.ts";
import type { Services } from "../../platform/contract/services.ts";
import { SYSTEM } from "../../platform/contract/services.ts";
import { createApi } from "../../platform/http/api.ts";
import { mountPath } from "../../platform/http/public-path.ts";
import { JobScheduler } from "../../platform/jobs/scheduler.ts";
import type { Logger } from "../../platform/logger.ts";
import { describeError } from "../../platform/logger.ts";
import { createSender } from "../../platform/outbound/sender.ts";
import { readMailSettings } from "../../platform/settings/mail.ts";
import { readSettings } from "../../platform/settings/settings.ts";
import type { Environment } from "../../platform/settings/variables.ts";
import { holdsDatabase, openStorage, readStorageChoice } from "../../platform/table/open.ts";
import type { Table } from "../../platform/table/table.ts";
import { MINUTE, SECOND } from "../../platform/time.ts";
import { createSite } from "../../site/site.ts";
import { urlOf } from "./listener.ts";
import { type LogOutput, standardLog } from "./log-output.ts";
import { type MetricsServer, openMetrics } from "./metrics-server.ts";
import { OpenRequests } from "./open-requests.ts";
import { type MatchemOptions, variablesOf } from "./options.ts";
import { arrivalOf, readTrustedProxies } from "./proxies.ts";
import { StreamServer } from "./stream-server.ts";

/** What the command line and tests know beyond the public options. */
export interface Internals {
  readonly siteFolder?: string | undefined;
  readonly now?: Services["now"];
  readonly dealing?: Services["dealing"];
  /** How long deliveries that are under way may delay a stop. */
  readonly stopGraceMs?: number;
}

export interface OpenMatchem {
  /** The same routes as `app`, for a server that has no others. Mounting wraps every handler, which slows each request. */
  readonly api: Hono<ApiEnv>;
  readonly app: Hono;
  attach(server: Server): void;
  readonly services: Services;
  /** Where the data is, for the operator to read. */
  readonly storageName: string;
  readonly metricsUrl: string | undefined;
  /** Where links lead while there is no `publicUrl`, and the reader's own address isn't known. */
  setOwnUrl(url: string): void;
  /** `drained` resolves when the server has no request left. The storage stays open until then. */
  close(drained?: Promise<void>): Promise<void>;
}

/** Without a Node server, as under `app.request`, there are no bindings. */
type NodeContext = Context<{ Bindings: Partial<HttpBindings> | undefined }>;

/** Throws a `StartError` for anything that the operator can fix. */
export async function openMatchem(
  options: MatchemOptions = {},
  internals: Internals = {},
): Promise<OpenMatchem> {
  const environment = variablesOf(options);
  const output =
    typeof options.log === "function" ? { log: options.log, flush() {} } : standardLog(environment);
  const metrics = await openMetrics(environment, FEATURES);
  return assemble(environment, output, metrics, internals).catch(async (error: unknown) => {
    await metrics?.close();
    throw error;
  });
}

async function assemble(
  environment: Environment,
  output: LogOutput,
  metrics: MetricsServer | null,
  { siteFolder = builtSite(), now = SYSTEM.now, dealing, stopGraceMs = 2 * SECOND }: Internals,
): Promise<OpenMatchem> {
  const log: Logger = (line) => {
    metrics?.count(line);
    output.log(line);
  };
  const proxies = readTrustedProxies(environment);
  const storage = readStorageChoice(environment);
  const given = readSettings(environment, {
    publicUrl: "",
    maxWaitSeconds: 25,
    sharedTable: storage.kind === "dynamodb",
    markCommits: true,
    outageAfterMs: NODE_OUTAGE_AFTER,
  });
  const mailer = readMailSettings(environment) ? smtpMailer(environment, log) : undefined;
  let ownUrl: string | undefined;
  const settings = {
    ...given,
    get publicUrl() {
      return given.publicUrl || (ownUrl ?? "http://localhost");
    },
  };

  const storageName =
    storage.kind === "embedded"
      ? `Data folder: ${storage.folder}${holdsDatabase(storage.folder) ? "" : " (new)"}`
      : `Table: ${storage.name}`;
  const table = await openStorage(storage);
  const parts = { ...SYSTEM, now, dealing, features: FEATURES, table, settings, log };
  await migrate(idleServices(parts), reportProgress()).catch(async (error: unknown) => {
    await table.close();
    throw error;
  });
  const closeSocket =
    storage.kind === "embedded" ? await serveTable(table, storage.folder, log) : null;
  const sender = createSender({ allowed: settings.webhookAllow });
  const streams = new StreamServer(parts);
  const scheduler = new JobScheduler(
    {
      ...parts,
      send: sender.send,
      mailer,
      sockets: streams.sockets,
    },
    heartbeat,
  );
  const { services } = scheduler;
  scheduler.start();
  metrics?.serve(services);
  const expiry = setInterval(() => deleteExpired(table, log), 10 * MINUTE);

  const requests = new OpenRequests();
  const api = createApi(services, {
    around: requests.track,
    arrivalOf(context: NodeContext) {
      const incoming = context.env?.incoming;
      const path = mountPath(context);
      if (!incoming) return { address: "", baseUrl: new URL(context.req.url).origin + path };
      // The socket's own end, and not the Host header, which a caller could point anywhere.
      const { localAddress = "localhost", localPort = 80 } = incoming.socket;
      ownUrl ??= urlOf(localAddress, localPort) + path;
      return arrivalOf(incoming, path, proxies);
    },
  });
  api.route("/", createSite(siteFolder, { log }));

  async function stopJobs(): Promise<void> {
    const stopping = scheduler.stop();
    await Promise.race([stopping, sleep(stopGraceMs, null, { ref: false })]);
    // What still hangs on a receiver is given up now, and is tried again after the next start.
    await sender.close();
    await stopping;
  }

  async function close(drained?: Promise<void>): Promise<void> {
    clearInterval(expiry);
    longPolls(services).close();
    await Promise.all([
      drained ?? requests.finished(),
      streams.stop(),
      stopJobs(),
      metrics?.close(),
    ]);
    // The last requests may have left tasks.
    await scheduler.stop();
    await closeSocket?.();
    await table.close();
    output.flush();
  }
  let closed: Promise<void> | undefined;

  return {
    api,
    app: new Hono().route("/", api),
    attach: (server) => streams.attach(server, services, proxies),
    close: (drained) => (closed ??= close(drained)),
    services,
    storageName,
    metricsUrl: metrics?.url,
    setOwnUrl(url) {
      ownUrl = url;
    },
  };
}

/** A line for each step of an upgrade, and another every two seconds of a long one. */
function reportProgress(): (task: string, items: number) => void {
  let last = { task: "", at: 0 };
  return (task, items) => {
    if (task === last.task && performance.now() - last.at < 2 * SECOND) return;
    process.stderr.write(task === last.task ? `${task}: ${items} items so far.\n` : `${task}.\n`);
    last = { task, at: performance.now() };
  };
}

/** Beside `dist/server.js`. */
function builtSite(): string {
  return fileURLToPath(new URL("site", import.meta.url));
}

function deleteExpired(table: Table, log: Logger): void {
  table
    .deleteExpired?.(Date.now())
    .catch((error: unknown) =>
      log({ kind: "server", name: "expiry", error: describeError(error) }),
    );
}
