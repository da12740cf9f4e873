import { describe, expect, test } from "vitest";
import { rows, TURN } from "../../../../api/features/lists/rows.ts";
import { VACATION_QUOTA } from "../../../../api/features/vacations/change.ts";
import { vacationLogs } from "../../../../api/features/vacations/vacation.ts";
import { check } from "../../../../api/operator/check.ts";
import { DAY, iso, MINUTE, SECOND } from "../../../../api/platform/time.ts";
import { outcome } from "../../../kit/client.ts";
import { seat, signUpPlayers } from "../../../kit/games.ts";
import { startReceiver } from "../../../kit/receiver.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";
import { exportOf, importInto, quietly } from "../../operator/kit.ts";

const TWO_DAYS = { vacations: true, turnTimeoutSeconds: (2 * DAY) / SECOND, onTimeout: "resign" };

describe.each(ADAPTERS)("a vacation, on the %s table", (adapter) => {
  async function playing(settings = TWO_DAYS, environment = {}) {
    const world = await createWorld(adapter, environment);
    const game = await seat(await signUpPlayers(world.api), settings);
    await world.settle();
    const start = world.clock.now;
    const leave = (player, days) =>
      player.put("/v1/me/vacation", { until: iso(world.clock.now + days * DAY) });
    const deadlineDay = async () => (Date.parse((await game.view()).turn.deadline) - start) / DAY;
    const status = async () => (await game.view()).status;
    return { world, ...(await game.turn()), game, start, leave, deadlineDay, status };
  }

  test("can be moved only so often in a day, and ended all the same", async () => {
    const { mover, leave } = await playing(TWO_DAYS, { MATCHEM_RATE_LIMITS: "on" });
    for (let days = 1; days <= VACATION_QUOTA.limit; days++)
      expect(outcome(await leave(mover, days))).toBe("200");
    expect([
      (await leave(mover, 1)).status,
      (await mover.delete("/v1/me/vacation")).status,
    ]).toEqual([429, 204]);
  });

  test("is seen by the others, and moves the deadline and its reminder to a day after it", async () => {
    const { world, game, mover, next, seat, start, leave, deadlineDay, status } = await playing();
    const receiver = await startReceiver();
    await mover.ok("POST", "/v1/webhooks", { url: receiver.url, events: ["turn.reminder"] });
    expect((await leave(mover, 10)).body).toEqual({
      since: iso(start),
      until: iso(start + 10 * DAY),
      daysLeft: 50,
    });
    const away = await next.get(game.path);
    expect([away.body.seats[seat].awayUntil, await deadlineDay()]).toEqual([
      iso(start + 10 * DAY),
      11,
    ]);
    await world.pass(10.5 * DAY - 1);
    expect(await mover.all("/v1/me/games?filter=turn")).toMatchObject([
      { deadline: iso(start + 11 * DAY) },
    ]);
    const back = await next.get(game.path, { "If-None-Match": away.headers.get("etag") });
    expect([back.body.seats[seat].awayUntil, receiver.received]).toEqual([null, []]);
    expect((await check(world.services, quietly)).faults).toEqual([]);
    await world.pass(0.5 * DAY);
    expect([await status(), receiver.ofType("turn.reminder").length]).toEqual(["playing", 1]);
    await world.pass(1);
    expect(await status()).toBe("finished");
  });

  test("that ends early brings the deadline forward, and gives back whole days", async () => {
    const { world, mover, start, leave, deadlineDay, status } = await playing();
    await leave(mover, 20);
    await world.pass(4.5 * DAY);
    for (const _ of [1, 2]) await mover.ok("DELETE", "/v1/me/vacation");
    await world.settle();
    expect([await mover.read("/v1/me/vacation"), await deadlineDay()]).toEqual([
      { until: null, daysLeft: 55 },
      5.5,
    ]);
    expect(await mover.all("/v1/me/games?filter=turn")).toMatchObject([
      { deadline: iso(start + 5.5 * DAY) },
    ]);
    await world.pass(DAY);
    expect(await status()).toBe("finished");
  });

  test("lets its player move, and the next player's clock runs as usual", async () => {
    const { world, game, mover, seat, leave, deadlineDay, status } = await playing();
    await leave(mover, 20);
    await world.pass(5 * DAY);
    await game.play(({ turn }) => turn.seat !== seat);
    expect(await deadlineDay()).toBe(7);
    await world.pass(2 * DAY);
    expect(await status()).toBe("finished");
  });

  test("covers a turn that begins during it, and a game that is joined during it", async () => {
    const { world, game, mover, next, seat: first, start, leave, deadlineDay } = await playing();
    await leave(next, 10);
    await game.play(({ turn }) => turn.seat !== first);
    const later = await seat([mover, next], TWO_DAYS);
    await world.settle();
    expect(await deadlineDay()).toBe(11);
    expect(await next.all("/v1/me/games?filter=turn")).toContainEqual(
      expect.objectContaining({ id: game.id, deadline: iso(start + 11 * DAY) }),
    );
    expect((await later.view()).seats[1].awayUntil).toBe(iso(start + 10 * DAY));
  });

  test("doesn't save a turn whose deadline has passed, even before its timeout lands", async () => {
    const { world, mover, leave, deadlineDay, status } = await playing();
    world.clock.now += 2 * DAY;
    await leave(mover, 10);
    expect(await deadlineDay()).toBe(2);
    await world.settle();
    expect(await status()).toBe("finished");
  });

  test("that follows another within its day of grace carries the deadline on", async () => {
    const { world, mover, leave, deadlineDay } = await playing();
    await leave(mover, 5);
    await world.pass(5.5 * DAY);
    await leave(mover, 2);
    expect(await deadlineDay()).toBe(8.5);
  });

  test("holds where the lists had not yet caught up with the game", async () => {
    const world = await createWorld(adapter);
    const game = await seat(await signUpPlayers(world.api), TWO_DAYS);
    await world.settle();
    const { mover } = await game.turn();
    await world.table.delete(rows.key({ game: game.id, reader: TURN }));
    await mover.ok("PUT", "/v1/me/vacation", { until: iso(world.clock.now + 10 * DAY) });
    await world.pass(10 * DAY);
    expect((await game.view()).status).toBe("playing");
  });

  test("has no effect on a game without vacations, and doesn't show there", async () => {
    const { game, mover, seat, leave, deadlineDay } = await playing({
      ...TWO_DAYS,
      vacations: false,
    });
    await leave(mover, 10);
    expect([(await game.view()).seats[seat].awayUntil, await deadlineDay()]).toEqual([null, 2]);
  });

  test("lasts up to 30 days at a time, and 60 in a year", async () => {
    const { world, mover, leave } = await playing({ turnTimeoutSeconds: null });
    const tries = [];
    for (const [wait, days] of [
      [0, -1],
      [0, 30.1],
      [0, 30],
      [10, 21],
      [21, 29.5],
      [31, 0.1],
      [335, 30],
    ]) {
      await world.pass(wait * DAY);
      tries.push(outcome(await leave(mover, days)));
    }
    const invalid = "422 invalid_request";
    expect(tries).toEqual([invalid, invalid, "200", invalid, "200", "409 limit_reached", "200"]);
  });

  test("is in a backup, and is deleted with the account", async () => {
    const [{ world, game, mover, leave }, copy] = [await playing(), await createWorld(adapter)];
    const { body } = await leave(mover, 10);
    await importInto(copy, (await exportOf(world)).text);
    expect(await mover.at(copy.api).read("/v1/me/vacation")).toEqual(body);
    expect(await mover.at(copy.api).read(game.path)).toEqual(await mover.read(game.path));
    await mover.delete("/v1/me");
    await world.pass(MINUTE);
    expect(await world.table.get(vacationLogs.key({ player: mover.id }))).toBeNull();
  });
});
