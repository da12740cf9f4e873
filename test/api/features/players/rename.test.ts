import { describe, expect, test } from "vitest";
import { isCommit } from "../../../../api/features/games/log/commit.ts";
import { loadAccount } from "../../../../api/features/players/account.ts";
import { PLAYER_QUOTAS } from "../../../../api/features/players/limits.ts";
import { MAX_FORMER_NAMES } from "../../../../api/features/players/names.ts";
import { renamePlayer } from "../../../../api/operator/moderation/sanctions.ts";
import { count } from "../../../../api/platform/limits/quotas.ts";
import { MINUTE } from "../../../../api/platform/time.ts";
import { outcome } from "../../../kit/client.ts";
import { greedyMove, seat, signUpPlayers } from "../../../kit/games.ts";
import { startTestServer } from "../../../kit/server.ts";
import { openStream } from "../../../kit/stream.ts";
import { ADAPTERS, itemsOf } from "../../../kit/tables.ts";
import { faultsOf, itemsWith, pausing } from "../../../kit/traces.ts";
import { createWorld } from "../../../kit/world.ts";

const namesIn = ({ seats }) => seats.map(({ player }) => player?.name ?? null);

describe.each(ADAPTERS)("a rename, on the %s table", (adapter) => {
  test("reaches open games, their lists, the lobby and talk, and leaves finished games", async () => {
    const world = await createWorld(adapter);
    const [ada, ben] = await signUpPlayers(world.api);
    const [running, finished] = [await seat([ada, ben]), await seat([ada, ben])];
    await ben.ok("POST", `${finished.path}/resign`);
    await ada.ok("POST", `${running.path}/messages`, { text: "Hello" });
    await seat([ada], { players: 2, visibility: "public" });
    await ada.ok("POST", "/v1/games", { organize: true, players: 2, invite: [ben.id] });
    await world.settle();
    const tag = (await ben.get(running.path)).headers.get("ETag");

    await ada.ok("PATCH", "/v1/me", { name: "Grace", program: true });
    const grace = { id: ada.id, name: "Grace", program: true };
    expect((await ben.get(running.path, { "If-None-Match": tag })).body.seats[0].player).toEqual(
      grace,
    );
    await world.settle();
    // Later commits write their rows with the new name too.
    for (let move = 0; move < 4; move++) await running.move();
    await world.settle();

    expect((await ben.all("/v1/me/games"))[0].seats[0].player).toEqual(grace);
    expect((await ben.all("/v1/me/games?filter=invited"))[0].organizer).toEqual(grace);
    expect((await ben.all("/v1/games"))[0].seats[0].player).toEqual(grace);
    expect((await ben.all(`${running.path}/messages`))[0].player).toEqual(grace);
    expect(namesIn(await finished.view(1))).toEqual(["Ada", "Ben"]);
    await world.pass(5 * MINUTE);
    expect(await faultsOf(world)).toEqual([]);
    expect(await itemsWith(world, /Ada|Grace/)).toEqual([`player#${ada.id} account`]);
  });
});

test("a rename is announced in a game that was noted only after its job had run", async () => {
  const world = await createWorld();
  const [ada, ben] = await signUpPlayers(world.api);
  const game = await seat([ada, ben]);
  const lateReacts = world.tasks.splice(0);
  await ben.ok("PATCH", "/v1/me", { name: "Benny" });
  await world.pass(5 * MINUTE);
  world.tasks.push(...lateReacts);
  await world.settle();
  expect(await game.view()).toMatchObject({ revision: 1 });
  expect(namesIn(await game.view())).toEqual(["Ada", "Benny"]);
  expect((await ada.all("/v1/me/games")).map(namesIn)).toEqual([["Ada", "Benny"]]);
});

test.each(["moves", "resign"])(
  "after a request to %s that a rename overtakes, a list and the game show the same name",
  async (route) => {
    const world = await createWorld();
    const [ada, ben] = await signUpPlayers(world.api);
    const game = await seat([ada, ben]);
    await world.settle();
    const { mover, game: view } = await game.turn();
    const slow = pausing(world, ({ pk }) => pk === `game#${game.id}`);
    const body = route === "moves" ? greedyMove(view) : {};
    const request = mover.at(slow.api).ok("POST", `${game.path}/${route}`, body);
    await slow.paused;
    await ada.ok("PATCH", "/v1/me", { name: "Grace" });
    await world.pass(2000);
    slow.resume();
    await request;
    await world.pass(5 * MINUTE);
    const list = await ben.all(`/v1/me/games?filter=${route === "moves" ? "active" : "finished"}`);
    // The resignation was decided before the rename, and a game keeps the names that it ended with.
    const names = [route === "moves" ? "Grace" : "Ada", "Ben"];
    expect([...list, await game.view()].map(namesIn)).toEqual([names, names]);
  },
);

test("someone who leaves and comes back under a third name is shown under that", async () => {
  const world = await createWorld();
  const [ada, ben] = await signUpPlayers(world.api);
  const game = await seat([ada, ben], { players: 3, visibility: "public" });
  await world.settle();
  await ben.ok("PATCH", "/v1/me", { name: "Benny" });
  await ben.ok("POST", `${game.path}/leave`);
  await ben.ok("PATCH", "/v1/me", { name: "Benjamin" });
  await world.settle();
  expect(namesIn(await ben.ok("POST", `${game.path}/join`))).toEqual(["Ada", "Benjamin", null]);
});

test("each game and event shows the name of its time, and no rename writes to a log", async () => {
  const world = await createWorld();
  const [ada, ben] = await signUpPlayers(world.api);
  const later = async (work) => {
    await world.pass(MINUTE);
    return work();
  };
  const [first, second] = [await seat([ada, ben]), await seat([ada, ben])];
  await later(() => ben.ok("POST", `${first.path}/resign`));
  await later(() => ada.ok("PATCH", "/v1/me", { name: "Grace", program: true }));
  const third = await later(() => seat([ada, ben]));
  await later(() => ben.ok("POST", `${second.path}/resign`));
  await world.settle();
  const logs = async () => (await itemsOf(world.table)).filter(isCommit);
  const before = await logs();
  await later(() => ada.ok("PATCH", "/v1/me", { name: "Joan", program: false }));

  const shown = async (game) => [
    (await game.events())[1].player,
    (await game.view()).seats[0].player,
  ];
  const [asAda, asGrace, asJoan] = [
    { name: "Ada" },
    { name: "Grace", program: true },
    { name: "Joan" },
  ].map((as) => ({ id: ada.id, ...as }));
  expect(await shown(first)).toEqual([asAda, asAda]);
  expect(await shown(second)).toEqual([asAda, asGrace]);
  expect(await shown(third)).toEqual([asGrace, asJoan]);
  expect((await ben.read(`${second.path}?version=3`)).seats[0].player).toEqual(asGrace);
  expect((await ben.all("/v1/me/games?filter=finished")).map(namesIn)).toEqual([
    ["Grace", "Ben"],
    ["Ada", "Ben"],
  ]);

  const tag = (await ben.get(second.path)).headers.get("ETag");
  await renamePlayer(world.services, { player: ada.id, name: "Kim" }, () => {});
  const again = await ben.get(second.path, { "If-None-Match": tag });
  expect(again.body.seats[0].player).toEqual({ ...asGrace, name: "Kim" });
  await world.pass(MINUTE);
  expect(await logs()).toEqual(before);
});

test("past the limit of former names, the briefest go, so a long-held one still shows", async () => {
  const world = await createWorld();
  const [ada, ben] = await signUpPlayers(world.api);
  await world.pass(MINUTE);
  await ada.ok("PATCH", "/v1/me", { name: "Grace" });
  await world.pass(MINUTE);
  const game = await seat([ada, ben]);
  await ben.ok("POST", `${game.path}/resign`);
  for (let number = 0; number <= MAX_FORMER_NAMES; number++) {
    world.clock.now += 1000;
    await ada.ok("PATCH", "/v1/me", { name: `Name ${number}` });
  }
  expect((await loadAccount(world.table, ada.id)).formerNames).toHaveLength(MAX_FORMER_NAMES);
  expect(namesIn(await game.view())).toEqual(["Grace", "Ben"]);
});

test("renames are limited, and a request that changes nothing is free", async () => {
  const world = await createWorld("embedded", { MATCHEM_RATE_LIMITS: "on" });
  const ada = await world.api.signUp("Ada");
  await count(world.services, PLAYER_QUOTAS.renames, ada.id, PLAYER_QUOTAS.renames.limit - 1);
  expect(outcome(await ada.patch("/v1/me", { name: "Grace" }))).toBe("200");
  expect(outcome(await ada.patch("/v1/me", { name: "Grace", program: false }))).toBe("200");
  expect(outcome(await ada.patch("/v1/me", { name: "Joan" }))).toBe("429 rate_limited");
  expect((await ada.read("/v1/me")).name).toBe("Grace");
});

test("a rename reaches an opponent's open stream", async () => {
  const { api } = await startTestServer();
  const [ada, ben] = await signUpPlayers(api);
  await seat([ada, ben]);
  const stream = await openStream(ben);
  await ada.ok("PATCH", "/v1/me", { name: "Grace" });
  const frames = await stream.until(({ game }) => game?.seats[0].player.name === "Grace");
  expect(frames.at(-1).game.revision).toBeGreaterThan(0);
});
