import { expect, test } from "vitest";
import { buildSimulation } from "./build.ts";
import { describeFailure } from "./report.ts";

// A sample, to run before each commit. The slow suite runs enough seeds to meet every fault.
test("the server stays whole in the simulation's first 8 seeds", async () => {
  const simulate = await buildSimulation();
  for (let seed = 1; seed <= 8; seed++) {
    const run = await simulate(seed);
    if (run.failure) expect.fail(describeFailure(run));
  }
});
