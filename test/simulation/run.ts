import { setImmediate } from "node:timers/promises";
import { parseArgs } from "node:util";
import { buildSimulation } from "./build.ts";
import { GUARDS } from "./guards.ts";
import { isActivity } from "./plan.ts";
import { addTo, depthOf, describeFailure } from "./report.ts";
import type { Tally } from "./world/fault-injector.ts";

const USAGE = `Usage: npm run simulate -- [SEED] [--seeds COUNT] [--with NEEDS] [--without GUARD]
  SEED             replays that seed, or with --seeds, starts there
  --seeds COUNT    how many to run (10000 without a SEED)
  --with NEEDS     gives every seed just these activities, such as upgrade,outage
  --without GUARD  cuts one out of the source: ${Object.keys(GUARDS).join(", ")}`;

/** Later ones get a line each. */
const FAILURES_SHOWN_WHOLE = 5;
const PROGRESS_EVERY = 100;

function readArguments() {
  try {
    const options = {
      seeds: { type: "string" },
      with: { type: "string" },
      without: { type: "string" },
    } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const { without, seeds = positionals.length > 0 ? "1" : "10000" } = values;
    const [first = "1", ...extra] = positionals;
    const sound = /^\d+$/.test(first) && /^[1-9]\d*$/.test(seeds) && extra.length === 0;
    const needs = values.with?.split(",");
    if (
      sound &&
      (needs ?? []).every(isActivity) &&
      (without === undefined || Object.hasOwn(GUARDS, without))
    ) {
      return { first: Number(first), count: Number(seeds), needs, without };
    }
  } catch (error) {
    console.error(error.message);
  }
  console.error(USAGE);
  process.exit(2);
}

const { first, count, needs, without } = readArguments();
// Mapping the stack of every injected failure takes longer than the failure.
process.setSourceMapsEnabled(false);
const simulate = await buildSimulation(GUARDS[without]);
const total: Tally = {};
let failures = 0;

function timeTaken(seeds: number): string {
  const { user, system } = process.cpuUsage();
  const each = ((user + system) / 1000 / seeds).toFixed(1);
  const megabytes = (process.memoryUsage.rss() / 2 ** 20).toFixed(0);
  return `${process.uptime().toFixed(0)} s, at ${each} ms of CPU a seed and ${megabytes} MB`;
}

// What nobody catches would stop a real server. Here it fails its seed, and the run goes on.
let uncaught: string | null = null;
process.on("uncaughtException", (error) => {
  uncaught ??= `Nothing caught this: ${error.stack}`;
});

for (let done = 1; done <= count; done++) {
  const ended = await simulate(first + done - 1, needs);
  await setImmediate();
  const run = { ...ended, failure: uncaught ?? ended.failure };
  uncaught = null;
  addTo(total, run);
  if (run.failure) {
    const report = describeFailure(run, without, needs);
    console.error(
      ++failures <= FAILURES_SHOWN_WHOLE ? report : report.split("\n")[0].slice(0, 250),
    );
  }
  if (done % PROGRESS_EVERY === 0)
    console.log(`Seeds ${first} to ${run.seed}: ${failures} failed, in ${timeTaken(done)}.`);
}
for (const what of Object.keys(total).sort()) {
  console.log(`${total[what].toLocaleString("en").padStart(12)}  ${what}`);
}
const { meanMoves, wholeGames } = depthOf(total, count);
console.log(
  `A seed made ${meanMoves.toFixed(1)} moves on average, and ${(100 * wholeGames).toFixed(1)}% played a whole default game.`,
);
console.log(`${count - failures} of ${count} seeds passed, in ${timeTaken(count)}.`);
process.exitCode = failures > 0 ? 1 : 0;
