import { expect, test } from "vitest";
import { check, exportData } from "../../../../api/operator/index.ts";
import { DAY, iso, MINUTE } from "../../../../api/platform/time.ts";
import { keyed } from "../../../kit/client.ts";
import { seat, signUpPlayers, startGame, TestGame } from "../../../kit/games.ts";
import { startReceiver } from "../../../kit/receiver.ts";
import { itemsOf } from "../../../kit/tables.ts";
import { createWorld, START } from "../../../kit/world.ts";
import { afterMoves, exportOf, importInto, populate, quietly, viewsOf } from "../kit.ts";

async function copyOf(world, adapter = "embedded") {
  const copy = await createWorld(adapter, {}, "copy");
  copy.clock.now = world.clock.now;
  await importInto(copy, (await exportOf(world)).text);
  return copy;
}

test("embedded to DynamoDB and back gives the same export, and the same views", async () => {
  const laptop = await createWorld();
  const made = await populate(laptop);
  const cloud = await copyOf(laptop, "dynamodb");
  const back = await copyOf(cloud);
  const exported = await exportOf(laptop);
  expect(exported).toMatchObject({ games: 9, players: 3, faults: [] });
  const views = await viewsOf(laptop.api, made);
  for (const copy of [cloud, back]) {
    expect(await exportOf(copy)).toEqual(exported);
    expect(await viewsOf(copy.api, made)).toEqual(views);
    expect(await check(copy.services, quietly)).toMatchObject({ games: 9, faults: [] });
  }
});

test("an export holds source items only", async () => {
  const world = await createWorld("embedded", { MATCHEM_RATE_LIMITS: "on" });
  await (await startGame(world.api)).play(afterMoves(18));
  await world.settle();
  const { text } = await exportOf(world);
  const types = text
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => JSON.parse(line).type);
  expect([...new Set(types)]).toEqual(["commit", "player", "end"]);
  expect(text).not.toMatch(/snapshot|react|duePk|quota/);
});

test("an import announces nothing old, and pending deliveries, clocks and deletions go on", async () => {
  const world = await createWorld();
  const { games, tokens, receiver } = await populate(world);
  const copy = await copyOf(world);
  expect((await itemsOf(copy.table)).filter((item) => "react" in item)).toEqual([]);
  const sentBy = async (one) => {
    receiver.received.length = 0;
    await one.pass(20 * MINUTE);
    return receiver.received.map(({ headers }) => headers["webhook-id"]).sort();
  };
  const sent = await sentBy(copy);
  expect(receiver.ofType("turn.started")).toHaveLength(1);
  expect(sent).toEqual(await sentBy(world));

  await copy.pass(8 * DAY);
  const ada = copy.api.as(tokens.ada);
  expect((await ada.read(`/v1/games/${games.invited}`)).status).toBe("cancelled");
  expect((await ada.read(`/v1/games/${games.timedOut}`)).status).toBe("finished");
  expect((await exportOf(copy)).players).toBe(3);
});

test("a turn whose react is still pending is announced after an import", async () => {
  const world = await createWorld();
  const receiver = await startReceiver();
  const { api } = world.newProcess({ settings: { ...world.services.settings, markCommits: true } });
  const ada = await api.signUp();
  await ada.ok("POST", "/v1/webhooks", { url: receiver.url });
  await seat([ada], { bots: ["easy"] });
  await (await copyOf(world)).settle();
  expect(receiver.types()).toEqual(["turn.started"]);
});

test("moves made in the midst of an export leave no delivery without its move", async () => {
  const [world, receiver] = [await createWorld(), await startReceiver()];
  const players = await signUpPlayers(world.api);
  for (const player of players) await player.ok("POST", "/v1/webhooks", { url: receiver.url });
  const testGame = await seat(players);
  await world.runTasks();
  const { version } = await testGame.view();
  let text = "";
  const write = async (piece) => {
    text += piece;
    if (!piece.includes('"type":"commit"')) return;
    await testGame.play(afterMoves(4));
    await world.runTasks();
  };
  await exportData(world.services, write, quietly);

  const copy = await createWorld();
  await importInto(copy, text);
  await copy.settle();
  expect(receiver.received.map(({ json }) => json.data.game.version)).toEqual([version]);
  expect(copy.log.filter(({ error }) => error)).toEqual([]);
  expect((await exportOf(world)).deliveries).toBeGreaterThan((await exportOf(copy)).deliveries);
});

test("an imported game has the snapshots and the keys that it had", async () => {
  const world = await createWorld();
  const testGame = await startGame(world.api);
  const { mover, game } = await testGame.turn();
  const send = (api) =>
    mover.at(api).post(`${testGame.path}/moves`, game.you.legalMoves[0], keyed("k"));
  const first = await send(world.api);
  await testGame.play(afterMoves(34));
  const copy = await copyOf(world);
  const snapshots = async ({ table }) =>
    (await itemsOf(table)).flatMap(({ sk, snapshot }) =>
      snapshot ? [[sk, JSON.parse(snapshot)]] : [],
    );
  expect(await snapshots(copy)).toHaveLength(2);
  expect(await snapshots(copy)).toEqual(await snapshots(world));
  expect((await send(copy.api)).body).toEqual(first.body);
});

test("a repeated import changes nothing, even after play has gone on", async () => {
  const world = await createWorld();
  const { games, tokens } = await populate(world);
  const { text } = await exportOf(world);
  await new TestGame(
    games.waitsOnBen,
    [tokens.ada, tokens.ben].map((t) => world.api.as(t)),
  ).move();
  await world.settle();
  const before = await itemsOf(world.table);
  expect(await importInto(world, text)).toMatchObject({ written: 0, kept: [] });
  expect(await itemsOf(world.table)).toEqual(before);
});

test("a later export carries on a game that a running server has in its cache", async () => {
  const world = await createWorld();
  const testGame = await startGame(world.api);
  const copy = await copyOf(world);
  const ada = testGame.players[0].at(copy.api);
  await ada.read(testGame.path);
  await testGame.play();
  await importInto(copy, (await exportOf(world)).text);
  expect(await ada.read(testGame.path)).toEqual(await testGame.view());
  expect(await ada.all("/v1/me/games?filter=finished")).toHaveLength(1);
});

test("a later export ends a link to watch, and an earlier one doesn't bring it back", async () => {
  const world = await createWorld();
  const { path, players } = await startGame(world.api);
  const { watchCode } = await players[0].ok("POST", `${path}/watch-link`);
  const [earlier, copy] = [await exportOf(world), await copyOf(world)];
  const watch = async () => (await copy.api.get(`${path}?watchCode=${watchCode}`)).status;
  expect(await watch()).toBe(200);
  await players[0].ok("DELETE", `${path}/watch-link`);
  for (const { text } of [await exportOf(world), earlier]) {
    await importInto(copy, text);
    expect(await watch()).toBe(404);
  }
});

test.for([
  ["blocks", (player, other) => player.ok("PUT", `/v1/me/blocks/${other.id}`)],
  [
    "vacations",
    (player, _, days) => player.ok("PUT", "/v1/me/vacation", { until: iso(START + days * DAY) }),
  ],
])("a player whose %s differ is refused, and not left as they were", async ([, change]) => {
  const world = await createWorld();
  const [ada, ben, cy] = await signUpPlayers(world.api, 3);
  await change(ada, ben, 1);
  const copy = await copyOf(world);
  await change(ada, cy, 2);
  await expect(importInto(copy, (await exportOf(world)).text)).rejects.toThrow(
    `The storage has a different player ${ada.id}.`,
  );
});

test("different data is refused before anything is written, or kept where that is asked", async () => {
  const world = await createWorld();
  const testGame = await startGame(world.api);
  const copy = await copyOf(world);
  const ada = testGame.players[0].at(copy.api);
  await ada.ok("POST", `${testGame.path}/resign`);
  await ada.ok("PATCH", "/v1/me", { name: "Ada L" });
  await testGame.play(afterMoves(3));
  const [newcomer] = await signUpPlayers(world.api, 1);
  const { text } = await exportOf(world);

  const before = await itemsOf(copy.table);
  await expect(importInto(copy, text)).rejects.toThrow(
    `Line 4: The storage has a different game ${testGame.id}.`,
  );
  expect(await itemsOf(copy.table)).toEqual(before);
  expect(await importInto(copy, text, { keepExisting: true })).toMatchObject({
    written: 1,
    kept: [`game ${testGame.id}`, `player ${ada.id}`],
  });
  expect(await itemsOf(copy.table)).toEqual(expect.arrayContaining(before));
  expect((await newcomer.at(copy.api).get("/v1/me")).status).toBe(200);
});

test("an import that was cut short is finished by running it again", async () => {
  const world = await createWorld();
  await populate(world);
  const exported = await exportOf(world);
  const copy = await createWorld();
  let puts = 0;
  const table = {
    get: (key) => copy.table.get(key),
    query: (query) => copy.table.query(query),
    put: (...args) => (++puts === 20 ? Promise.reject(new Error("Cut")) : copy.table.put(...args)),
  };
  await expect(importInto(copy.newProcess({ table }), exported.text)).rejects.toThrow("Cut");
  await importInto(copy, exported.text);
  expect(await exportOf(copy)).toEqual(exported);
});

test("a broken game is reported and exported up to its fault, and the rest is whole", async () => {
  const world = await createWorld();
  const [broken, whole] = [await startGame(world.api), await startGame(world.api)];
  const { events } = await broken.move();
  await broken.move();
  await world.table.delete({ pk: `game#${broken.id}`, sk: String(events[0].seq).padStart(8, "0") });
  expect((await exportOf(world)).faults).toEqual([expect.stringContaining(broken.id)]);
  const copy = await copyOf(world);
  expect(await whole.players[0].at(copy.api).read(whole.path)).toEqual(await whole.view());
  expect((await broken.players[0].at(copy.api).read(broken.path)).version).toBe(events[0].seq - 1);
});
