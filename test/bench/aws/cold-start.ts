import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import * as esbuild from "esbuild";
import { startServer } from "../../../api/hosts/node/server.ts";
import { BUNDLING } from "../../../scripts/build/lambda.ts";
import { runtimeVariables } from "../../infra/kit/function.ts";
import { gatewayEvent } from "../../infra/kit/gateway-event.ts";
import { startDynalite } from "../../kit/dynalite.ts";
import { greedyMove } from "../../kit/games.ts";
import { round, show, useStandIns } from "./report.ts";

const RUNS = 75;
const TARGET_RATIO = 1.35;

async function timeStart(bundle: string, event, env) {
  const child = fork(join(import.meta.dirname, "probe.js"), [bundle, JSON.stringify(event)], {
    env,
    execArgv: [],
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const [[answer]] = await Promise.all([
    Promise.race([once(child, "message"), once(child, "disconnect")]),
    once(child, "exit"),
  ]);
  if (answer?.statusCode !== 200) throw new Error(`${bundle} answered ${answer?.statusCode}.`);
  return answer;
}

/** Makes events that each hold the next legal move of one long game against a bot. */
async function movesOn(url: string) {
  const call = async (path: string, init) => (await fetch(url + path, init)).json();
  const { token } = await call("/v1/players", { method: "POST", body: '{"name":"Ada"}' });
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const create = { method: "POST", headers, body: '{"bots":["normal"]}' };
  let game = await call("/v1/games", create);
  return async () => {
    game = await call(`/v1/games/${game.id}`, { headers });
    if (!game.turn) game = await call("/v1/games", create);
    const body = Buffer.from(JSON.stringify(greedyMove(game)));
    return gatewayEvent("POST", `/v1/games/${game.id}/moves`, headers, body);
  };
}

function medians(runs) {
  const of = (figure: string) =>
    runs.map((run) => run[figure]).sort((a, b) => a - b)[Math.floor(runs.length / 2)];
  return { ms: of("ms"), cpuMs: of("cpuMs") };
}

/** The two bundles take turns, so that other load on the machine affects both equally. */
async function coldStarts() {
  const outdir = await mkdtemp(join(tmpdir(), "matchem-bare-"));
  const entryPoints = [join(import.meta.dirname, "bare.ts")];
  await esbuild.build({ ...BUNDLING, entryPoints, outdir });
  const bundles = { ours: resolve("dist/lambda/api/index.mjs"), bare: join(outdir, "bare.mjs") };
  const dynalite = await startDynalite();
  const server = await startServer({ ...dynalite.environment, PORT: "0" }, () => {});
  const env = {
    ...runtimeVariables(dynalite.endpoint),
    MATCHEM_TABLE: dynalite.environment.MATCHEM_TABLE,
    MATCHEM_PUBLIC_URL: server.url,
    MATCHEM_QUEUE_URL: dynalite.endpoint,
    MATCHEM_STREAM_URL: "wss://stream.example.com/live",
    MATCHEM_METRICS_NAMESPACE: "Bench",
  };
  try {
    const requests = {
      "a move": await movesOn(server.url),
      "the health check": async () => gatewayEvent("GET", "/v1/health"),
    };
    const results = [];
    for (const [request, nextEvent] of Object.entries(requests)) {
      const times = { ours: [], bare: [] };
      for (let run = 0; run < RUNS; run++) {
        const event = await nextEvent();
        for (const name of run % 2 ? ["ours", "bare"] : ["bare", "ours"])
          times[name].push(await timeStart(bundles[name], event, env));
      }
      results.push({ request, runs: RUNS, ours: medians(times.ours), bare: medians(times.bare) });
    }
    return results;
  } finally {
    await server.stop();
    await dynalite.stop();
    await rm(outdir, { recursive: true });
  }
}

export async function run(): Promise<void> {
  useStandIns();
  const starts = await coldStarts();
  show(
    `The API function's import and first answer, in ms (medians of ${starts[0].runs})`,
    starts.map(({ request, ours, bare }) => [
      request,
      {
        ours: round(ours.ms, 0),
        bare: round(bare.ms, 0),
        ratio: round(ours.ms / bare.ms),
        target: TARGET_RATIO,
        "ratio of CPU time": round(ours.cpuMs / bare.cpuMs),
      },
    ]),
  );
}
