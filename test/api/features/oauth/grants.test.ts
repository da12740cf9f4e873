import { expect, test } from "vitest";
import { accountKey } from "../../../../api/features/players/account.ts";
import { newToken } from "../../../../api/operator/index.ts";
import { DAY, MINUTE } from "../../../../api/platform/time.ts";
import { approvedCode, authorizationUrl, connectApp, redeem } from "../../../kit/apps.ts";
import { outcome } from "../../../kit/client.ts";
import { greedyMove, seat, startGame } from "../../../kit/games.ts";
import { startReceiver } from "../../../kit/receiver.ts";
import { startTestServer } from "../../../kit/server.ts";
import { connect, openStream, ticketUrl } from "../../../kit/stream.ts";
import { itemsWith } from "../../../kit/traces.ts";
import { createWorld } from "../../../kit/world.ts";
import { exportOf, importInto, quietly } from "../../operator/kit.ts";

const GRANTS = "/v1/me/grants";
const HOOKS = "/v1/webhooks";

async function withApp() {
  const world = await createWorld();
  const ada = await world.api.signUp("Ada");
  return { world, ada, app: await connectApp(ada) };
}

test("an app has what it asked for, never the account, and may end itself", async () => {
  const { ada, app } = await withApp();
  const reader = await connectApp(ada, { scope: "" });
  expect(outcome(await reader.post("/v1/games", {}))).toBe("403 insufficient_scope");
  expect(outcome(await app.post("/v1/games", {}))).toBe("201");
  for (const path of [GRANTS, "/v1/me/tokens", "/v1/sign-in/key"])
    expect(outcome(await app.post(path, {}))).toBe("403 insufficient_scope");
  expect(await app.read("/v1/me/tokens/current")).toMatchObject({ kind: "app", expiresAt: null });
  await app.ok("DELETE", "/v1/me/tokens/current");
  expect(outcome(await app.get("/v1/me"))).toBe("401 unauthorized");
  expect(await ada.all(GRANTS)).toMatchObject([{ scopes: ["read"] }]);
});

test("an app sees and changes only the webhooks that it made", async () => {
  const { ada, app } = await withApp();
  const { url } = await startReceiver();
  const namesake = await connectApp(ada);
  const own = await app.ok("POST", HOOKS, { url });
  for (const maker of [ada, namesake]) {
    const path = `${HOOKS}/${(await maker.ok("POST", HOOKS, { url })).id}`;
    const delivery = `/deliveries/${(await maker.ok("POST", `${path}/ping`)).id}`;
    for (const [method, rest] of [
      ["GET", ""],
      ["PATCH", ""],
      ["DELETE", ""],
      ["POST", "/secret"],
      ["POST", "/ping"],
      ["GET", "/deliveries"],
      ["GET", delivery],
      ["POST", `${delivery}/retry`],
    ])
      expect(outcome(await app.request(method, path + rest))).toBe("404 not_found");
  }
  expect(await app.all(`${HOOKS}`)).toMatchObject([{ id: own.id, status: "active" }]);
  expect(await ada.all(HOOKS)).toHaveLength(3);
});

test("an app's webhook ends with its grant, even once the player has turned it off and on", async () => {
  const { world, ada, app } = await withApp();
  const receiver = await startReceiver();
  const { id } = await app.ok("POST", HOOKS, { url: receiver.url, events: ["game.started"] });
  for (const status of ["disabled", "active"]) await ada.ok("PATCH", `${HOOKS}/${id}`, { status });
  const ben = await world.api.signUp("Ben");
  await seat([ada, ben]);
  await world.pass(MINUTE);
  expect(receiver.received).toHaveLength(1);

  await app.ok("POST", `${HOOKS}/${id}/ping`);
  await ada.ok("DELETE", `${GRANTS}/${(await ada.all(GRANTS))[0].id}`);
  await seat([ada, ben]);
  await world.pass(MINUTE);
  expect(receiver.received).toHaveLength(1);
  expect(await ada.all(HOOKS)).toEqual([]);
});

test("an app's stream and its tickets end with its grant", async () => {
  const ada = await (await startTestServer()).api.signUp();
  const app = await connectApp(ada);
  const [stream, spare] = [await openStream(app), await ticketUrl(app)];
  await app.ok("DELETE", "/v1/me/tokens/current");
  await ada.ok("POST", "/v1/games", { bots: ["easy"] });
  await stream.closed;
  expect(stream.frames.map(({ type }) => type)).toEqual(["ready", "problem"]);
  await expect(connect(spare)).rejects.toThrow("401");
});

test("a player has a hundred, which add little to the account's item", async () => {
  const { world, ada } = await withApp();
  const size = async () => (await world.table.get(accountKey(ada.id))).data.length;
  const [before, spare] = [await size(), await approvedCode(ada)];
  for (let made = 1; made < 100; made++) await connectApp(ada);
  expect((await size()) - before).toBeLessThan(1200);
  expect(outcome(await ada.post(GRANTS, { authorizationUrl: authorizationUrl() }))).toBe(
    "409 limit_reached",
  );
  expect(outcome(await redeem(ada, spare))).toBe("400 invalid_grant");
  const listed = await ada.all(GRANTS, 30);
  expect(listed).toHaveLength(100);
  await ada.ok("DELETE", `${GRANTS}/${listed[0].id}`);
  expect(outcome(await redeem(ada, spare))).toBe("200");
});

test("a move makes four table calls, or five with an app's token", async () => {
  const world = await createWorld();
  const game = await startGame(world.api);
  const calls = [];
  const table = new Proxy(world.table, {
    get:
      (real, name) =>
      (...args) => {
        calls.push(name);
        return real[name](...args);
      },
  });
  const { api } = world.newProcess({ table });
  const apps = await Promise.all(game.players.map((player) => connectApp(player)));
  for (const [callers, expected] of [
    [game.players, 4],
    [apps, 5],
  ]) {
    const turn = await game.turn();
    calls.length = 0;
    await callers[turn.seat].at(api).ok("POST", `${game.path}/moves`, greedyMove(turn.game));
    expect(calls).toHaveLength(expected);
  }
});

test("a grant lasts, and its last use is right to within a day", async () => {
  const { world, ada, app } = await withApp();
  await world.pass(400 * DAY);
  await app.read("/v1/me");
  expect(Date.parse((await ada.all(GRANTS))[0].lastUsedAt)).toBe(world.services.now());
});

test("the host's --revoke-others ends grants, their webhooks and uncollected approvals", async () => {
  const { world, ada, app } = await withApp();
  await app.ok("POST", HOOKS, { url: (await startReceiver()).url });
  const code = await approvedCode(ada);
  const { token } = await newToken(world.services, { player: ada.id, revokeOthers: true }, quietly);
  expect(outcome(await app.get("/v1/me"))).toBe("401 unauthorized");
  expect(outcome(await redeem(ada, code))).toBe("400 invalid_grant");
  for (const list of [GRANTS, HOOKS]) expect(await ada.as(token).all(list)).toEqual([]);
});

test("grants are exported and imported, and deleted with the account", async () => {
  const { world, ada, app } = await withApp();
  const ended = await connectApp(ada);
  await ended.ok("DELETE", "/v1/me/tokens/current");
  const { text } = await exportOf(world);
  expect(text).not.toContain(app.token);
  const copy = await createWorld();
  await importInto(copy, text);
  expect(await ada.at(copy.api).all(GRANTS)).toEqual(await ada.all(GRANTS));
  expect(outcome(await app.at(copy.api).get("/v1/me"))).toBe("200");
  expect(outcome(await ended.at(copy.api).get("/v1/me"))).toBe("401 unauthorized");

  await ada.at(copy.api).ok("DELETE", "/v1/me");
  expect(outcome(await app.at(copy.api).get("/v1/me"))).toBe("401 unauthorized");
  await copy.pass(10 * MINUTE);
  expect(await itemsWith(copy, new RegExp(ada.id))).toEqual([`player#${ada.id} account`]);
});
