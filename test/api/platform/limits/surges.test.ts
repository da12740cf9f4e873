import { expect, test, vi } from "vitest";
import { SYSTEM } from "../../../../api/platform/contract/services.ts";
import { RATE } from "../../../../api/platform/limits/buckets.ts";
import { Lane } from "../../../../api/platform/limits/lane.ts";
import { SURGE, Surges } from "../../../../api/platform/limits/surges.ts";
import { MINUTE, SECOND } from "../../../../api/platform/time.ts";
import { outcome } from "../../../kit/client.ts";
import { signUpPlayers } from "../../../kit/games.ts";
import { createWorld } from "../../../kit/world.ts";

const times = (count, send) => Array.from({ length: count }, () => send());

/** A host whose clock stands, and whose event loop turns only when a test says so. */
function steppedHost(more = {}) {
  const paused = [];
  const clock = { now: 0 };
  return {
    clock,
    host: {
      now: () => clock.now,
      pause: () => new Promise<void>((resolve) => paused.push(resolve)),
      checkIdle: async () => true,
      ...more,
    },
    async turn() {
      await SYSTEM.pause();
      for (const resume of paused.splice(0)) resume();
      await SYSTEM.pause();
    },
  };
}

/** Sends requests that stay under way, and notes who began and who was refused. */
function sendTo(surges: Surges) {
  const [begun, refused] = [[], []];
  const send = (sender: string) =>
    surges
      .run(sender, SECOND, () => new Promise(() => begun.push(sender)))
      .catch(({ type }) => refused.push(type.code));
  return { begun, refused, send };
}

test("a surge costs no read while the server is busy, others are served meanwhile, and then all of it is", async () => {
  const world = await createWorld("embedded", { MATCHEM_RATE_LIMITS: "on" });
  const [ada, ben] = await signUpPlayers(world.api);
  let rest = (_isIdle: boolean) => {};
  const idle = new Promise((resolve) => {
    rest = resolve;
  });
  const { api } = world.newProcess({ checkIdle: () => idle });
  const get = vi.spyOn(world.table, "get");
  const readsOf = ({ id }) => get.mock.calls.filter(([{ pk }]) => pk === `player#${id}`).length;
  await ada.at(api).get("/v1/me");
  const readsEach = readsOf(ada);

  const surge = times(200, () => ada.at(api).get("/v1/me"));
  await Promise.all(surge.slice(0, SURGE.burst - 1));
  expect(outcome(await ben.at(api).get("/v1/me"))).toBe("200");
  expect([readsEach > 0, readsOf(ada)]).toEqual([true, SURGE.burst * readsEach]);
  rest(true);
  expect(new Set((await Promise.all(surge)).map(outcome))).toEqual(new Set(["200"]));
});

test("a surge under a false token doesn't hold up the player whom it names", async () => {
  const world = await createWorld("embedded", { MATCHEM_RATE_LIMITS: "on" });
  const [ada] = await signUpPlayers(world.api, 1);
  const { api } = world.newProcess({ checkIdle: () => new Promise(() => {}) });
  const forged = api.as(ada.token.slice(0, -1) + (ada.token.endsWith("a") ? "b" : "a"));
  await times(200, () => forged.get("/v1/me"))[0];
  expect(outcome(await ada.at(api).get("/v1/me"))).toBe("200");
});

test("a surge goes on one request in each turn of the event loop", async () => {
  const { host, turn } = steppedHost();
  const { begun, send } = sendTo(new Surges(host));
  times(100, () => send("ada"));
  for (const passed of [0, 1, 2]) {
    expect(begun).toHaveLength(SURGE.burst + passed);
    await turn();
  }
});

test("a server that is never idle defers a surge once, and not for each request", async () => {
  const { host, clock, turn } = steppedHost({
    async checkIdle() {
      await Promise.resolve();
      clock.now += 50;
      return false;
    },
  });
  const { begun, send } = sendTo(new Surges(host));
  times(SURGE.burst + 21, () => send("ada"));
  for (let turns = 0; turns < 21; turns++) await turn();
  expect([begun.length, clock.now]).toEqual([SURGE.burst + 21, 200]);
});

test("neither quick requests in a row nor many that came slowly are a surge", async () => {
  const { host, clock } = steppedHost();
  const surges = new Surges(host);
  const { begun, send } = sendTo(surges);
  for (let count = 0; count < 200; count++) {
    await surges.run("ada", SECOND, async () => void begun.push("ada"));
  }
  for (let count = 0; count < 200; count++, clock.now += SECOND / RATE.perSecond) send("ben");
  expect(begun).toHaveLength(400);
});

test("a request of a surge is refused where too many wait, or its turn comes too late", async () => {
  const { host, clock, turn } = steppedHost();
  const { begun, refused, send } = sendTo(new Surges(host));
  times(SURGE.burst + RATE.burst + 2, () => send("ada"));
  await turn();
  expect([begun.length, refused.length]).toEqual([SURGE.burst + 1, 2]);
  clock.now = 2 * SECOND;
  await turn();
  expect([begun.length, refused]).toEqual([SURGE.burst + 1, Array(3).fill("rate_limited")]);
});

test("a lane refuses a caller's line one request in each turn of the event loop", async () => {
  const { host, turn } = steppedHost();
  const lane = new Lane(host, { atOnce: 1, burst: 0, perSecond: 1 });
  await lane.enter("ada", MINUTE);
  let refused = 0;
  times(100, () => lane.enter("ada", MINUTE).catch(() => refused++));
  lane.charge("ada", 1000);
  lane.leave("ada");
  for (const expected of [1, 2, 3]) {
    await turn();
    expect(refused).toBe(expected);
  }
});
