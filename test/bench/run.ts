// `npm run bench` runs every benchmark, and `npm run bench -- NAME…` those named.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { cpus, totalmem } from "node:os";

const BENCHMARKS = {
  throughput: "./throughput.ts",
  "long-game": "./long-game.ts",
  engine: "./engine.ts",
  pace: "./pace.ts",
  scale: "./scale.ts",
  "webhook-delay": "./webhook-delay.ts",
  "frame-delay": "./frame-delay.ts",
  bystander: "./bystander.ts",
  deletion: "./deletion.ts",
  "cold-start": "./aws/cold-start.ts",
  cost: "./aws/cost.ts",
  bots: "./bots.ts",
  tournament: "./tournament.ts",
  caches: "./caches.ts",
};
const TIME_LIMIT_MINUTES = 60;

const named = process.argv
  .slice(2)
  .flatMap((name) => (name === "aws" ? ["cold-start", "cost"] : name));
const unknown = named.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(
    `There is no benchmark "${unknown}". Name any of: ${Object.keys(BENCHMARKS).join(", ")}.`,
  );
  process.exit(2);
}

if (!existsSync("test/bench/node_modules/boardgame.io")) {
  execSync("npm ci --ignore-scripts --no-audit --no-fund --loglevel=error", {
    cwd: "test/bench",
    stdio: "inherit",
  });
}
// Outside production, the peer checks each state, and would look slower than it is.
process.env.NODE_ENV = "production";
setTimeout(() => {
  console.error(`The benchmarks took over ${TIME_LIMIT_MINUTES} minutes, and were stopped.`);
  process.exit(1);
}, TIME_LIMIT_MINUTES * 60_000).unref();

console.log(
  `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`,
);
for (const name of named.length > 0 ? named : Object.keys(BENCHMARKS)) {
  console.log(`\n== ${name}`);
  await (await import(BENCHMARKS[name])).run();
}
