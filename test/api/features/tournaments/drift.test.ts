import { describe, expect, test } from "vitest";
import {
  commitKey,
  tournamentCommits,
} from "../../../../api/features/tournaments/log/tournament-log.ts";
import { check } from "../../../../api/operator/check.ts";
import { rebuild } from "../../../../api/operator/rebuild.ts";
import { scanAll } from "../../../../api/platform/table/pages.ts";
import { HOUR, iso } from "../../../../api/platform/time.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { organize } from "../../../kit/tournaments.ts";
import { createWorld, START } from "../../../kit/world.ts";
import { exportOf, importInto, quietly } from "../../operator/kit.ts";

const faultsOf = async (world) => (await check(world.newProcess().services, quietly)).faults;

async function itemsOf({ table }, pattern) {
  const items = [];
  for await (const item of scanAll(table)) if (pattern.test(item.pk)) items.push(item);
  return items;
}

describe.each(ADAPTERS)("tournaments in an operator's commands, on the %s table", (adapter) => {
  async function populated() {
    const world = await createWorld(adapter);
    const timed = await organize(world.api, 2, {
      visibility: "public",
      startsAt: iso(START + HOUR),
    });
    const [finished, playing] = [await organize(world.api, 2), await organize(world.api, 4)];
    await finished.start();
    await finished.playOut(world.settle);
    await playing.start();
    await world.settle();
    const cups = [timed, finished, playing];
    const seen = (api) =>
      Promise.all([
        api.read("/v1/tournaments"),
        ...cups.flatMap(({ path, players: [first] }) =>
          [path, "/v1/me/tournaments", `/v1/players/${first.id}`].map(first.at(api).read),
        ),
      ]);
    /** Both semi-finals end, and nothing has yet followed from that. */
    async function endSemiFinals() {
      for (const game of (await playing.open()).map(playing.gameOf))
        await game.players[1].ok("POST", `${game.path}/resign`);
    }
    return { world, timed, playing, seen, endSemiFinals };
  }

  test("an import shows what the export did, and its timer still starts a tournament", async () => {
    const { world, timed, seen } = await populated();
    const copy = await createWorld(adapter, {}, "copy");
    const { text } = await exportOf(world);
    await importInto(copy, text);
    expect(await seen(copy.api)).toEqual(await seen(world.api));
    expect((await importInto(copy, text)).written).toBe(0);
    await copy.pass(HOUR);
    expect((await copy.api.read(timed.path)).status).toBe("playing");
    expect(await faultsOf(copy)).toEqual([]);
  });

  test("an import counts the results that were on their way, and refuses a log that went another way", async () => {
    const { world, playing, endSemiFinals } = await populated();
    await endSemiFinals();
    const copy = await createWorld(adapter, {}, "copy");
    await importInto(copy, (await exportOf(world)).text);
    const final = (await playing.view(playing.organizer.at(copy.api))).pairings[2];
    expect((await playing.players[0].at(copy.api).read(`/v1/games/${final.gameId}`)).status).toBe(
      "playing",
    );
    await playing.organizer.ok("POST", `${playing.path}/cancel`);
    await expect(importInto(copy, (await exportOf(world)).text)).rejects.toThrow(
      `The storage has a different tournament ${playing.id}.`,
    );
  });

  test("check finds lost rows, timers and results, and rebuild mends them", async () => {
    const { world, timed, playing, seen, endSemiFinals } = await populated();
    const before = await seen(world.api);
    for (const item of await itemsOf(world, /^(tournament-row|tournaments|titles)#/))
      await world.table.delete(item);
    expect(await faultsOf(world)).toHaveLength(3);
    await rebuild(world.services, quietly);
    expect(await seen(world.api)).toEqual(before);
    expect(await rebuild(world.services, quietly)).toMatchObject({ rows: 0, jobs: 0 });

    await endSemiFinals();
    world.tasks.length = 0;
    world.clock.now += HOUR / 2;
    expect(await faultsOf(world)).toContainEqual(
      expect.stringContaining(`tournament ${playing.id}`),
    );
    await rebuild(world.services, quietly);
    expect(await playing.open()).toMatchObject([{ round: 2 }]);
    await world.pass(HOUR);
    expect((await timed.view()).status).toBe("playing");
    expect(await faultsOf(world)).toEqual([]);
  });

  test("check names a result that its game doesn't bear out, and a gap in a log", async () => {
    const { world, timed, playing, endSemiFinals } = await populated();
    await endSemiFinals();
    await world.settle();
    const log = await itemsOf(world, new RegExp(`^tournament#${playing.id}`));
    const item = log.find(({ data }) => data.includes("decided"));
    const commit = tournamentCommits.read(item);
    const events = commit.events.with(0, { ...commit.events[0], winner: playing.players[3].id });
    await world.table.put({ ...item, data: JSON.stringify({ ...commit, events }) });
    await world.table.delete(commitKey(timed.id, 2));
    expect((await faultsOf(world)).toSorted()).toEqual([
      expect.stringContaining("00002 is missing from the log"),
      expect.stringContaining(`Tournament ${playing.id} has a result for game`),
    ]);
  });

  test("a deleted winner keeps no row, title or name", async () => {
    const world = await createWorld(adapter);
    const cup = await organize(world.api, 2);
    await cup.start();
    await cup.playOut(world.settle);
    const [winner] = cup.players;
    const own = () => itemsOf(world, new RegExp(`^(tournaments|titles)#${winner.id}`));
    expect(await own()).toHaveLength(2);
    await winner.ok("DELETE", "/v1/me");
    await world.pass(HOUR);
    await rebuild(world.services, quietly);
    expect(await own()).toEqual([]);
    expect(await cup.view()).toMatchObject({ winner: winner.id, winnerName: "Deleted player" });
    expect((await exportOf(world)).text).not.toContain('"P1"');
  });
});
