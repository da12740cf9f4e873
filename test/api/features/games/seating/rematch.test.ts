import { describe, expect, test } from "vitest";
import { GAME_QUOTAS } from "../../../../../api/features/games/quotas.ts";
import { DAY } from "../../../../../api/platform/time.ts";
import { keyed, outcome } from "../../../../kit/client.ts";
import { startGame } from "../../../../kit/games.ts";
import { ADAPTERS } from "../../../../kit/tables.ts";
import { createWorld } from "../../../../kit/world.ts";

describe.each(ADAPTERS)("a rematch, on the %s table", (adapter) => {
  async function finished(settings = {}, environment = {}) {
    const world = await createWorld(adapter, environment);
    const { api } = world;
    const game = await startGame(api, settings, 3);
    const ask = (player) => player.post(`${game.path}/rematch`);
    expect(outcome(await ask(game.players[0]))).toBe("409 game_not_finished");
    for (const player of game.players) await player.post(`${game.path}/resign`);
    return { world, api, game, ask, players: game.players };
  }

  test("has the old settings, its asker at seat 0, and the others in their old order", async () => {
    const settings = { bots: ["easy"], rules: { handSize: 3 }, turnTimeoutSeconds: null };
    const { game, ask, players } = await finished(settings);
    const [ada, ben, cy] = players;
    const { status, body } = await ask(ben);
    expect(status).toBe(201);
    expect(body).toMatchObject({ rules: { handSize: 3 }, turnTimeoutSeconds: null });
    const occupants = body.seats.map(({ player, invited, bot }) => player?.id ?? invited ?? bot);
    expect(occupants).toEqual([ben.id, ada.id, cy.id, "easy"]);
    expect(body.fairness.commitment).not.toBe((await game.view()).fairness.commitment);
    expect(await ask(cy)).toMatchObject({ status: 200, body: { id: body.id, you: { seat: 2 } } });
    expect((await ask(ada)).body.status).toBe("playing");
  });

  test("can be had by someone whom the last one began without", async () => {
    const { ask, players } = await finished();
    const [ada, ben, cy] = players;
    const { body: first } = await ask(ada);
    await ask(cy);
    await ben.ok("POST", `/v1/games/${first.id}/leave`);
    await ada.ok("PUT", `/v1/games/${first.id}/seats/1`, { bot: "easy" });
    expect(await ask(cy)).toMatchObject({ body: { id: first.id, status: "playing" } });
    expect(await ask(ben)).toMatchObject({ status: 201, body: { status: "waiting" } });
  });

  test("that has finished gives way to a new one, but is still the answer to its key", async () => {
    const { game, ask, players } = await finished();
    const again = () => players[0].post(`${game.path}/rematch`, {}, keyed("k"));
    const { id } = (await again()).body;
    for (const player of players) await ask(player);
    for (const player of players.slice(1)) await player.ok("POST", `/v1/games/${id}/resign`);
    expect(await ask(players[1])).toMatchObject({ status: 201, body: { status: "waiting" } });
    expect((await again()).body.id).toBe(id);
  });

  test("is an invitation like any other after the first, so nobody can be flooded", async () => {
    const { ask, players } = await finished({}, { MATCHEM_RATE_LIMITS: "on" });
    const [ada] = players;
    for (let asked = 0; asked <= GAME_QUOTAS.invitations.limit; asked++)
      await ada.ok("POST", `/v1/games/${(await ask(ada)).body.id}/leave`);
    expect((await ask(ada)).status).toBe(429);
  });

  test("is one game, even when everyone asks at once", async () => {
    const { ask, players } = await finished();
    const answers = await Promise.all(players.map(ask));
    expect(answers.map(outcome).sort()).toEqual(["200", "200", "201"]);
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
  });

  test("is for the game's players only, and can be had again once cancelled or expired", async () => {
    const { world, api, game, ask, players } = await finished({ visibility: "public" });
    expect(outcome(await ask(await api.signUp("Di")))).toBe("403 not_seated");
    const ids = new Set();
    for (let round = 0; round < 20; round++) {
      const [asker, other] = [players[round % 3], players[(round + 1) % 3]];
      const made = await ask(asker);
      expect(made).toMatchObject({ status: 201, body: { rematchOf: game.id } });
      expect(await ask(other)).toMatchObject({ status: 200, body: { id: made.body.id } });
      ids.add(made.body.id);
      if (round === 1) await world.pass(7 * DAY);
      else await asker.ok("POST", `/v1/games/${made.body.id}/leave`);
    }
    expect(ids.size).toBe(20);
  });

  test("that was cancelled is still the answer to its key", async () => {
    const { game, ask, players } = await finished();
    const again = () => players[0].post(`${game.path}/rematch`, {}, keyed("k"));
    const first = await again();
    await players[0].ok("POST", `/v1/games/${first.body.id}/leave`);
    expect((await again()).text).toBe(first.text);
    await ask(players[1]);
    expect((await again()).text).toBe(first.text);
  });

  test("of a public game keeps a declined seat from strangers", async () => {
    const { world, api, ask, players } = await finished({ visibility: "public" });
    const [ada, ben] = players;
    const { id, inviteCode } = (await ask(ada)).body;
    await ben.ok("POST", `/v1/games/${id}/leave`);
    await world.settle();
    const stranger = await api.signUp("Di");
    expect(await stranger.all("/v1/games")).toEqual([]);
    expect(outcome(await stranger.post(`/v1/games/${id}/join`))).toBe("409 game_full");
    expect(await ask(ben)).toMatchObject({ status: 200, body: { id } });
    await ben.ok("POST", `/v1/games/${id}/leave`);
    expect(outcome(await stranger.post(`/v1/games/${id}/join`, { inviteCode }))).toBe("200");
  });

  test("uses its key up in the old game", async () => {
    const { game, players } = await finished();
    const post = async (route) =>
      outcome(await players[0].post(`${game.path}/${route}`, {}, keyed("k")));
    expect([await post("rematch"), await post("join"), await post("rematch")]).toEqual([
      "201",
      "422 idempotency_key_reused",
      "201",
    ]);
  });
});
