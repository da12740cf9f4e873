import { describe, expect, test } from "vitest";
import { blockLists } from "../../../../api/features/blocks/blocks.ts";
import { GAMES_A_PAGE } from "../../../../api/features/games/game-notes.ts";
import { accountKey } from "../../../../api/features/players/account.ts";
import { dueAtOf } from "../../../../api/platform/jobs/due.ts";
import { runJob } from "../../../../api/platform/jobs/run.ts";
import { MINUTE } from "../../../../api/platform/time.ts";
import { seat, signUpPlayers } from "../../../kit/games.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { withMethods } from "../../../kit/traces.ts";
import { createWorld } from "../../../kit/world.ts";

describe.each(ADAPTERS)("a player's change, on the %s table", (adapter) => {
  test("declines an invitation that a server which died reacts to six minutes after the block", async () => {
    const world = await createWorld(adapter);
    const [ada, ben] = await signUpPlayers(world.api);
    const dying = world.newProcess({
      settings: { ...world.services.settings, markCommits: true },
      afterResponse: () => {},
    });
    const { id } = await ada.at(dying.api).ok("POST", "/v1/games", { invite: [ben.id] });
    await ben.at(dying.api).ok("PUT", `/v1/me/blocks/${ada.id}`);
    world.clock.now += 6 * MINUTE;
    // The block's job runs first, and finds no game.
    await runJob(world.services, blockLists.key({ player: ben.id }));
    expect((await ada.read(`/v1/games/${id}`)).seats[1].invited).toBe(ben.id);
    await world.settle();
    expect((await ada.read(`/v1/games/${id}`)).seats[1].invited).toBeNull();
    expect(await ben.all("/v1/me/games?filter=invited")).toEqual([]);
  });

  test("reaches a game that no index shows, and reads none of their finished games", async () => {
    const world = await createWorld(adapter);
    const [ada, ben] = await signUpPlayers(world.api);
    const [running, finished] = [await seat([ada, ben]), await seat([ada, ben])];
    await ben.ok("POST", `${finished.path}/resign`);
    await world.settle();
    await ada.ok("PATCH", "/v1/me", { name: "Grace" });
    const read = [];
    const query = (asked) => (asked.index ? [] : read.push(asked.pk) && world.table.query(asked));
    await runJob(
      world.newProcess({ table: withMethods(world.table, { query }) }).services,
      accountKey(ada.id),
    );
    expect((await running.view()).revision).toBe(1);
    expect(read).toEqual([`games#${ada.id}`, `game#${running.id}`]);
  });
});

test("a change goes on from its cursor, through an unrelated write to the account, and announces itself once", async () => {
  const world = await createWorld();
  const ada = await world.api.signUp();
  const paths = [];
  for (let made = 0; made < GAMES_A_PAGE + 2; made++)
    paths.push(`/v1/games/${(await ada.ok("POST", "/v1/games")).id}`);
  await world.settle();
  await ada.ok("PATCH", "/v1/me", { name: "Grace" });
  const revisions = async () =>
    (await Promise.all(paths.map((path) => ada.read(path)))).map(({ revision }) => revision);
  // Each page takes this process a minute, so its run ends after the first.
  const query = (asked) => {
    if (asked.pk.startsWith("games#")) world.clock.now += MINUTE;
    return world.table.query(asked);
  };
  await runJob(
    world.newProcess({ table: withMethods(world.table, { query }) }).services,
    accountKey(ada.id),
  );
  expect((await revisions()).filter(Boolean)).toHaveLength(GAMES_A_PAGE);
  await ada.withScopes(["play"]);
  expect(await world.table.get(accountKey(ada.id))).toHaveProperty("cursor");
  await world.settle();
  expect(await revisions()).toEqual(paths.map(() => 1));
  expect(dueAtOf(await world.table.get(accountKey(ada.id)))).toBeNull();
});
