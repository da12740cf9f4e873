import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "../../../../../engine/index.ts";
import { outcome } from "../../../../kit/client.ts";
import { seat, signUpPlayers } from "../../../../kit/games.ts";
import { ADAPTERS } from "../../../../kit/tables.ts";
import { createWorld } from "../../../../kit/world.ts";

describe.each(ADAPTERS)("sitting down, on the %s table", (adapter) => {
  async function withPlayers() {
    const { api } = await createWorld(adapter);
    const [ada, ben, cy] = await signUpPlayers(api, 3);
    return { api, ada, ben, cy };
  }

  test("an empty body makes a private game for two, with the printed rules", async () => {
    const { ada } = await withPlayers();
    const { status, headers, body } = await ada.post("/v1/games");
    expect([status, headers.get("location")]).toEqual([201, `/v1/games/${body.id}`]);
    expect(body).toMatchObject({
      version: 2,
      status: "waiting",
      visibility: "private",
      inviteCode: expect.any(String),
      rules: DEFAULT_RULES,
      turnTimeoutSeconds: 604_800,
      onTimeout: "autoplay",
      seats: [{ player: { id: ada.id, name: "Ada" } }, { player: null, bot: null }],
      chipsOnMat: 9,
      hand: null,
      turn: null,
      fairness: { seed: null },
    });
  });

  test("invited players sit from seat 1 up, and bots take the last seats", async () => {
    const { ada, ben } = await withPlayers();
    const game = await ada.ok("POST", "/v1/games", {
      players: 4,
      invite: [ben.id],
      bots: ["easy"],
    });
    expect(game.seats.map(({ invited, bot }) => invited ?? bot)).toEqual([
      null,
      ben.id,
      null,
      "easy",
    ]);
  });

  test("a table of bots starts at once, and waits on its one player", async () => {
    const { ada } = await withPlayers();
    const game = await ada.ok("POST", "/v1/games", { bots: ["easy", "normal", "hard"] });
    expect(game).toMatchObject({ status: "playing", turn: { seat: 0 }, inviteCode: null });
    expect(game.seats).toHaveLength(4);
  });

  test("settings that can't be played are refused by name", async () => {
    const { ada, ben } = await withPlayers();
    const cases = [
      ["/players", { players: 5 }],
      ["/players", { players: 2, bots: ["easy", "easy"] }],
      ["/players", { bots: ["easy", "easy", "easy"], invite: [ben.id] }],
      ["/bots/0", { bots: ["expert"] }],
      ["/invite/0", { invite: [ada.id] }],
      ["/invite/1", { invite: [ben.id, ben.id] }],
      ["/invite/0", { invite: ["nobody"] }],
      ["/rules/handSize", { rules: { handSize: 11 } }],
      ["/rules/deck", { rules: { deck: { 5: 12, wild: 12 } } }],
      ["/rules/deck", { players: 4, rules: { deck: { 1: 10, 2: 11 } } }],
      ["/rules/deck/14", { rules: { deck: { 14: 1 } } }],
      ["/turnTimeoutSeconds", { turnTimeoutSeconds: 4 }],
      ["/entropy", { entropy: "a,b" }],
    ];
    for (const [pointer, settings] of cases) {
      const { body } = await ada.post("/v1/games", settings);
      expect(body.errors, JSON.stringify(settings)).toMatchObject([{ pointer }]);
    }
  });

  test("a private game is not found without a seat, an invitation or its code", async () => {
    const { api, ada, ben } = await withPlayers();
    const { id, inviteCode } = await ada.ok("POST", "/v1/games");
    const path = `/v1/games/${id}`;
    const missing = await ben.get(`/v1/games/${"0".repeat(22)}`);
    for (const answer of [
      await api.get(path),
      await ben.get(`${path}?inviteCode=wrong`),
      await ben.get(`${path}/events`),
      await ben.post(`${path}/join`),
      await ben.post(`${path}/leave`),
    ]) {
      expect(answer.text).toBe(missing.text);
    }
    expect(await api.read(`${path}?inviteCode=${inviteCode}`)).toMatchObject({
      you: null,
      inviteCode: null,
    });
    await ben.ok("POST", `${path}/join`, { inviteCode });
    expect(outcome(await api.get(`${path}?inviteCode=${inviteCode}`))).toBe("404 not_found");
  });

  test("the last join deals, a second join changes nothing, and a late one finds it full", async () => {
    const { ada, ben, cy } = await withPlayers();
    const { id, inviteCode } = await ada.ok("POST", "/v1/games");
    const join = (player) => player.post(`/v1/games/${id}/join`, { inviteCode });
    const { body } = await join(ben);
    expect(body).toMatchObject({
      status: "playing",
      hand: { number: 1, pileCount: 44 },
      you: { seat: 1 },
    });
    expect((await join(ben)).body).toEqual(body);
    expect(outcome(await join(cy))).toBe("409 game_full");
    expect(outcome(await ben.post(`/v1/games/${id}/leave`))).toBe("409 game_not_waiting");
  });

  test("a reserved seat is kept for its player, until they decline", async () => {
    const { ada, ben, cy } = await withPlayers();
    const { path } = await seat([ada], { players: 2, invite: [ben.id], visibility: "public" });
    expect(outcome(await cy.post(`${path}/join`))).toBe("409 game_full");
    expect(outcome(await cy.post(`${path}/leave`))).toBe("403 not_seated");
    expect(outcome(await ben.post(`${path}/leave`))).toBe("204");
    expect((await cy.ok("POST", `${path}/join`)).you.seat).toBe(1);
    expect((await cy.read(`${path}/events`)).events[2]).toMatchObject({
      type: "playerLeft",
      seat: 1,
    });
  });

  test("leaving frees a seat, and the creator's leaving cancels the game", async () => {
    const { ada, ben, cy } = await withPlayers();
    const game = await seat([ada, ben], { players: 3, visibility: "public" });
    await ben.ok("POST", `${game.path}/leave`);
    expect((await cy.ok("POST", `${game.path}/join`)).you.seat).toBe(1);
    await ada.ok("POST", `${game.path}/leave`);
    expect((await game.view()).status).toBe("cancelled");
    expect(outcome(await ben.post(`${game.path}/join`))).toBe("409 game_not_waiting");
  });
});
