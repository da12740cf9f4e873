import { describe, expect, test, vi } from "vitest";
import { outcome } from "../../../kit/client.ts";
import { seat, signUpPlayers } from "../../../kit/games.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";

const ids = (items) => items.map(({ id }) => id);

describe.each(ADAPTERS)("finding games, on the %s table", (adapter) => {
  async function withPlayers() {
    const world = await createWorld(adapter);
    const [ada, ben] = await signUpPlayers(world.api);
    async function list(player, filter) {
      await world.settle();
      return player.all(`/v1/me/games?filter=${filter}`);
    }
    async function listsOf(player) {
      const filters = [];
      for (const filter of ["invited", "active", "turn", "finished"]) {
        if ((await list(player, filter)).length > 0) filters.push(filter);
      }
      return filters.join();
    }
    return { world, ada, ben, list, listsOf };
  }

  test("a game passes through a player's lists as it is played", async () => {
    const { ada, ben, list, listsOf } = await withPlayers();
    const game = await seat([ada], { players: 2, invite: [ben.id] });
    expect([await listsOf(ada), await listsOf(ben)]).toEqual(["active", "invited"]);
    await ben.ok("POST", `${game.path}/join`);
    game.players.push(ben);
    const { mover, next, game: seen } = await game.turn();
    expect([await listsOf(mover), await listsOf(next)]).toEqual(["active,turn", "active"]);
    expect(await list(mover, "turn")).toMatchObject([
      { id: game.id, yourTurn: true, deadline: seen.turn.deadline },
    ]);
    expect((await next.read("/v1/me/games")).items).toMatchObject([
      { yourTurn: false, deadline: null },
    ]);
    await game.move();
    expect([await listsOf(mover), await listsOf(next)]).toEqual(["active", "active,turn"]);
    await ada.ok("POST", `${game.path}/resign`);
    expect([await listsOf(ada), await listsOf(ben)]).toEqual(["finished", "finished"]);
    expect(await list(ada, "finished")).toMatchObject([{ status: "finished", winner: 1 }]);
  });

  test("a declined or cancelled game is not listed as invited, active or finished", async () => {
    const { ada, ben, listsOf } = await withPlayers();
    const { path } = await seat([ada], { players: 2, invite: [ben.id] });
    await ben.ok("POST", `${path}/leave`);
    expect([await listsOf(ada), await listsOf(ben)]).toEqual(["active", ""]);
    await ada.ok("POST", `${path}/leave`);
    expect(await listsOf(ada)).toBe("");
  });

  test("the games that have waited longest on a player come first", async () => {
    const { world, ada, list } = await withPlayers();
    const games = [];
    for (let count = 0; count < 3; count++) {
      games.push(await seat([ada], { bots: ["normal"], rules: { drawRule: "noMatch" } }));
      await world.pass(1000);
    }
    const { turn } = await games[0].view();
    await games[0].play((seen) => seen.turn.number > turn.number);
    expect(ids(await list(ada, "turn"))).toEqual(ids([games[1], games[2], games[0]]));
  });

  test("the lobby lists public games with an open seat, newest first, to anyone", async () => {
    const { world, ada, ben } = await withPlayers();
    const open = { players: 2, visibility: "public" };
    const games = [];
    for (const settings of [open, { players: 2 }, { ...open, invite: [ben.id] }, open, open]) {
      games.push(await seat([ada], settings));
      await world.pass(1000);
    }
    const lobby = async () => {
      // The lobby may trail a write by a moment.
      await world.pass(5000);
      return ids(await world.api.all("/v1/games", 2));
    };
    expect(await lobby()).toEqual(ids([games[4], games[3], games[0]]));
    await ben.ok("POST", `${games[3].path}/join`);
    await ben.ok("POST", `${games[2].path}/leave`);
    await ada.ok("POST", `${games[0].path}/leave`);
    expect(await lobby()).toEqual(ids([games[4], games[2]]));
  });

  test("a player with 250 games pages through all of them, each once, a query a page", async () => {
    const { world, ada, ben } = await withPlayers();
    const games = [];
    for (let count = 0; count < 250; count++) {
      games.push(await seat([ada], { bots: ["easy"] }));
      // Some share a moment, so that the order can't rest on time alone.
      world.clock.now += count % 3 === 0 ? 1 : 0;
    }
    await world.settle();
    const query = vi.spyOn(world.table, "query");
    for (const filter of ["active", "turn"]) {
      expect(ids(await ada.all(`/v1/me/games?filter=${filter}`, 50)).sort()).toEqual(
        ids(games).sort(),
      );
    }
    expect(query.mock.calls.map(([{ limit }]) => limit)).toEqual(Array(10).fill(51));

    const first = await ada.read("/v1/me/games?limit=100");
    await games[0].move();
    await world.settle();
    const second = await ada.read(`/v1/me/games?limit=100&cursor=${first.nextCursor}`);
    const third = await ada.read(`/v1/me/games?limit=100&cursor=${second.nextCursor}`);
    expect(new Set(ids([...first.items, ...second.items, ...third.items])).size).toBe(250);
    expect(outcome(await ben.get(`/v1/me/games?cursor=${first.nextCursor}`))).toBe(
      "422 invalid_request",
    );
  });
});
