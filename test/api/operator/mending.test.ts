import { expect, test } from "vitest";
import { check, newToken, rebuild } from "../../../api/operator/index.ts";
import { DAY, MINUTE } from "../../../api/platform/time.ts";
import { seat, startGame } from "../../kit/games.ts";
import { startReceiver } from "../../kit/receiver.ts";
import { ADAPTERS, itemsOf } from "../../kit/tables.ts";
import { createWorld } from "../../kit/world.ts";
import { afterMoves, populate, quietly, viewsOf } from "./kit.ts";

test.each(ADAPTERS)(
  "rebuild brings back the lists and jobs that check misses: %s",
  async (adapter) => {
    const world = await createWorld(adapter);
    const made = await populate(world);
    await world.pass(MINUTE);
    const views = await viewsOf(world.api, made);
    expect(await rebuild(world.services, quietly)).toEqual({
      games: 9,
      rows: 0,
      jobs: 0,
      faults: [],
    });

    const [row, ...others] = (await itemsOf(world.table))
      .filter(({ pk }) => /^(row|job)#/.test(pk))
      .reverse();
    for (const item of others) await world.table.delete(item);
    await world.table.put({ ...row, data: "{}", version: 9999 });
    await world.table.put({
      ...row,
      pk: `row#${"gone".padEnd(22, "0")}`,
      listPk: "lobby",
      listSk: "2030",
    });
    expect((await check(world.services, quietly)).faults).toHaveLength(10);

    await rebuild(world.services, quietly);
    expect((await check(world.services, quietly)).faults).toEqual([]);
    expect(await viewsOf(world.api, made)).toEqual(views);
    await world.pass(8 * DAY);
    const game = await world.api.as(made.tokens.ada).read(`/v1/games/${made.games.timedOut}`);
    expect(game.status).toBe("finished");
  },
);

test("rebuild announces a waiting turn whose react was lost, once", async () => {
  const [world, receiver] = [await createWorld(), await startReceiver()];
  const ada = await world.api.signUp();
  await ada.ok("POST", "/v1/webhooks", { url: receiver.url });
  const testGame = await seat([ada], { bots: ["easy"] });
  const { turn } = await testGame.play(afterMoves(4));
  world.tasks.length = 0;
  for (const _ of ["first", "again"]) {
    await rebuild(world.services, quietly);
    await world.settle();
    expect(receiver.received.map(({ json }) => json.data.game.turn.number)).toEqual([turn.number]);
  }
});

test.each([
  ["a lost commit", (table, [, item]) => table.delete(item), "is missing from the log"],
  ["broken JSON", (table, [, item]) => table.put({ ...item, data: "{" }), "holds broken JSON"],
  [
    "a changed deal",
    (table, [, item]) =>
      table.put({ ...item, data: item.data.replace(/"pile":\[[^,]+/, '"pile":[13') }),
    "is wrong at event 4. Its pile should be",
  ],
  [
    "a changed snapshot",
    (table, items) => {
      const item = items.find(({ snapshot }) => snapshot);
      return table.put({ ...item, snapshot: item.snapshot.replace(/"chips":\d/, '"chips":7') });
    },
    "has a snapshot that its log doesn't lead to",
  ],
])("check finds %s, names its game, and writes nothing", async (_, damage, fault) => {
  const world = await createWorld();
  const [testGame] = [await startGame(world.api), await startGame(world.api)];
  await testGame.play(afterMoves(18));
  await world.pass(MINUTE);
  await damage(world.table, await world.table.query({ pk: `game#${testGame.id}`, limit: 100 }));
  const before = await itemsOf(world.table);
  const { games, faults } = await check(world.services, quietly);
  expect(games).toBe(2);
  expect(faults.join()).toContain(fault);
  expect(faults.filter((text) => !text.includes(testGame.id))).toEqual([]);
  expect(await itemsOf(world.table)).toEqual(before);
});

test("a new token is for one player, and ends the others only where that is asked", async () => {
  const { api, services } = await createWorld();
  const ada = await api.signUp("Ada");
  const issue = (player, revokeOthers = false) =>
    newToken(services, { player, revokeOthers }, quietly);
  expect(await api.as((await issue(" ada")).token).all("/v1/me/tokens")).toHaveLength(2);
  await expect(issue("Ben")).rejects.toThrow('No player has the id or name "Ben".');
  await api.signUp("Ada");
  await expect(issue("Ada")).rejects.toThrow(new RegExp(`2 players have that name.*${ada.id}`));

  for (let tokens = 2; tokens < 20; tokens++) await issue(ada.id);
  await expect(issue(ada.id)).rejects.toThrow("Add --revoke-others.");
  const { token } = await issue(ada.id, true);
  expect((await ada.get("/v1/me")).status).toBe(401);
  expect((await api.as(token).read("/v1/me")).id).toBe(ada.id);
});
