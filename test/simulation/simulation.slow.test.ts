import { beforeAll, describe, expect, test } from "vitest";
import { OUTAGES } from "./activities/outage.ts";
import { buildSimulation } from "./build.ts";
import { GUARDS } from "./guards.ts";
import { addTo, depthOf, describeFailure } from "./report.ts";
import { FAULTS } from "./world/fault-injector.ts";

const QUICK_SET = 100;
/** Any change to the server shifts the seeds, so a test goes on this far for what it hasn't met yet. */
const MOST_SEEDS = 2000;

/** Each is counted from what was logged, stored or received, and not from what was planned. */
const HAPPENINGS = [
  ...["moves by autoplay's matches", "moves by autoplay's keepWilds", "moves by autoplay's leads"],
  ...["seatTakenOver", "offerEnded", "deadlines moved by extra time", "held feeds woken"],
  ...["expired items", "tickets used again", "upgrades from 0.1.0", "upgrades from 0.2.0"],
  ...["acknowledged moves", "refused moves", "retries", "announced turns", "frames"],
  ...["turnTimedOut", "playerResigned", "gameFinished", "gameCancelled", "seatAssigned"],
  ...["rated games counted", "lines of talk", "rematches", "rematches after a cancelled one"],
  ...["organized games", "answers to an organizer", "frames to an organizer"],
  ...["notifications to an organizer", "vacations", "early returns"],
  ...["deadlines moved by a vacation", "deadlines moved by an outage", "deleted accounts"],
  ...["bans", "bans lifted", "bans with an open stream", "bans with a webhook"],
  ...["requests refused for a ban", "deletions while banned", "release's games played on"],
  ...["renames that reached a game", "renames by the host", "names erased", "lines of talk erased"],
  ...["roundRobin", "knockout", "groups"].map((format) => `tournaments finished: ${format}`),
  ...["entrants out: noShow", "quick games begun", "quick pairings around a block"],
  ...["failed deliveries recovered", "tables parted by a block", "last ways in kept"],
  ...["sign-ins by a link", "sign-ins by a code", "recovery keys replaced"],
  ...["revoked grants announced", "turns pushed", "turns mailed", "addresses that two wanted"],
];

describe("the server as it is", () => {
  let simulate: Awaited<ReturnType<typeof buildSimulation>>;
  beforeAll(async () => {
    simulate = await buildSimulation();
  });

  test("stays whole in a quick set of seeds, which goes deep and meets every fault and activity", async () => {
    const total = {};
    const expected = [...Object.keys({ ...FAULTS, ...OUTAGES }), ...HAPPENINGS];
    let seeds = 0;
    const lacking = () => {
      const { meanMoves, wholeGames } = depthOf(total, seeds);
      return [
        ...expected.filter((what) => !total[what]),
        ...(meanMoves >= 30 ? [] : [`a mean of 30 moves, and not ${meanMoves}`]),
        ...(wholeGames >= 0.1 ? [] : [`a whole game in a tenth, and not ${wholeGames}`]),
      ];
    };
    while (seeds < QUICK_SET || (seeds < MOST_SEEDS && lacking().length > 0)) {
      const run = await simulate(++seeds);
      if (run.failure) expect.fail(describeFailure(run));
      addTo(total, run);
    }
    expect(lacking()).toEqual([]);
  }, 600_000);

  test.each([1, 2, 3])("seed %i replays exactly, whatever ran before it", async (seed) => {
    const first = await simulate(seed);
    const other = await simulate(seed + 4);
    const again = await simulate(seed);
    expect(again.tally).toEqual(first.tally);
    expect(again.fingerprint()).toBe(first.fingerprint());
    expect(other.fingerprint()).not.toBe(first.fingerprint());
  });
});

test.each(Object.entries(GUARDS))(
  "without the %s, a seed fails, and fails again when replayed",
  async (name, guard) => {
    const simulate = await buildSimulation(guard);
    let run = await simulate(1);
    while (!guard.symptom.test(run.failure) && run.seed < MOST_SEEDS)
      run = await simulate(run.seed + 1);
    expect(run.failure).toMatch(guard.symptom);
    expect((await simulate(run.seed)).failure).toBe(run.failure);
    expect(describeFailure(run, name)).toContain(`simulate -- ${run.seed} --without ${name}`);
  },
  300_000,
);

test("a guard whose code has changed stops the build, and is not passed over", async () => {
  const guard = { ...GUARDS["own-write-check"], code: "noSuchCode()" };
  await expect(buildSimulation(guard)).rejects.toThrow("must hold this once");
});
