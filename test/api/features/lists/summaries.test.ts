import { describe, expect, test } from "vitest";
import { rows } from "../../../../api/features/lists/rows.ts";
import { SECOND } from "../../../../api/platform/time.ts";
import { outcome } from "../../../kit/client.ts";
import { seat, signUpPlayers } from "../../../kit/games.ts";
import { ADAPTERS, itemsOf } from "../../../kit/tables.ts";
import { createWorld, PUBLIC_URL } from "../../../kit/world.ts";

describe.each(ADAPTERS)("what lists say, on the %s table", (adapter) => {
  test("a row has the game's clock, rules, reserved seats and resignations, in under 1 KB", async () => {
    const world = await createWorld(adapter);
    const [ada, ben, cy, di] = await signUpPlayers(world.api, 4);
    const settings = { turnTimeoutSeconds: 300, onTimeout: "resign", rules: { handSize: 3 } };
    const game = await seat([ada], {
      ...settings,
      players: 4,
      invite: [ben.id],
      visibility: "public",
    });
    await world.settle();
    const { rules, createdAt, url } = await game.view();
    expect(url).toBe(`${PUBLIC_URL}/play/${game.id}`);
    const seats = [{ invited: null }, { invited: ben.id }, { invited: null }, { invited: null }];
    expect(await world.api.all("/v1/games")).toMatchObject([
      { ...settings, rules, createdAt, seats },
    ]);

    for (const player of [ben, cy, di]) await player.ok("POST", `${game.path}/join`);
    await ben.ok("POST", `${game.path}/resign`);
    await world.settle();
    const [row] = await ben.all("/v1/me/games");
    expect(row.seats.map(({ resigned }) => resigned)).toEqual([false, true, false, false]);
    for (const item of (await itemsOf(world.table)).filter(rows.match))
      expect(Object.entries(item).flat().join("").length).toBeLessThan(1024);
  });

  test("turns are listed by their deadline on request, those with no clock last", async () => {
    const world = await createWorld(adapter);
    const ada = await world.api.signUp();
    const clocks = [null, 3600, 300, null, 600];
    const ids = [];
    for (const turnTimeoutSeconds of clocks) {
      ids.push((await seat([ada], { bots: ["easy"], turnTimeoutSeconds })).id);
      await world.pass(SECOND);
    }
    const listed = async (query) =>
      (await ada.all(`/v1/me/games?filter=turn${query}`, 2)).map(({ id }) => ids.indexOf(id));
    expect(await listed("")).toEqual([0, 1, 2, 3, 4]);
    expect(await listed("&order=deadline")).toEqual([2, 4, 1, 0, 3]);
    expect(outcome(await ada.get("/v1/me/games?order=deadline"))).toBe("422 invalid_request");
  });

  test("a row and its game tell a missed turn, a loss on time and a resignation apart", async () => {
    const world = await createWorld(adapter);
    const metadata = { room: "7" };
    const game = await seat(await signUpPlayers(world.api, 4), {
      turnTimeoutSeconds: 60,
      metadata,
    });
    const { mover, seat: late, next } = await game.turn();
    const { you } = (await next.ok("POST", `${game.path}/resign`)).game;
    async function expectSeat(place, expected) {
      await world.settle();
      const [row] = await mover.all("/v1/me/games");
      for (const shown of [row, await game.view(late)])
        expect([shown.metadata, shown.seats[place]]).toMatchObject([metadata, expected]);
    }
    await expectSeat(you.seat, { resignReason: "resigned", missedTurns: null });
    for (const missedTurns of [1, 2, 3]) {
      await game.play(({ turn }) => turn.seat === late);
      await world.pass(60 * SECOND);
      await expectSeat(late, { missedTurns, resignReason: missedTurns === 3 ? "timeout" : null });
    }
  });

  test("a draw clears the missed turns in a row, as any move does", async () => {
    const world = await createWorld(adapter);
    const rules = { drawRule: "anyTime" };
    const game = await seat(await signUpPlayers(world.api, 2), { turnTimeoutSeconds: 60, rules });
    await game.play(({ turn }) => turn.phase === "match");
    const { mover, seat: late } = await game.turn();
    await world.pass(60 * SECOND);
    await game.play(({ turn }) => turn.seat === late && turn.phase === "match");
    const missed = async () => {
      await world.settle();
      return (await mover.all("/v1/me/games"))[0].seats[late].missedTurns;
    };
    expect(await missed()).toBe(1);
    await mover.ok("POST", `${game.path}/moves`, { type: "draw" });
    expect(await missed()).toBe(0);
  });

  test("a row says who declined, until the seat is taken", async () => {
    const world = await createWorld(adapter);
    const [ada, ben, cy] = await signUpPlayers(world.api, 3);
    const game = await seat([ada], { players: 3, invite: [ben.id], visibility: "public" });
    const declined = async () => {
      await world.settle();
      return (await ada.all("/v1/me/games"))[0].seats.map(({ declined }) => declined);
    };
    await ben.ok("POST", `${game.path}/leave`);
    expect(await declined()).toEqual([null, ben.id, null]);
    for (const route of ["join", "leave"]) await cy.ok("POST", `${game.path}/${route}`);
    expect(await declined()).toEqual([null, null, null]);
  });

  test("a cancelled game is listed for those who sat in it", async () => {
    const world = await createWorld(adapter);
    const [ada, ben, cy] = await signUpPlayers(world.api, 3);
    const game = await seat([ada, ben], { players: 3, invite: [ben.id, cy.id] });
    await ada.ok("POST", `${game.path}/leave`);
    await world.settle();
    const lists = await Promise.all(
      [ada, ben, cy].map((player) => player.all("/v1/me/games?filter=cancelled")),
    );
    const listed = [{ id: game.id, status: "cancelled" }];
    expect(lists).toMatchObject([listed, listed, []]);
  });
});
