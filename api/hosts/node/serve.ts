import { setFlagsFromString } from "node:v8";
import type { Environment } from "../../platform/settings/variables.ts";
import { startServer } from "./server.ts";

/** Runs the server until SIGINT or SIGTERM, and resolves once it has stopped cleanly. */
export async function serve(environment: Environment, siteFolder: string): Promise<void> {
  // The database holds hidden cards and secrets, and its folder may have been made by someone else.
  process.umask(0o077);
  // Where memory is plenty, V8 lets the heap grow to four times what is alive before it collects.
  setFlagsFromString("--heap-growing-percent=100");
  // npm passes a terminal's Ctrl-C on, so the signal may come twice, and the listeners stay.
  const signalled = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  const server = await startServer(environment, undefined, siteFolder);
  if (server.metricsUrl) process.stdout.write(`Metrics are at ${server.metricsUrl}\n`);
  process.stdout.write(`${server.storageName}. MATCH'EM is listening on ${server.url}\n`);
  await signalled;
  await server.stop();
}
