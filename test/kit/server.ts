import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { seededRandom } from "../../api/hosts/in-process.ts";
import { startServer } from "../../api/hosts/node/server.ts";
import { forThisTest, scratchFolder } from "./cleanup.ts";
import { Client } from "./client.ts";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
export const SITE = fileURLToPath(new URL("../../dist/site", import.meta.url));

async function withDefaults(environment) {
  return {
    PORT: "0",
    MATCHEM_WEBHOOK_ALLOW: "127.0.0.1",
    MATCHEM_RATE_LIMITS: "off",
    ...environment,
    MATCHEM_DATA_DIR: environment.MATCHEM_DATA_DIR ?? (await scratchFolder()),
  };
}

/** The same cards in every run, so that no test fails by a rare deal. `DEALS=anything` tries others. */
export function sameDeals() {
  return seededRandom(process.env.DEALS ?? "deals");
}

/** The real Node server in this process, until the running test ends. */
export async function startTestServer(given = {}, siteFolder?: string, timing = {}) {
  const environment = await withDefaults(given);
  const log = [];
  const server = await forThisTest(
    startServer(environment, (line) => log.push(line), siteFolder, {
      dealing: sameDeals(),
      ...timing,
    }),
  );
  return { ...server, environment, log, api: new Client(server.url) };
}

/** `matchem serve` as built, in a process of its own, which ends with the running test. */
export async function launchServer(
  given = {},
  [program, ...args] = [process.execPath, CLI, "serve"],
) {
  const environment = await withDefaults(given);
  const child = spawn(program, args, {
    env: { ...process.env, ...environment },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const exited = once(child, "close").then(([code]) => code);
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => void (await stop("SIGKILL")));
  return { child, environment, output, exited, stop };
}

/** The same, once it answers. */
export async function spawnServer(given = {}, command?: string[]) {
  const launched = await launchServer(given, command);
  const url = await new Promise<string>((resolve, reject) => {
    launched.child.stdout.on("data", function look() {
      const [, address] = /listening on (\S+)\n/.exec(launched.output.stdout) ?? [];
      if (!address) return;
      launched.child.stdout.off("data", look);
      resolve(address);
    });
    launched.exited.then(() => reject(new Error(`It didn't start: ${launched.output.stderr}`)));
  });
  return { ...launched, url, api: new Client(url) };
}
