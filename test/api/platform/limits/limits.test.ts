import { describe, expect, test, vi } from "vitest";
import { LONG_POLLS } from "../../../../api/features/games/projections/long-polls.ts";
import { GAME_QUOTAS } from "../../../../api/features/games/quotas.ts";
import { WEBHOOK_QUOTAS } from "../../../../api/features/notifications/limits.ts";
import { PLAYER_QUOTAS } from "../../../../api/features/players/limits.ts";
import { RATE } from "../../../../api/platform/limits/buckets.ts";
import { count } from "../../../../api/platform/limits/quotas.ts";
import { HOUR } from "../../../../api/platform/time.ts";
import { keyed, outcome } from "../../../kit/client.ts";
import { seat, signUpPlayers, startGame } from "../../../kit/games.ts";
import { eventually } from "../../../kit/receiver.ts";
import { startTestServer } from "../../../kit/server.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";

const ON = { MATCHEM_RATE_LIMITS: "on" };
const QUOTAS = { ...PLAYER_QUOTAS, ...GAME_QUOTAS, ...WEBHOOK_QUOTAS };
const LIMITED = "429 rate_limited";

function leaveOne({ services }, quota, subject) {
  return count(services, QUOTAS[quota], subject, QUOTAS[quota].limit - 1);
}

describe.each(ADAPTERS)("daily quotas, on the %s table", (adapter) => {
  async function withPlayers() {
    const world = await createWorld(adapter, ON);
    const [ada, ben] = await signUpPlayers(world.api);
    return { world, ada, ben };
  }

  const url = "http://127.0.0.1:9/never-sent";
  const SPENDERS = {
    games: async () => ["/v1/games"],
    joins: async ({ ben }) => [
      `${(await seat([ben], { players: 2, visibility: "public" })).path}/join`,
    ],
    tokens: async () => ["/v1/me/tokens", { name: "Bot", scopes: [] }],
    webhooks: async () => ["/v1/webhooks", { url }],
    pings: async (_, player) => [
      `/v1/webhooks/${(await player.ok("POST", "/v1/webhooks", { url })).id}/ping`,
    ],
  };

  test.each(Object.keys(SPENDERS))(
    "past the day's %s, a player waits for midnight, alone",
    async (quota) => {
      const given = await withPlayers();
      const { world, ada } = given;
      const spend = async (player) =>
        player.at(world.newProcess().api).post(...(await SPENDERS[quota](given, player)));
      await leaveOne(world, quota, ada.id);
      expect((await spend(ada)).status).toBeLessThan(300);
      const refused = await spend(ada);
      expect([outcome(refused), refused.headers.get("retry-after")]).toEqual([
        LIMITED,
        String(12 * 3600),
      ]);
      expect((await spend(await world.api.signUp("Cy"))).status).toBeLessThan(300);
      world.clock.now += 12 * HOUR;
      expect((await spend(ada)).status).toBeLessThan(300);
    },
  );

  test("a refused or repeated request spends no quota", async () => {
    const { world, ada, ben } = await withPlayers();
    const cy = await world.api.signUp("Cy");
    await leaveOne(world, "games", ada.id);
    await leaveOne(world, "invitations", `${ada.id}>${ben.id}`);
    await leaveOne(world, "strangers", `192.0.2.1>${ben.id}`);
    await count(world.services, QUOTAS.invitations, `${ada.id}>${cy.id}`, QUOTAS.invitations.limit);
    const refused = await ada.post("/v1/games", { invite: [ben.id, cy.id] });
    expect([outcome(refused), refused.body.detail]).toEqual([
      LIMITED,
      expect.stringContaining(cy.id),
    ]);
    const create = async () =>
      outcome(await ada.post("/v1/games", { invite: [ben.id] }, keyed("k")));
    expect([...(await Promise.all([create(), create()])), await create()]).toEqual([
      "201",
      "201",
      "201",
    ]);
  });

  test("a join that loses the last seat spends no quota", async () => {
    const { world, ada } = await withPlayers();
    const { path } = await seat([ada], { players: 2, visibility: "public" });
    const joiners = await signUpPlayers(world.api, 4);
    await Promise.all(joiners.map((player) => player.post(`${path}/join`)));
    const spent = await Promise.all(
      joiners.map(({ id }) => count(world.services, QUOTAS.joins, id, 0)),
    );
    expect(spent.sort()).toEqual([0, 0, 0, 1]);
  });

  test("sign-ups are counted by address, and for IPv6 by its /64", async () => {
    const world = await createWorld(adapter, ON);
    await leaveOne(world, "signups", "2001:db8:0:1::/64");
    const from = async (address) =>
      outcome(await world.from(address).post("/v1/players", { name: "Ada" }));
    expect([await from("2001:db8:0:1::1"), await from("2001:db8:0:1::2")]).toEqual([
      "201",
      LIMITED,
    ]);
    expect(await from("2001:db8:0:2::1")).toBe("201");
  });

  test("nobody can flood a player with invitations, or shut their friends out", async () => {
    const { world, ada, ben } = await withPlayers();
    const invite = (player) => player.post("/v1/games", { invite: [ada.id] });
    const sent = [];
    for (let index = 0; index < QUOTAS.invitations.limit; index++)
      sent.push((await invite(ben)).body.id);
    expect(outcome(await invite(ben))).toBe(LIMITED);
    await ada.ok("POST", `/v1/games/${sent[0]}/leave`);
    expect(outcome(await invite(ben))).toBe(LIMITED);
    await ada.ok("POST", `/v1/games/${sent[1]}/join`);
    expect(outcome(await invite(ben))).toBe("201");

    await count(
      world.services,
      QUOTAS.strangers,
      `192.0.2.1>${ada.id}`,
      QUOTAS.strangers.limit - QUOTAS.invitations.limit - 2,
    );
    const aliases = await signUpPlayers(world.api, 3);
    const answers = await Promise.all([...aliases, ...aliases].map(invite));
    expect(answers.map(outcome).sort()).toEqual(["201", "201", ...Array(4).fill(LIMITED)]);
    await ada.ok("POST", `/v1/games/${sent[2]}/join`);
    expect(outcome(await invite(ben))).toBe("201");
    expect(outcome(await invite(await world.from("198.51.100.7").signUp("Friend")))).toBe("201");
    expect(outcome(await ada.post("/v1/games", { invite: [ben.id] }))).toBe("201");
  });
});

test("a caller past their rate is told when to come back, and slows nobody else", async () => {
  const world = await createWorld("embedded", ON);
  const [ada, ben] = await signUpPlayers(world.api);
  const forger = world.from("198.51.100.7").as(`${ben.token.slice(0, -4)}0000`);
  for (const [caller, usual] of [
    [ada, 200],
    [forger, 401],
  ]) {
    for (let sent = 0; sent < RATE.burst; sent++)
      expect((await caller.get("/v1/me")).status).toBe(usual);
    const refused = await caller.get("/v1/me");
    expect([outcome(refused), refused.headers.get("retry-after")]).toEqual([LIMITED, "1"]);
  }
  const read = vi.spyOn(world.table, "get");
  expect([outcome(await ada.get("/v1/me")), read.mock.calls]).toEqual([LIMITED, []]);
  expect(outcome(await ben.get("/v1/me"))).toBe("200");
  world.clock.now += 1000;
  expect(outcome(await ada.get("/v1/me"))).toBe("200");
});

test("MATCHEM_RATE_LIMITS=off lifts rates and quotas", async () => {
  const { api } = await createWorld("embedded", { MATCHEM_RATE_LIMITS: "off" });
  expect(await signUpPlayers(api, RATE.burst + 1)).toHaveLength(RATE.burst + 1);
});

test("a caller's held requests are bounded, and one more is answered at once", async () => {
  const game = await startGame((await createWorld()).api);
  const { version } = await game.view();
  const answers = [];
  const held = Array.from({ length: LONG_POLLS.perCaller + 1 }, async () =>
    answers.push(await game.players[0].read(`${game.path}/events?after=${version}&wait=25`)),
  );
  await eventually(() => expect(answers).toEqual([{ events: [], version, pollAfterMs: 1000 }]));
  await game.move();
  await Promise.all(held);
  expect(answers.filter(({ events }) => events.length === 1)).toHaveLength(LONG_POLLS.perCaller);
});

test.each([
  ["", "10.0.0.5"],
  ["none", "127.0.0.1"],
  ["192.0.2.0/24", "127.0.0.1"],
  ["127.0.0.1", "10.0.0.5"],
  ["127.0.0.1, 10.0.0.0/8", "198.51.100.7"],
])("with MATCHEM_TRUSTED_PROXIES=%j, the caller is %s", async (proxies, caller) => {
  const server = await startTestServer({ ...ON, MATCHEM_TRUSTED_PROXIES: proxies });
  const forwarded = { "X-Forwarded-For": "203.0.113.66, 198.51.100.7:4711, 10.0.0.5" };
  await server.api.ok("POST", "/v1/players", { name: "Ada" }, forwarded);
  expect(await count(server.services, QUOTAS.signups, caller, 0)).toBe(1);
});
