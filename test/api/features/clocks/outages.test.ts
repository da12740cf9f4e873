import { describe, expect, test } from "vitest";
import { gameJobs } from "../../../../api/features/clocks/game-jobs.ts";
import { heartbeat, heartbeats, outageCredits } from "../../../../api/features/clocks/outages.ts";
import { noteGame } from "../../../../api/features/games/game-notes.ts";
import { migrate, rewindMigrations } from "../../../../api/migrations/run.ts";
import { check } from "../../../../api/operator/check.ts";
import { rebuild } from "../../../../api/operator/rebuild.ts";
import { reschedule } from "../../../../api/platform/jobs/due.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../../api/platform/time.ts";
import { verify } from "../../../../engine/index.ts";
import { seat, signUpPlayers, startGame } from "../../../kit/games.ts";
import { eventually, startReceiver } from "../../../kit/receiver.ts";
import { startTestServer } from "../../../kit/server.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";
import { exportOf, importInto, quietly } from "../../operator/kit.ts";

const TEN_MINUTES = { turnTimeoutSeconds: 600, onTimeout: "resign" };

describe.each(ADAPTERS)("time in which no server ran, on the %s table", (adapter) => {
  /** A server that sweeps at this interval while it runs. */
  async function server(interval = MINUTE, { swept = true } = {}) {
    const world = await createWorld(adapter);
    Object.assign(world.services.settings, { outageAfterMs: 2.5 * interval });
    if (swept) await heartbeat(world.services);
    async function run(milliseconds) {
      for (let left = milliseconds; left > 0; left -= interval) {
        await world.pass(Math.min(left, interval));
        await heartbeat(world.services);
      }
    }
    async function stopFor(milliseconds) {
      await world.settle();
      world.clock.now += milliseconds;
      await world.settle();
    }
    return { ...world, run, stopFor };
  }
  const left = ({ clock }, deadline) => Date.parse(deadline) - clock.now;

  test("doesn't count as a deletion's wait for the writes that are still on their way", async () => {
    const world = await server();
    const ada = await world.api.signUp();
    await ada.ok("DELETE", "/v1/me");
    await world.stopFor(HOUR);
    await noteGame(world.services, ada.id, "open", "G".repeat(22));
    await world.run(3 * MINUTE);
    expect(await world.table.query({ pk: `games#${ada.id}`, limit: 1 })).toEqual([]);
  });

  test("is given back at once to every clock, however far off its deadline, a page at a time", async () => {
    const world = await server();
    world.services.settings.dueShards = 1;
    const players = await signUpPlayers(world.api);
    const games = [];
    for (let count = 0; count < 27; count++) games.push(await seat(players));
    const deadlines = () =>
      Promise.all(games.map(async (game) => Date.parse((await game.view()).turn.deadline)));
    const before = await deadlines();
    await world.settle();
    world.clock.now += HOUR;
    await heartbeat(world.services);
    await world.run(SECOND);
    expect(await deadlines()).toEqual(before.map((deadline) => deadline + HOUR));
    expect(await world.table.get(outageCredits.key({}))).toBeNull();
  });

  test("leaves a turn at least 30 s from the restart", async () => {
    const world = await server(SECOND);
    const game = await startGame(world.api, { turnTimeoutSeconds: 10, onTimeout: "resign" });
    await world.run(8 * SECOND);
    await world.stopFor(35 * SECOND);
    expect(left(world, (await game.view()).turn.deadline)).toBe(30 * SECOND);
    await world.run(30 * SECOND - 1);
    expect((await game.view()).status).toBe("playing");
    await world.run(1);
    expect((await game.view()).status).toBe("finished");
  });

  test("is given back before a turn times out, and the game and its list show the new deadline", async () => {
    const world = await server();
    const game = await startGame(world.api, TEN_MINUTES);
    await world.run(4 * MINUTE);
    const { mover } = await game.turn();
    const before = await mover.get(game.path);
    await world.stopFor(11 * MINUTE);

    const after = await mover.get(game.path, { "If-None-Match": before.headers.get("etag") });
    expect(after.body).toMatchObject({
      status: "playing",
      version: before.body.version,
      revision: 1,
    });
    expect(left(world, after.body.turn.deadline)).toBe(6 * MINUTE);
    expect(await mover.all("/v1/me/games?filter=turn")).toMatchObject([
      { deadline: after.body.turn.deadline },
    ]);
    expect(await mover.read(`${game.path}/events`)).toMatchObject({ revision: 1 });
    expect((await check(world.services, quietly)).faults).toEqual([]);

    await world.run(6 * MINUTE - 1);
    expect((await game.view()).status).toBe("playing");
    await world.run(1);
    expect((await game.view()).status).toBe("finished");
    expect(verify(await mover.read(`${game.path}/record`)).ok).toBe(true);
  });

  test("counts once however often it happens, reminds once, and leaves the next turn its usual time", async () => {
    const [world, receiver] = [await server(), await startReceiver()];
    const players = await signUpPlayers(world.api);
    for (const player of players) await player.ok("POST", "/v1/webhooks", { url: receiver.url });
    const game = await seat(players, TEN_MINUTES);
    for (let round = 0; round < 4; round++) {
      await world.run(2 * MINUTE);
      await world.stopFor(HOUR);
    }
    expect(left(world, (await game.view()).turn.deadline)).toBe(2 * MINUTE);
    expect(receiver.ofType("turn.reminder")).toHaveLength(1);
    expect(left(world, (await game.move()).game.turn.deadline)).toBe(10 * MINUTE);
    await world.run(10 * MINUTE);
    expect((await game.view()).status).toBe("finished");
  });

  test("stays in the list when another seat resigns during the turn", async () => {
    const world = await server();
    const game = await startGame(world.api, TEN_MINUTES, 3);
    await world.stopFor(HOUR);
    const { mover, next, game: seen } = await game.turn();
    await next.ok("POST", `${game.path}/resign`);
    await world.settle();
    const [row] = await mover.all("/v1/me/games?filter=turn");
    expect([row.deadline, row.seats.some(({ resigned }) => resigned)]).toEqual([
      seen.turn.deadline,
      true,
    ]);
    expect(await rebuild(world.services, quietly)).toMatchObject({ rows: 0, jobs: 0 });
  });

  test("is given back whole where a vacation had moved the deadline by less", async () => {
    const world = await server(HOUR);
    const game = await startGame(world.api, { turnTimeoutSeconds: 2 * 86_400, vacations: true });
    const { mover } = await game.turn();
    const until = new Date(world.clock.now + 25 * HOUR).toISOString();
    await mover.ok("PUT", "/v1/me/vacation", { until });
    await world.stopFor(40 * HOUR);
    expect(left(world, (await game.view()).turn.deadline)).toBe(2 * DAY);
  });

  test("is given back to a table's week of waiting", async () => {
    const world = await server(DAY);
    const game = await seat([await world.api.signUp()], { players: 2 });
    await world.run(5 * DAY);
    await world.stopFor(30 * DAY);
    await world.run(2 * DAY - 1);
    expect((await game.view()).status).toBe("waiting");
    await world.run(1);
    expect((await game.view()).status).toBe("cancelled");
  });

  test("is given back after a backup is restored, also into a server that has run all along", async () => {
    const [from, to] = [await server(), await server()];
    const game = await startGame(from.api, TEN_MINUTES);
    await from.run(4 * MINUTE);
    await to.run(30 * MINUTE);
    await importInto(to, (await exportOf(from)).text);
    const ada = game.players[0].at(to.api);
    await to.run(10 * MINUTE - 1);
    expect(left(to, (await ada.read(game.path)).turn.deadline)).toBe(1);
    await to.run(1);
    expect((await ada.read(game.path)).status).toBe("finished");
  });

  test("is given back after a restore, whatever else happens in that turn", async () => {
    const [from, to] = [await server(), await server()];
    const game = await startGame(from.api, TEN_MINUTES);
    const { mover } = await game.turn();
    await to.run(2 * MINUTE);
    await importInto(to, (await exportOf(from)).text);
    await to.run(3 * MINUTE);
    const other = game.players.find((player) => player !== mover).at(to.api);
    await other.ok("PUT", `${game.path}/autoplay`, { forced: true });
    await to.run(5 * MINUTE);
    expect(left(to, (await other.read(game.path)).turn.deadline)).toBe(2 * MINUTE);
  });

  test("travels in a backup", async () => {
    const [from, to] = [await server(), await server()];
    const game = await startGame(from.api, TEN_MINUTES);
    await from.stopFor(HOUR);
    to.clock.now = from.clock.now;
    await importInto(to, (await exportOf(from)).text);
    const { mover, game: seen } = await game.turn();
    expect(await mover.at(to.api).read(game.path)).toEqual(seen);
    expect(await mover.at(to.api).all("/v1/me/games?filter=turn")).toMatchObject([
      { deadline: seen.turn.deadline },
    ]);
  });

  test.each(["is due", "has failed once"])(
    "is given back by the upgrade from a release that kept no heartbeat, to a clock whose job %s",
    async (job) => {
      const world = await server(MINUTE, { swept: false });
      const game = await startGame(world.api, TEN_MINUTES);
      await world.settle();
      world.clock.now += HOUR;
      const clock = await world.table.get(gameJobs.key({ game: game.id, job: "clock" }));
      if (job !== "is due") await reschedule(world.services, clock, world.clock.now, 1);
      await rewindMigrations(world.services, 0);
      await migrate(world.services, quietly);
      await world.settle();
      expect(left(world, (await game.view()).turn.deadline)).toBe(10 * MINUTE);
    },
  );
});

test("the Node server gives back the time for which its machine slept", async () => {
  let slept = 0;
  const { api, services } = await startTestServer({}, undefined, { now: () => Date.now() + slept });
  const game = await startGame(api, { turnTimeoutSeconds: 60, onTimeout: "resign" });
  await eventually(async () => expect(await services.table.get(heartbeats.key({}))).not.toBeNull());
  slept = HOUR;
  await eventually(async () =>
    expect(await game.view()).toMatchObject({ status: "playing", revision: 1 }),
  );
});
