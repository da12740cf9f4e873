import { describe, expect, test } from "vitest";
import { commitKey } from "../../../../api/features/games/log/commit.ts";
import { committedIn, react } from "../../../../api/features/games/projections/react.ts";
import { check } from "../../../../api/operator/check.ts";
import { dueAttributes } from "../../../../api/platform/jobs/due.ts";
import { runJob } from "../../../../api/platform/jobs/run.ts";
import { dueJobs } from "../../../../api/platform/jobs/sweep.ts";
import { scanAll } from "../../../../api/platform/table/pages.ts";
import { TableUnavailable } from "../../../../api/platform/table/table.ts";
import { HOUR, MINUTE } from "../../../../api/platform/time.ts";
import { startReceiver } from "../../../kit/receiver.ts";
import { organize } from "../../../kit/tournaments.ts";
import { createWorld } from "../../../kit/world.ts";

const WRITES = ["put", "update", "delete", "add"];

/** A process whose write of this number lands and is never answered. After that it can do nothing. */
function doomed(world, lastWrite) {
  const state = { writes: 0, dead: false };
  const table = new Proxy(world.table, {
    get:
      (real, method) =>
      async (...given) => {
        if (state.dead) throw new TableUnavailable("dead");
        const isLast = WRITES.includes(method) && ++state.writes === lastWrite;
        state.dead = isLast;
        const answer = await real[method](...given);
        if (isLast) throw new TableUnavailable("dead");
        return answer;
      },
  });
  const settings = { ...world.services.settings, markCommits: true };
  return { ...world.newProcess({ table, settings, afterResponse() {}, log() {} }), state };
}

async function itemsOf({ table }) {
  const items = [];
  for await (const item of scanAll(table)) items.push(item);
  return items;
}

const firstCommitsIn = (items) =>
  items.filter(({ pk, sk }) => pk.startsWith("game#") && sk === commitKey("", 1).sk);

async function expectSound(world, cup, games) {
  await world.pass(HOUR);
  const end = await cup.playOut(() => world.pass(MINUTE));
  expect(end).toMatchObject({ status: "finished", winner: cup.players[0].id });
  expect(firstCommitsIn(await itemsOf(world))).toHaveLength(games);
  expect((await world.api.read(`/v1/players/${end.winner}`)).titles).toBe(1);
  expect((await check(world.services, () => {})).faults).toEqual([]);
  return end;
}

describe("a crash at any write makes no second game, and loses no result", () => {
  async function atEachWrite(prepare, act, games) {
    for (let write = 1; ; write++) {
      const world = await createWorld();
      const cup = await organize(world.api, 3);
      await prepare(world, cup);
      const victim = doomed(world, write);
      await act(victim, cup, world);
      await expectSound(world, cup, games);
      if (!victim.state.dead) return write;
    }
  }
  async function started(world, cup) {
    await cup.start();
    await world.settle();
  }

  test("in the start", async () => {
    const start = ({ api }, cup) => cup.organizer.at(api).post(`${cup.path}/start`);
    expect(await atEachWrite(() => {}, start, 2)).toBeGreaterThan(5);
  });

  test("in a withdrawal", async () => {
    const leave = ({ api }, cup) => cup.players[2].at(api).post(`${cup.path}/leave`);
    expect(await atEachWrite(started, leave, 2)).toBeGreaterThan(5);
  });

  test.each([1, 2])("in counting the result of round %i", async (round) => {
    async function resigned(world, cup) {
      await cup.start();
      for (let played = 0; played < round; played++) {
        await world.settle();
        const game = cup.gameOf((await cup.open())[0]);
        await game.players[1].ok("POST", `${game.path}/resign`);
      }
      await world.runTasks();
    }
    async function count({ services }, _, world) {
      for (const { key } of await dueJobs(world.services, world.clock.now))
        if (key.pk.startsWith("to-settle#")) await runJob(services, key);
    }
    expect(await atEachWrite(resigned, count, 2)).toBeGreaterThan(5);
  });
});

test("every job and commit, run again late, backwards and by two servers at once, changes nothing", async () => {
  const world = await createWorld();
  const cup = await organize(world.api, 6, { format: "groups", groupSize: 3 });
  const receiver = await startReceiver();
  const events = ["tournament.started", "tournament.finished"];
  await cup.organizer.ok("POST", "/v1/webhooks", { url: receiver.url, events });
  const servers = [world.newProcess(), world.newProcess()];
  async function repeatAll() {
    for (const item of (await itemsOf(world)).reverse()) {
      if (item.pk.startsWith("tournament#"))
        await world.table.update(item, {
          ...dueAttributes(world.services.settings, item, world.clock.now),
          carriedOut: null,
        });
      const again = async ({ services }) => {
        if (item.pk.startsWith("tournament#")) await runJob(services, item);
        else if (item.pk.startsWith("game#") && /^\d+$/.test(item.sk))
          await react(services, await committedIn(services, item));
      };
      await Promise.all(servers.map(again));
    }
    await world.settle();
  }
  const starts = servers.map(({ api }) => cup.organizer.at(api).post(`${cup.path}/start`));
  expect((await Promise.all(starts)).map(({ status }) => status).sort()).toEqual([200, 409]);
  await repeatAll();
  await cup.playOut(repeatAll);
  const end = await expectSound(world, cup, 6 + 3);
  await repeatAll();
  expect(await cup.view()).toEqual(end);
  expect(end.standings.map(({ played }) => played)).toEqual(Array(6).fill(2));
  expect(receiver.types().sort()).toEqual(events.toSorted());
  expect(world.log.filter(({ error }) => error)).toEqual([]);
});
