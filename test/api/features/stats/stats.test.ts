import { describe, expect, test, vi } from "vitest";
import { FEATURES } from "../../../../api/app.ts";
import { ratedGames, ratingJournal } from "../../../../api/features/ratings/ledger.ts";
import { storedRatings } from "../../../../api/features/ratings/rating.ts";
import { stats } from "../../../../api/features/stats/feature.ts";
import { results, scores, totals } from "../../../../api/features/stats/items.ts";
import { migrate, rewindMigrations } from "../../../../api/migrations/run.ts";
import { banPlayer } from "../../../../api/operator/index.ts";
import { rebuild } from "../../../../api/operator/rebuild.ts";
import { MINUTE, SECOND } from "../../../../api/platform/time.ts";
import { seat, signUpPlayers, winRated } from "../../../kit/games.ts";
import { ADAPTERS, itemsOf } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";
import { exportOf, importInto, quietly } from "../../operator/kit.ts";

const isFigure = (item) =>
  [totals, results, scores, storedRatings, ratedGames, ratingJournal].some((kind) =>
    kind.match(item),
  );

async function win(world, winner, ...losers) {
  const game = await winRated(winner, ...losers);
  world.clock.now += SECOND;
  return game;
}

async function figuresOf({ api }, players) {
  const own = players.map(async (player) => [
    await api.read(`/v1/players/${player.id}`),
    await player.at(api).all("/v1/me/opponents"),
  ]);
  return [await Promise.all(own), await api.all("/v1/leaderboard")];
}

describe.each(ADAPTERS)("records and ratings, on the %s table", (adapter) => {
  test("a profile has the reader's score, and says that a banned player can't be invited", async () => {
    const world = await createWorld(adapter);
    const [ada, ben] = await signUpPlayers(world.api);
    await winRated(ada, ben);
    await world.settle();
    const path = `/v1/players/${ben.id}`;
    expect(await ada.read(path)).toMatchObject({ invitable: true, yourScore: { won: 1, lost: 0 } });
    await banPlayer(world.services, { player: ben.id }, quietly);
    expect(await world.api.read(path)).toMatchObject({ invitable: false, yourScore: null });
  });

  test("a profile sums a player's finished games, and a cancelled one is nothing", async () => {
    const world = await createWorld(adapter);
    const [ada, ben] = await signUpPlayers(world.api);
    const game = await seat([ada, ben], { rules: { handsToWin: 2 } });
    const end = await game.play();
    const resigned = await seat([ada], { bots: ["easy"] });
    await ada.ok("POST", `${resigned.path}/resign`);
    await ada.ok("POST", `${(await seat([ada, ben], { players: 3 })).path}/cancel`);
    await world.settle();

    const plays = (await game.events()).filter(
      ({ type, seat }) => type === "cardsPlayed" && seat === 0,
    );
    const won = Number(end.winner === 0);
    expect(await world.api.read(`/v1/players/${ada.id}`)).toMatchObject({
      rating: null,
      program: false,
      stats: {
        played: 2,
        won,
        handsPlayed: end.hand.number,
        handsWon: end.seats[0].chips,
        longestMatch: Math.max(...plays.map(({ cards }) => cards.length)),
        wildsPlayed: plays.filter(({ cards }) => cards[0] === "wild").length,
      },
    });
    await ben.patch("/v1/me", { name: "Ben's bot", program: true });
    const player = { id: ben.id, name: "Ben's bot", program: true };
    expect(await ada.all("/v1/me/opponents")).toEqual([
      { player, played: 1, won, lost: 1 - won, lastPlayedAt: end.updatedAt },
    ]);
    expect((await (await seat([ada, ben])).view()).seats[1].player).toEqual(player);
    await ben.delete("/v1/me");
    await world.pass(10 * MINUTE);
    expect(await ada.all("/v1/me/opponents")).toEqual([]);
    const left = (await itemsOf(world.table)).filter(({ pk }) => pk.includes(ben.id));
    expect(left.map(({ sk }) => sk)).toEqual(["account"]);
  });

  test("a resignation is a loss, and the leaderboard takes five different opponents", async () => {
    const world = await createWorld(adapter);
    const [ada, ben, ...others] = await signUpPlayers(world.api, 7);
    for (let game = 0; game < 5; game++) await win(world, ada, ben);
    await world.settle();
    const ratingOf = async ({ id }) => (await world.api.read(`/v1/players/${id}`)).rating;
    const [high, low] = [await ratingOf(ada), await ratingOf(ben)];
    expect([high.games, high.value > 1500, low.value < 1500, high.deviation < 500]).toEqual([
      5,
      true,
      true,
      true,
    ]);
    expect(await world.api.all("/v1/leaderboard")).toEqual([]);

    await win(world, ada, ...others.slice(0, 3));
    await win(world, others[3], ada, ben);
    await win(world, others[0], others[1], others[2], ben);
    await win(world, others[3], others[0]);
    await world.settle();
    const leaders = (await world.api.all("/v1/leaderboard", 1)).map(({ player }) => player.id);
    expect(leaders).toEqual([ada.id, ben.id]);
    await ada.delete("/v1/me");
    expect(await world.api.all("/v1/leaderboard")).toEqual([
      { player: { id: ben.id, name: "Ben" }, rating: await ratingOf(ben) },
    ]);
    const copy = await createWorld(adapter);
    await importInto(copy, (await exportOf(world)).text);
    expect((await copy.api.read("/v1/leaderboard?limit=1")).items).toMatchObject([
      { player: { id: ben.id } },
    ]);
  });

  test("each game counts once however it is reacted to, and an import and a rebuild give the same figures", async () => {
    const world = await createWorld(adapter);
    const players = await signUpPlayers(world.api, 6);
    for (let round = 0; round < 12; round++)
      await win(world, players[round % 6], players[(round + 1 + (round % 5)) % 6]);
    // All at once, twice, and newest first.
    const tasks = world.tasks.splice(0).reverse();
    const failed = await Promise.all(
      [...tasks, ...tasks].map((task) =>
        task.run().then(
          () => [],
          () => [task],
        ),
      ),
    );
    world.tasks.push(...failed.flat());
    await world.settle();
    const live = await figuresOf(world, players);
    const games = (figure) => live[0].reduce((sum, [profile]) => sum + figure(profile), 0);
    expect([
      games(({ stats }) => stats.played),
      games(({ stats }) => stats.won),
      games(({ rating }) => rating.games),
    ]).toEqual([24, 12, 24]);
    expect(await rebuild(world.services, quietly)).toMatchObject({ rows: 0, jobs: 0 });

    const copy = await createWorld(adapter);
    const { text } = await exportOf(world);
    for (const _ of [1, 2]) await importInto(copy, text);
    expect(await figuresOf(copy, players)).toEqual(live);

    const stored = (await itemsOf(world.table)).filter(isFigure);
    for (const lost of [
      stored,
      stored.filter(
        (item) => totals.match(item) || scores.match(item) || storedRatings.match(item),
      ),
    ]) {
      for (const item of lost) await world.table.delete(item);
      await rebuild(world.services, quietly);
      expect(await figuresOf(world, players)).toEqual(live);
    }
  });

  test("a migration counts games that finished before there were figures, and a profile costs the same to read however many", async () => {
    const world = await createWorld(adapter);
    const [ada, ben] = await signUpPlayers(world.api);
    const earlier = world.newProcess({ features: FEATURES.filter((feature) => feature !== stats) });
    for (let count = 0; count < 30; count++) {
      const game = await seat([ada.at(earlier.api)], { bots: ["easy"] });
      await game.players[0].ok("POST", `${game.path}/resign`);
    }
    await world.settle();
    expect((await world.api.read(`/v1/players/${ada.id}`)).stats.played).toBe(0);
    await rewindMigrations(world.services, 0);
    await migrate(world.services, quietly);
    const calls = [vi.spyOn(world.table, "get"), vi.spyOn(world.table, "query")];
    async function read({ id }) {
      for (const spy of calls) spy.mockClear();
      const { played } = (await world.api.read(`/v1/players/${id}`)).stats;
      const made = calls.map((spy) => spy.mock.calls.length);
      return { played, made };
    }

    expect(await read(ada)).toEqual({ played: 30, made: (await read(ben)).made });
  });
});
