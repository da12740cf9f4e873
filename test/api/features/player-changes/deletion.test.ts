import { describe, expect, test, vi } from "vitest";
import { accountKey } from "../../../../api/features/players/account.ts";
import { dueAtOf } from "../../../../api/platform/jobs/due.ts";
import { runJob } from "../../../../api/platform/jobs/run.ts";
import { HOUR, iso, SECOND } from "../../../../api/platform/time.ts";
import { outcome } from "../../../kit/client.ts";
import { seat, signUpPlayers } from "../../../kit/games.ts";
import { createMailWorld } from "../../../kit/mail.ts";
import { startReceiver } from "../../../kit/receiver.ts";
import { ADAPTERS, itemsOf } from "../../../kit/tables.ts";
import { faultsOf, itemsWith } from "../../../kit/traces.ts";
import { createWorld, START } from "../../../kit/world.ts";
import { exportOf, importInto } from "../../operator/kit.ts";

describe.each(ADAPTERS)("deleting an account, on the %s table", (adapter) => {
  test("looks again for what was written behind a first pass that an outage made late", async () => {
    const world = await createWorld(adapter);
    const [ada, ben] = await signUpPlayers(world.api);
    await ben.ok("POST", `${(await seat([ada, ben])).path}/resign`);
    await world.settle();
    const figures = async () =>
      (await itemsOf(world.table)).filter(({ pk }) => pk === `stats#${ada.id}`);
    const [written] = await figures();
    await ada.delete("/v1/me");
    world.clock.now += HOUR;
    await world.settle();
    await world.table.put(written);
    await world.pass(HOUR);
    expect(await figures()).toEqual([]);
    expect(dueAtOf(await world.table.get(accountKey(ada.id)))).toBeNull();
  });

  test("ends tokens and webhooks at once, and leaves or resigns every game", async () => {
    const world = await createWorld(adapter);
    const receiver = await startReceiver();
    const [ada, ben] = await signUpPlayers(world.api);
    const bot = await ada.withScopes(["play"]);
    const playing = await seat([ben, ada]);
    const waiting = await seat([ben, ada], { players: 3 });
    const invited = await seat([ben], { players: 2, invite: [ada.id] });
    const own = await seat([ada, ben], { players: 3 });
    await world.settle();
    const { id } = await ada.ok("POST", "/v1/webhooks", { url: receiver.url });
    await ada.ok("POST", `/v1/webhooks/${id}/ping`);

    expect(outcome(await ada.request("DELETE", "/v1/me", { dryRun: true }))).toBe(
      "422 invalid_request",
    );
    expect(outcome(await ada.delete("/v1/me"))).toBe("204");

    for (const client of [ada, bot])
      expect(outcome(await client.get("/v1/me"))).toBe("401 unauthorized");
    expect(await playing.view()).toMatchObject({
      status: "finished",
      winner: 0,
      seats: [{}, { player: { name: "Deleted player" }, resigned: true }],
    });
    expect((await waiting.view()).seats[1].player).toBeNull();
    expect((await invited.view()).seats[1].invited).toBeNull();
    expect((await own.view(1)).status).toBe("cancelled");
    expect(outcome(await ben.post("/v1/games", { invite: [ada.id] }))).toBe("422 invalid_request");
    await world.pass(600_000);
    expect(receiver.received).toEqual([]);
    const left = (await itemsOf(world.table)).filter(({ pk }) => pk.includes(ada.id));
    expect(left.map(({ data }) => JSON.parse(data))).toEqual([
      { id: ada.id, deletedAt: iso(START) },
    ]);
  });

  test("games that weren't noted yet are left a moment later, however many", async () => {
    const world = await createWorld(adapter);
    const [ada, ben] = await signUpPlayers(world.api);
    for (let count = 0; count < 30; count++) await seat([ben, ada]);
    await ada.ok("DELETE", "/v1/me");
    await world.pass(10_000);
    expect(await ben.all("/v1/me/games")).toEqual([]);
    expect(await ben.all("/v1/me/games?filter=finished")).toHaveLength(30);
  });

  test("a game that is noted only after the deletion's job has ended is left too", async () => {
    const world = await createWorld(adapter);
    const [ada, ben] = await signUpPlayers(world.api);
    const playing = await seat([ben, ada]);
    const invited = await seat([ben], { players: 2, invite: [ada.id] });
    await ada.ok("DELETE", "/v1/me");
    world.clock.now += 3600 * SECOND;
    await runJob(world.services, accountKey(ada.id));
    expect(dueAtOf(await world.table.get(accountKey(ada.id)))).toBeNull();

    await world.settle();
    expect(await playing.view()).toMatchObject({ status: "finished", winner: 0 });
    expect((await invited.view()).seats[1].invited).toBeNull();
  });
});

test("a finished game costs a deletion one write, and the first pass leaves none of their results", async () => {
  const world = await createWorld();
  const [ada, ben] = await signUpPlayers(world.api);
  // More than are deleted at once, and no multiple of that.
  const games = 20;
  for (let count = 0; count < games; count++)
    await ben.ok("POST", `${(await seat([ada, ben])).path}/resign`);
  await world.settle();
  const figures = async () =>
    (await itemsOf(world.table)).filter(({ pk }) => pk === `stats#${ada.id}`);
  expect((await figures()).length).toBeGreaterThan(games);

  const writes = ["put", "update", "delete", "add"].map((name) => vi.spyOn(world.table, name));
  await ada.delete("/v1/me");
  await world.pass(2 * SECOND);
  expect(await figures()).toEqual([]);
  expect(writes.flatMap(({ mock }) => mock.calls).length).toBeLessThan(2 * games);
});

test("a server that is stopping leaves the rest of a deletion due, for its next start", async () => {
  const world = await createWorld();
  const ada = await world.api.signUp();
  for (let game = 0; game < 40; game++) await ada.ok("POST", "/v1/games", { visibility: "public" });
  await world.settle();
  await ada.delete("/v1/me");
  await world.settle();
  world.clock.now += SECOND;

  const stop = new AbortController();
  const afterResponse = (task) => {
    world.tasks.push(task);
    stop.abort();
  };
  const { services } = world.newProcess({ stopping: stop.signal, afterResponse });
  await runJob(services, accountKey(ada.id));
  await world.runTasks();
  expect(await world.api.all("/v1/games")).toHaveLength(40 - 25 - 1);
  expect(world.log.filter(({ error }) => error)).toEqual([]);
  await world.settle();
  expect(await world.api.all("/v1/games")).toEqual([]);
});

test("the notification that an organizer's deletion causes doesn't carry their name", async () => {
  const [world, receiver] = [await createWorld(), await startReceiver()];
  const [olga, ben] = [await world.api.signUp("Olga"), await world.api.signUp("Ben")];
  await ben.ok("POST", "/v1/webhooks", { url: receiver.url, events: ["game.cancelled"] });
  const { id } = await olga.ok("POST", "/v1/games", { organize: true, invite: [ben.id] });
  await ben.ok("POST", `/v1/games/${id}/join`);
  await world.settle();
  await olga.ok("DELETE", "/v1/me");
  await world.settle();
  expect(receiver.types()).toEqual(["game.cancelled"]);
  expect(receiver.received[0].body).not.toContain("Olga");
});

test.each(["the same storage", "storage that it was moved to"])(
  "an import of an older backup into %s leaves a deleted player out, and says so",
  async (where) => {
    const world = await createMailWorld();
    const [zeb, ben] = [await world.api.signUp("Zebedee"), await world.api.signUp("Ben")];
    await world.confirm(zeb, "quagga@example.com");
    await zeb.ok("POST", `${(await seat([zeb, ben])).path}/messages`, { text: "A quagga!" });
    await world.pass(HOUR);
    const backup = await exportOf(world);
    await zeb.ok("DELETE", "/v1/me");
    await world.pass(HOUR);
    const target = where === "the same storage" ? world : await createWorld();
    expect(await importInto(target, (await exportOf(world)).text)).toMatchObject({
      players: 1,
      deleted: [],
    });

    expect(await importInto(target, backup.text)).toMatchObject({
      players: 1,
      written: 0,
      deleted: [zeb.id],
    });
    expect(outcome(await zeb.at(target.api).get("/v1/me"))).toBe("401 unauthorized");
    expect(await itemsWith(target, /Zebedee|quagga/)).toEqual([]);
  },
);

test("a backup in which a player is deleted closes their account, where an older one was imported first", async () => {
  const [world, copy] = [await createWorld(), await createWorld()];
  const [ada, ben] = await signUpPlayers(world.api);
  await seat([ada, ben]);
  await importInto(copy, (await exportOf(world)).text);
  await ada.ok("DELETE", "/v1/me");
  await importInto(copy, (await exportOf(world)).text);
  await copy.pass(HOUR);
  expect(outcome(await ada.at(copy.api).get("/v1/me"))).toBe("401 unauthorized");
  expect(await itemsWith(copy, /"Ada\\"/)).toEqual([]);
});

test("a damaged account is no deletion: others' games still show and go on, and a backup restores it", async () => {
  const [world, copy] = [await createWorld(), await createWorld()];
  const [ada, ben] = await signUpPlayers(world.api);
  const game = await seat([ben, ada]);
  await world.pass(HOUR);
  const good = await exportOf(world);
  await world.table.put({ ...(await world.table.get(accountKey(ada.id))), data: "{" });
  expect((await game.view()).seats[1].player.name).toBe("Unknown player");
  expect(await ben.all("/v1/me/games")).toHaveLength(1);

  copy.clock.now = world.clock.now;
  await importInto(copy, (await exportOf(world)).text);
  expect(await faultsOf(copy)).toEqual([expect.stringContaining(`Player ${ada.id} of game`)]);
  await importInto(copy, good.text);
  expect(await ada.at(copy.api).read(game.path)).toMatchObject({ status: "playing" });
  expect(await faultsOf(copy)).toEqual([]);
});
