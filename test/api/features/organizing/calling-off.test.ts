import { describe, expect, test } from "vitest";
import { check } from "../../../../api/operator/check.ts";
import { DAY, HOUR, iso, SECOND } from "../../../../api/platform/time.ts";
import { keyed, outcome } from "../../../kit/client.ts";
import { seat, signUpPlayers, TestGame } from "../../../kit/games.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";
import { exportOf, importInto, quietly } from "../../operator/kit.ts";

describe.each(ADAPTERS)("calling a game off, on the %s table", (adapter) => {
  async function started(settings = {}, count = 2) {
    const world = await createWorld(adapter);
    const game = await seat(await signUpPlayers(world.api, count), settings);
    const cancel = async (player) => outcome(await player.post(`${game.path}/cancel`));
    return { world, ...(await game.turn()), game, cancel };
  }
  const untilAllHaveMoved = (game) => game.play(({ turn }) => turn.number > 2);

  test("is for the host while it waits, and a repeat gets the first answer", async () => {
    const { api } = await createWorld(adapter);
    const [ada, ben] = await signUpPlayers(api);
    const { path } = await seat([ada, ben], { players: 3 });
    expect(outcome(await ben.post(`${path}/cancel`))).toBe("403 not_allowed");
    const first = await ada.post(`${path}/cancel`, {}, keyed("off"));
    expect(first.body.events).toMatchObject([{ type: "gameCancelled", reason: "host" }]);
    expect((await ada.post(`${path}/cancel`, {}, keyed("off"))).text).toBe(first.text);
    expect(outcome(await ada.post(`${path}/cancel`))).toBe("403 not_allowed");
  });

  test("doesn't count the time in which a game lay in a backup", async () => {
    const { world, game, next } = await started();
    const restored = await createWorld(adapter);
    await restored.pass(2 * DAY);
    await importInto(restored, (await exportOf(world)).text);
    const cancel = async () => outcome(await next.at(restored.api).post(`${game.path}/cancel`));
    expect(await cancel()).toBe("403 not_allowed");
    await restored.pass(DAY);
    expect(await cancel()).toBe("200");
  });

  test("is allowed after a day against someone who never moved, but not to them or to one who resigned", async () => {
    const { world, game, mover, next, cancel } = await started({}, 3);
    const third = game.players.find((player) => player !== mover && player !== next);
    await third.ok("POST", `${game.path}/resign`);
    await world.pass(DAY - 1);
    expect(await cancel(next)).toBe("403 not_allowed");
    await world.pass(1);
    expect([await cancel(mover), await cancel(third), await cancel(next)]).toEqual([
      "403 not_allowed",
      "403 not_allowed",
      "200",
    ]);
    expect((await game.events()).at(-1)).toMatchObject({
      type: "gameCancelled",
      reason: "stalled",
    });
    await world.pass(8 * DAY);
    expect(await game.view()).toMatchObject({ status: "cancelled", winner: null });
    expect((await check(world.services, quietly)).faults).toEqual([]);
  });

  test("doesn't take a bot's move after a timeout for the player's own", async () => {
    const { world, game, next, seat, cancel } = await started({
      turnTimeoutSeconds: (2 * DAY) / SECOND,
    });
    await world.pass(2 * DAY);
    await game.play(({ turn }) => turn.seat === seat);
    await world.pass(DAY);
    expect(await cancel(next)).toBe("200");
  });

  test.each([true, false])(
    "takes a move by autoplay for the player's own, rated: %s",
    async (rated) => {
      const { world, game, mover, next, seat } = await started({ rated });
      await next.ok("PUT", `${game.path}/autoplay`, { matches: true });
      await game.play(({ turn }) => turn.seat !== seat);
      await world.pass(DAY);
      const { status, body } = await mover.post(`${game.path}/cancel`);
      expect([status, /once everyone has moved/.test(body.detail)]).toEqual([403, rated]);
    },
  );

  test("takes 30 days against someone who has moved", async () => {
    const { world, game, cancel } = await started({ turnTimeoutSeconds: null });
    await untilAllHaveMoved(game);
    const { next } = await game.turn();
    await world.pass(30 * DAY - 1);
    expect(await cancel(next)).toBe("403 not_allowed");
    await world.pass(1);
    expect(await cancel(next)).toBe("200");
  });

  test("doesn't count a vacation", async () => {
    const { world, mover, next, cancel } = await started({ vacations: true });
    await world.pass(HOUR);
    await mover.ok("PUT", "/v1/me/vacation", { until: iso(world.clock.now + 3 * DAY) });
    await world.pass(4 * DAY - HOUR - 1);
    expect(await cancel(next)).toBe("403 not_allowed");
    await world.pass(1);
    expect(await cancel(next)).toBe("200");
  });

  test("ends for a rated game once all have moved, for its organizer too", async () => {
    const { api } = await createWorld(adapter);
    const [host, ...players] = await signUpPlayers(api, 3);
    const outcomes = [];
    for (const moves of [false, true]) {
      const { id } = await host.ok("POST", "/v1/games", {
        organize: true,
        rated: true,
        invite: players.map(({ id }) => id),
      });
      const game = new TestGame(id, players);
      for (const player of players) await player.ok("POST", `${game.path}/join`);
      await (moves ? untilAllHaveMoved(game) : game.move());
      outcomes.push(outcome(await host.post(`${game.path}/cancel`)));
    }
    expect(outcomes).toEqual(["200", "403 not_allowed"]);
  });
});
