import { describe, expect, test, vi } from "vitest";
import { entryKey, ledger } from "../../../../api/features/ratings/ledger.ts";
import { placesIn } from "../../../../api/features/ratings/places.ts";
import { storedRatings } from "../../../../api/features/ratings/rating.ts";
import { results, scores, totals } from "../../../../api/features/stats/items.ts";
import {
  annulPlayer,
  banPlayer,
  check,
  readAudit,
  rebuild,
} from "../../../../api/operator/index.ts";
import { runJob } from "../../../../api/platform/jobs/run.ts";
import { dueJobs } from "../../../../api/platform/jobs/sweep.ts";
import { MINUTE, SECOND } from "../../../../api/platform/time.ts";
import { seat, signUpPlayers, winRated } from "../../../kit/games.ts";
import { ADAPTERS, itemsOf } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";
import { exportOf, importInto, quietly } from "../../operator/kit.ts";

describe.each(ADAPTERS)("ratings, on the %s table", (adapter) => {
  async function club(size) {
    const world = await createWorld(adapter);
    const players = await signUpPlayers(world.api, size);
    const ratingOf = async ({ id }, { api } = world) =>
      (await api.read(`/v1/players/${id}`)).rating;
    const leaders = async () =>
      (await world.api.all("/v1/leaderboard")).map(({ player }) => player.id);
    async function win(...seated) {
      const game = await winRated(...seated);
      await world.pass(10 * SECOND);
      return game;
    }
    const faults = async () => (await check(world.services, quietly)).faults;
    return { world, players, ratingOf, leaders, win, faults };
  }

  test("resigning before a move costs whoever does it, gains nobody anything, and the game says so", async () => {
    const { world, players, ratingOf } = await club(4);
    const [ada, ...puppets] = players;
    const game = await seat(players, { rated: true });
    for (const puppet of puppets) await puppet.ok("POST", `${game.path}/resign`);
    await world.settle();

    expect(await ratingOf(ada)).toBeNull();
    for (const puppet of puppets) expect((await ratingOf(puppet)).value).toBeLessThan(1500);
    expect((await game.view()).uncounted).toEqual({ reason: "neverMoved", seats: [0] });
    expect(await ada.read(`${game.path}?version=5`)).not.toHaveProperty("uncounted");
  });

  test("what the server plays after a timeout is no move", async () => {
    const { world, players, ratingOf } = await club(2);
    const game = await seat(players, { rated: true, turnTimeoutSeconds: 5 });
    while ((await game.play(({ turn }) => turn.seat === 1)).turn) await world.pass(6 * SECOND);
    await world.settle();

    expect(await game.events()).toContainEqual(
      expect.objectContaining({ type: "cardsPlayed", seat: 1 }),
    );
    expect(await game.view()).toMatchObject({ winner: 0, uncounted: { seats: [0] } });
    expect(await ratingOf(players[0])).toBeNull();
  });

  test("a move by a player's own autoplay is one", async () => {
    const events = [
      { type: "cardsDrawn", seat: 0, forced: true },
      { type: "turnTimedOut", seat: 1 },
      { type: "cardsPlayed", seat: 1 },
    ];
    const seats = ["ada", "ben"].map((id) => ({ player: { id }, chips: 0 }));
    expect(await placesIn({ seats, winner: 1 }, () => [events])).toEqual([
      { player: "ada", place: 2 },
      { player: "ben", place: 1, neverMoved: true },
    ]);
  });

  test("the leaderboard takes five opponents who have each played without you, before or after", async () => {
    const { players, leaders, win } = await club(7);
    const [ada, ben, cy, di, ed, flo, gil] = players;
    await win(flo, gil);
    await win(ada, ben, cy, di);
    await win(ada, ed, flo);
    await win(ada, ben, ed);
    await win(ben, cy, di);
    expect(await leaders()).toEqual([]);
    await win(gil, ed);
    expect(await leaders()).toEqual([ada.id]);
  });

  test("an annulment takes a player off the leaderboard whose opponents counted only by its games", async () => {
    const { world, players, leaders, win, faults } = await club(7);
    const [ada, cheat, ...puppets] = players;
    for (const puppet of puppets) await win(ada, puppet);
    for (const puppet of puppets) await win(puppet, cheat);
    expect(await leaders()).toContain(ada.id);

    const order = { player: cheat.id, reason: "Two accounts" };
    await banPlayer(world.services, order, quietly);
    await annulPlayer(world.services, order, quietly);
    expect(await leaders()).toEqual([]);
    expect(await faults()).toEqual([]);
  });

  test("an annulment gives back what was lost, takes back what was won, and survives an import and a rebuild", async () => {
    const { world, players, ratingOf, win, faults } = await club(4);
    const [ada, ben, cy, cheat] = players;
    const honest = await win(ada, ben);
    const before = [await ratingOf(ada), await ratingOf(ben)];
    const games = [await win(cheat, ada), await win(cheat, ada, ben), await win(cy, cheat)];
    const running = await seat([ben, cheat], { rated: true });
    await running.play(({ turn }) => turn.number > 2);
    await world.settle();
    const order = { player: cheat.id, reason: "Two accounts" };
    const annul = () => annulPlayer(world.services, order, quietly);
    await expect(annul()).rejects.toThrow("Only a banned player's");

    // No server has yet heard of the game that the ban resigns.
    await banPlayer(world.services, order, quietly);
    const lost = before[0].value - (await ratingOf(ada)).value;
    const annulled = await annul();
    await world.pass(MINUTE);

    expect(annulled.games).toEqual([...games, running].map(({ id }) => id));
    expect(annulled.refunds[0].player.id).toBe(ada.id);
    expect(Math.abs(annulled.refunds[0].points - lost)).toBeLessThanOrEqual(1);
    const expected = [...before, { value: 1500, deviation: 500, games: 0 }];
    const ratingsIn = (where) => Promise.all([ada, ben, cy].map((one) => ratingOf(one, where)));
    expect(await ratingsIn(world)).toEqual(expected);
    expect((await running.view()).uncounted).toEqual({ reason: "annulled", seats: [0, 1] });
    expect(await honest.view()).not.toHaveProperty("uncounted");

    expect(await annul()).toMatchObject({ games: [], refunds: [] });
    expect(
      (await readAudit(world.services)).filter(({ action }) => action === "annul"),
    ).toMatchObject([{ playerId: cheat.id, reason: "Two accounts" }]);
    expect(await faults()).toEqual([]);
    expect(await rebuild(world.services, quietly)).toMatchObject({ rows: 0 });
    const copy = await createWorld(adapter);
    await importInto(copy, (await exportOf(world)).text);
    expect([await ratingsIn(world), await ratingsIn(copy)]).toEqual([expected, expected]);
  });

  test("an import beside other rated games keeps each rating and annulment, however often it runs", async () => {
    const { world, players, ratingOf, win } = await club(3);
    const [ada, ben, cheat] = players;
    await win(cheat, ben);
    await win(ada, ben);
    const order = { player: cheat.id, reason: "Two accounts" };
    await banPlayer(world.services, order, quietly);
    await annulPlayer(world.services, order, quietly);
    const { text } = await exportOf(world);

    const other = await createWorld(adapter, {}, "other");
    const [di, ed] = await signUpPlayers(other.api);
    await winRated(di, ed);
    await other.settle();
    const own = await ratingOf(di, other);
    await importInto(other, text);
    expect(await importInto(other, text)).toMatchObject({ written: 0 });
    for (const player of [ada, ben])
      expect(await ratingOf(player, other)).toEqual(await ratingOf(player));
    expect(await ratingOf(di, other)).toEqual(own);
    expect((await check(other.services, quietly)).faults).toEqual([]);
  });

  test("an annulled opponent stops counting towards the leaderboard, even one who has deleted their account", async () => {
    const { world, players, leaders, win } = await club(8);
    const [ada, ben, cy, di, ed, flo, gil, cheat] = players;
    await win(cheat, ben, cy, di);
    await win(ed, flo, gil);
    await win(ben, cy, di);
    await win(ada, cheat);
    await win(ada, ben, cy, di);
    await win(ada, ed);
    expect(await leaders()).toContain(ada.id);
    await cheat.ok("DELETE", "/v1/me");
    await annulPlayer(world.services, { player: cheat.id, reason: undefined }, quietly);
    expect(await leaders()).not.toContain(ada.id);
    await win(ada, flo);
    expect(await leaders()).toContain(ada.id);
  });

  test("check finds figures and ratings that the logs don't lead to, and rebuild mends them", async () => {
    const { world, players, win, faults } = await club(3);
    const [ada, ben, cy] = players;
    const { table } = world;
    const game = await win(ada, ben);
    const profiles = () =>
      Promise.all(players.map((player) => player.read(`/v1/players/${player.id}`)));
    const right = await profiles();
    const edit = async (key, from, to) => {
      const item = await table.get(key);
      expect(item.data).toMatch(from);
      await table.put({ ...item, data: item.data.replace(from, to) });
    };
    const copy = async (from, to) => table.put({ ...(await table.get(from)), ...to });
    const own = { player: ada.id, id: game.id, opponent: ben.id };
    const rating = storedRatings.key(ada);
    const DAMAGE = [
      [() => edit(totals.key(own), '"won":1', '"won":9'), `figures of player ${ada.id}`],
      [() => edit(scores.key(own), '"won":1', '"won":9'), `figures of player ${ada.id}`],
      [() => edit(results.key(own), '"won":1', '"won":0'), `figures or ratings of game ${game.id}`],
      [() => table.delete(results.key(own)), `figures or ratings of game ${game.id}`],
      [
        () => copy(results.key(own), results.key({ ...own, player: cy.id })),
        `figures of player ${cy.id}`,
      ],
      [() => edit(rating, /"mu":\d+/, '"mu":58'), `rating of player ${ada.id}`],
      [() => table.delete(rating), `rating of player ${ada.id}`],
      [() => copy(rating, storedRatings.key(cy)), `rating of player ${cy.id}`],
    ];
    for (const [damage, named] of DAMAGE) {
      await damage();
      expect(await faults()).toContainEqual(expect.stringContaining(named));
      await rebuild(world.services, quietly);
      expect([await faults(), await profiles()]).toEqual([[], right]);
    }

    await edit(entryKey(1), '"place":2', '"place":1');
    expect(await faults()).toContainEqual(expect.stringContaining(`a result for game ${game.id}`));
  });

  test("check finds a rated game that never reached the ledger, and waits for one that is queued", async () => {
    const { world, players, faults } = await club(2);
    const game = await winRated(...players);
    await world.runTasks();
    world.clock.now += MINUTE;
    expect(await faults()).toEqual([]);
    for (const item of await itemsOf(world.table))
      if (item.pk === "to-rate") await world.table.delete(item);
    await world.settle();
    expect(await faults()).toEqual([
      expect.stringContaining(`figures or ratings of game ${game.id}`),
    ]);
  });

  test("games that end together cost no more calls each than one alone, with two servers at work", async () => {
    async function callsEach(count) {
      const { world, players, ratingOf } = await club(2);
      const games = [];
      while (games.length < count) games.push(await seat(players, { rated: true }));
      await world.settle();
      const spies = ["get", "getMany", "query", "put", "update", "delete", "add"].map((call) =>
        vi.spyOn(world.table, call),
      );
      await Promise.all(games.map(({ path }) => players[1].ok("POST", `${path}/resign`)));
      await Promise.all(world.tasks.splice(0).map((task) => task.run()));
      const due = await dueJobs(world.services, world.clock.now);
      const servers = [world, world.newProcess()];
      await Promise.all(
        servers.flatMap(({ services }) => due.map(({ key }) => runJob(services, key))),
      );
      await world.settle();
      const calls = spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0);

      expect(world.log.filter(({ error }) => error)).toEqual([]);
      expect((await ratingOf(players[1])).games).toBe(count);
      expect((await itemsOf(world.table)).filter(ledger.match)).toHaveLength(count);
      return calls / count;
    }
    const [alone, together] = [await callsEach(1), await callsEach(30)];
    expect(together).toBeLessThanOrEqual(alone);
  });
});
