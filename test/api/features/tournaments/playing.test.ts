import { describe, expect, test } from "vitest";
import { GAME_QUOTAS } from "../../../../api/features/games/quotas.ts";
import { ban } from "../../../../api/features/moderation/ban.ts";
import { check } from "../../../../api/operator/check.ts";
import { counted } from "../../../../api/platform/limits/quotas.ts";
import { DAY, HOUR } from "../../../../api/platform/time.ts";
import { outcome } from "../../../kit/client.ts";
import { winRated } from "../../../kit/games.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { DAILY, organize } from "../../../kit/tournaments.ts";
import { createWorld } from "../../../kit/world.ts";

const RATED = { game: { ...DAILY, rated: true } };
const RATED_TO_THREE = { game: { ...RATED.game, rules: {} } };
const untilBothHaveMoved = (game) => game.play(({ turn }) => turn.number > 2);
async function untilAutoplayHasMoved(game) {
  const { seat, mover, next } = await game.turn();
  await next.ok("PUT", `${game.path}/autoplay`, { matches: true });
  await game.play(({ turn }) => turn.seat !== seat);
  return { byHand: mover, byAutoplay: next };
}
const profileOf = (player) => player.read(`/v1/players/${player.id}`);

describe.each(ADAPTERS)("a running tournament, on the %s table", (adapter) => {
  async function started(entrants, settings = {}, environment = {}) {
    const world = await createWorld(adapter, environment);
    const cup = await organize(world.api, entrants, settings);
    const { pairings } = await cup.start();
    const faults = async () => {
      await world.pass(HOUR);
      return [
        ...(await check(world.services, () => {})).faults,
        ...world.log.filter(({ error }) => error),
      ];
    };
    return { world, cup, pairings, faults };
  }

  test.each([
    ["roundRobin", 4, 6],
    ["knockout", 5, 4],
    ["groups", 7, 6 + 3 + 3],
  ])(
    "a %s of %i is played to a winner, whose profile counts the title",
    async (format, count, games) => {
      const { world, cup, faults } = await started(count, { format });
      const end = await cup.playOut(world.settle);
      const [first, second] = cup.players;
      expect(end).toMatchObject({ status: "finished", winner: first.id, winnerName: "P1" });
      expect(new Set(end.pairings.map(({ gameId }) => gameId)).size).toBe(games);
      expect([(await profileOf(first)).titles, (await profileOf(second)).titles]).toEqual([1, 0]);
      expect(await second.all("/v1/me/tournaments")).toMatchObject([{ winner: first.id }]);
      expect(await faults()).toEqual([]);
    },
  );

  test("a game that is played out gives its chips to the standings", async () => {
    const { world, cup, pairings } = await started(2, { format: "roundRobin" });
    const { winner, seats } = await cup.gameOf(pairings[0]).play();
    await world.settle();
    expect((await cup.view()).standings).toMatchObject([
      { player: seats[winner].player, rank: 1, played: 1, won: 1, chipsFor: 1, chipsAgainst: 0 },
      { rank: 2, played: 1, won: 0, chipsFor: 0, chipsAgainst: 1 },
    ]);
  });

  test("ratings seed it, and the best seed has the bye", async () => {
    const world = await createWorld(adapter);
    const cup = await organize(world.api, 3);
    const [ada, ben, cy] = cup.players;
    await winRated(cy, ada);
    await world.settle();
    expect((await cup.start()).pairings).toMatchObject([
      { round: 1, players: [ben.id, ada.id] },
      { round: 2, players: [cy.id, null], gameId: null },
    ]);
  });

  test("its games name it, cost no quota, and are open to its entrants alone", async () => {
    const { world, cup, pairings } = await started(4, {}, { MATCHEM_RATE_LIMITS: "on" });
    const game = cup.gameOf(pairings[0]);
    const rival = cup.player(pairings[1].players[0]);
    const seen = await rival.read(game.path);
    expect(seen).toMatchObject({ you: null, organizer: { id: cup.organizer.id } });
    expect(seen.tournament).toEqual({ id: cup.id, name: "Spring cup" });
    expect(outcome(await rival.post(`${game.path}/cancel`))).toBe("403 not_allowed");
    expect(outcome(await (await world.api.signUp()).get(game.path))).toBe("404 not_found");
    for (const { id } of [cup.organizer, ...cup.players])
      for (const quota of [GAME_QUOTAS.games, GAME_QUOTAS.joins])
        expect(await counted(world.services, quota, id)).toBe(0);
    await game.players[0].ok("POST", `${game.path}/resign`);
    const rematch = await game.players[0].ok("POST", `${game.path}/rematch`);
    expect(rematch.tournament).toBeNull();
    expect(outcome(await rival.get(`/v1/games/${rematch.id}`))).toBe("404 not_found");
  });

  test("the rematch of a fast game waits minutes, and not a week", async () => {
    const { cup, pairings } = await started(2, { game: { ...DAILY, turnTimeoutSeconds: 60 } });
    const { path, players } = cup.gameOf(pairings[0]);
    await players[0].ok("POST", `${path}/resign`);
    expect((await players[0].ok("POST", `${path}/rematch`)).waitSeconds).toBe(600);
  });

  test("an organizer who has entered can't rule on their own game, or remove anyone", async () => {
    const world = await createWorld(adapter);
    const cup = await organize(world.api, 3, { visibility: "public" });
    await cup.enter(cup.organizer);
    const [own, other] = (await cup.start()).pairings.slice(0, 2).map(cup.gameOf);
    expect((await world.api.read(own.path)).organizer).toBeNull();
    expect((await world.api.read(other.path)).organizer.id).toBe(cup.organizer.id);
    expect(outcome(await cup.organizer.post(`${own.path}/cancel`))).toBe("403 not_allowed");
    const removal = await cup.organizer.delete(`${cup.path}/entrants/${cup.players[0].id}`);
    expect(outcome(removal)).toBe("403 not_allowed");
  });

  test.each([
    ["left", ({ cup }, player) => player.ok("POST", `${cup.path}/leave`)],
    ["removed", ({ cup }, { id }) => cup.organizer.ok("DELETE", `${cup.path}/entrants/${id}`)],
    ["gone", ({ world }, { id }) => ban(world.services, id)],
    ["gone", (_, player) => player.ok("DELETE", "/v1/me")],
  ])(
    "who is out (%s) loses by walkovers that change no rating",
    async (withdrawalReason, putOut) => {
      const made = await started(3, { format: "roundRobin", ...RATED });
      const { world, cup, faults } = made;
      const [ada, ben] = cup.players;
      await world.settle();
      await putOut(made, ada);
      await world.settle();
      const { pairings, entrants } = await cup.view();
      expect(entrants[0]).toMatchObject({ withdrawn: true, withdrawalReason });
      const lost = pairings.filter(({ players }) => players.includes(ada.id));
      expect(
        lost.map(({ walkover, winner, players }) => walkover && winner === players[1]),
      ).toEqual([true, true]);
      for (const { gameId } of lost)
        expect((await ben.read(`/v1/games/${gameId}`)).status).toBe("cancelled");
      expect((await cup.playOut(world.settle)).winner).toBe(ben.id);
      expect(await faults()).toEqual([]);
    },
  );

  test("in an unrated game, a withdrawal is a resignation and a removal a forfeit", async () => {
    const { cup, pairings } = await started(4);
    const games = pairings.slice(0, 2).map(cup.gameOf);
    await games[0].players[1].ok("POST", `${cup.path}/leave`);
    await cup.organizer.ok("DELETE", `${cup.path}/entrants/${games[1].players[1].id}`);
    const seats = await Promise.all(games.map(async (game) => (await game.view()).seats[1]));
    expect(seats.map(({ resignReason }) => resignReason)).toEqual(["resigned", "forfeit"]);
    expect((await cup.view()).pairings).toMatchObject([
      { walkover: true },
      { walkover: true },
      { players: games.map(({ players }) => players[0].id), gameId: expect.any(String) },
    ]);
  });

  test("an entrant starts each game with their own autoplay", async () => {
    const { api } = await createWorld(adapter);
    const cup = await organize(api, 1);
    await cup.enter(cup.organizer);
    for (const player of cup.players)
      await player.ok("PATCH", "/v1/me", { autoplay: { forced: true } });
    const { seats } = await cup.gameOf((await cup.start()).pairings[0]).view();
    expect(seats.map(({ autoplay }) => autoplay)).toEqual([true, true]);
  });

  test("withdrawing is no way out of a rated loss, and keeps a win that wasn't counted yet", async () => {
    const { world, cup, pairings } = await started(3, { format: "roundRobin", ...RATED });
    const [ada] = cup.players;
    const [won, lost] = pairings.filter(({ players }) => players[0] === ada.id).map(cup.gameOf);
    await untilBothHaveMoved(lost);
    await won.players[1].ok("POST", `${won.path}/resign`);
    await ada.ok("POST", `${cup.path}/leave`);
    await world.settle();
    const resultOf = async ({ id }) =>
      (await cup.view()).pairings.find(({ gameId }) => gameId === id);
    expect(await resultOf(won)).toMatchObject({ winner: ada.id, walkover: false });
    expect(await resultOf(lost)).toMatchObject({ winner: lost.players[1].id, walkover: false });
    expect((await profileOf(ada)).rating.value).toBeLessThan(1500);
  });

  test("nor is it against someone whose moves were all by autoplay", async () => {
    const { world, cup, pairings } = await started(2, RATED_TO_THREE);
    const { byHand } = await untilAutoplayHasMoved(cup.gameOf(pairings[0]));
    await byHand.ok("POST", `${cup.path}/leave`);
    await world.settle();
    expect((await profileOf(byHand)).rating.value).toBeLessThan(1500);
  });

  test.each([
    ["cancelling", (cup) => cup.organizer.ok("POST", `${cup.path}/cancel`)],
    ["a removal", (cup) => cup.organizer.ok("DELETE", `${cup.path}/entrants/${cup.players[0].id}`)],
  ])("%s calls games off, but a rated one in which both have moved plays on", async (_, rule) => {
    const { world, cup, pairings, faults } = await started(3, { format: "roundRobin", ...RATED });
    const [ada] = cup.players;
    const [moved, unmoved] = pairings
      .filter(({ players }) => players[0] === ada.id)
      .map(cup.gameOf);
    await untilBothHaveMoved(moved);
    await rule(cup);
    expect([(await moved.view()).status, (await unmoved.view()).status]).toEqual([
      "playing",
      "cancelled",
    ]);
    const before = await cup.view();
    await moved.players[1].ok("POST", `${moved.path}/resign`);
    await world.settle();
    expect((await profileOf(ada)).rating.value).toBeGreaterThan(1500);
    expect(await cup.view()).toEqual(before);
    expect(await faults()).toEqual([]);
  });

  test("a game that is called off is played again once, and then goes to the better seed", async () => {
    const { world, cup, pairings } = await started(2);
    async function callOff({ gameId }) {
      await cup.organizer.ok("POST", `/v1/games/${gameId}/cancel`);
      await world.settle();
      return (await cup.view()).pairings[0];
    }
    const again = await callOff(pairings[0]);
    expect(again).toMatchObject({ replayed: true, winner: null });
    expect((await cup.gameOf(again).view()).status).toBe("playing");
    expect(await callOff(again)).toMatchObject({ winner: cup.players[0].id, walkover: true });
  });

  test("a stalled game is a walkover against whoever held it up", async () => {
    const { world, cup, pairings } = await started(2, { game: {} });
    const game = cup.gameOf(pairings[0]);
    await game.play(({ turn }) => turn.seat === 0);
    await world.pass(DAY);
    await game.players[1].ok("POST", `${game.path}/cancel`);
    await world.settle();
    expect((await cup.view()).pairings).toMatchObject([
      { winner: game.players[1].id, walkover: true },
    ]);
  });

  test("running out of time puts out only an entrant who has moved in no game", async () => {
    const game = { ...DAILY, onTimeout: "resign" };
    const { world, cup, pairings } = await started(3, { format: "roundRobin", game });
    const [ada, ben, cy] = cup.players;
    for (const table of pairings.map(cup.gameOf)) {
      if (table.players.includes(cy)) await table.play(({ turn }) => turn.seat === 1);
      else await untilBothHaveMoved(table);
    }
    await world.pass(DAY);
    const { status, entrants, winner } = await cup.view();
    expect(entrants.map(({ withdrawalReason }) => withdrawalReason)).toEqual([
      null,
      null,
      "noShow",
    ]);
    expect(status).toBe("finished");
    expect([ada.id, ben.id]).toContain(winner);
  });

  test("a rated game between two absent players changes no rating", async () => {
    const { world, cup, faults } = await started(2, RATED);
    await world.pass(6 * DAY);
    expect((await cup.view()).pairings).toMatchObject([{ winner: null, walkover: true }]);
    for (const player of cup.players) expect((await profileOf(player)).rating).toBeNull();
    expect(await faults()).toEqual([]);
  });

  test("a rated game that a no-show wins is a walkover against them, and changes no rating", async () => {
    const { world, cup, pairings, faults } = await started(2, RATED_TO_THREE);
    const game = cup.gameOf(pairings[0]);
    const { byHand } = await untilAutoplayHasMoved(game);
    await world.pass(DAY);
    await byHand.ok("POST", `${game.path}/resign`);
    await world.settle();
    expect((await cup.view()).pairings).toMatchObject([{ winner: byHand.id, walkover: true }]);
    expect((await game.view()).uncounted).toEqual({ reason: "winnerAbsent", seats: [0, 1] });
    for (const player of cup.players) expect((await profileOf(player)).rating).toBeNull();
    expect(await faults()).toEqual([]);
  });

  test("two absent players in one game hold nothing up, nor does a deleted organizer", async () => {
    const { world, cup, pairings, faults } = await started(4);
    const [ada] = cup.players;
    await cup.organizer.ok("DELETE", "/v1/me");
    await cup.players[3].ok("POST", `${cup.gameOf(pairings[0]).path}/resign`);
    await world.pass(6 * DAY);
    expect(await cup.view(ada)).toMatchObject({
      winner: ada.id,
      pairings: [{}, { winner: null, walkover: true }, { gameId: null, walkover: true }],
    });
    expect(await faults()).toEqual([]);
  });
});
