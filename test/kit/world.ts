import { onTestFinished } from "vitest";
import { FEATURES } from "../../api/app.ts";
import { inProcessHost, seededRandom } from "../../api/hosts/in-process.ts";
import { migrate } from "../../api/migrations/run.ts";
import { createServices } from "../../api/platform/contract/services.ts";
import { createApi } from "../../api/platform/http/api.ts";
import { createSender } from "../../api/platform/outbound/sender.ts";
import { readSettings } from "../../api/platform/settings/settings.ts";
import type { Table } from "../../api/platform/table/table.ts";
import { Client } from "./client.ts";
import { type Adapter, openTable } from "./tables.ts";

export const START = Date.parse("2030-01-01T12:00:00Z");
export const PUBLIC_URL = "https://cards.example.com";

/**
 * The real API in process, on a real table, with a manual clock and the same deals for the same seed.
 * Nothing happens in the background: `settle` reacts to commits and runs what is due.
 */
export async function createWorld(
  storage: Adapter | Table = "embedded",
  environment = {},
  seed = "world",
  features = FEATURES,
) {
  const table = typeof storage === "string" ? await openTable(storage) : storage;
  const settings = readSettings(
    { MATCHEM_WEBHOOK_ALLOW: "127.0.0.1", MATCHEM_RATE_LIMITS: "off", ...environment },
    { publicUrl: PUBLIC_URL, maxWaitSeconds: 25, sharedTable: false, markCommits: false },
  );
  const log = [];
  const { send, close } = createSender({ allowed: settings.webhookAllow });
  onTestFinished(close);
  const parts = { features, table, settings, send, random: seededRandom(seed) };
  const host = inProcessHost({ ...parts, log: (line) => log.push(line) }, START);

  // A table that a test brings may hold a release's data, which the test upgrades when it chooses.
  if (typeof storage === "string")
    await migrate({ ...host.services, random: seededRandom("start") }, () => {});

  function withClients(services) {
    const app = createApi(services, { arrivalOf: ({ env }) => env });
    const from = (address) => new Client((path, init) => app.request(path, init, { address }));
    return { services, app, from, api: from("192.0.2.1") };
  }

  return {
    ...host,
    ...withClients(host.services),
    table,
    log,
    /** Another process on the same table, which has nothing cached. */
    newProcess: (changes = {}) => withClients(createServices({ ...host.services, ...changes })),
    settle: () => host.pass(0),
  };
}
