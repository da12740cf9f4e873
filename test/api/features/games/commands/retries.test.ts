import { describe, expect, test } from "vitest";
import { keyed, outcome } from "../../../../kit/client.ts";
import { greedyMove, ONE_HAND, seat, signUpPlayers, startGame } from "../../../../kit/games.ts";
import { ADAPTERS } from "../../../../kit/tables.ts";
import { createWorld } from "../../../../kit/world.ts";

function expectReplay(repeat, first) {
  expect(first.status, first.text).toBeLessThan(300);
  expect(first.headers.get("idempotent-replayed")).toBeNull();
  expect([repeat.status, repeat.text]).toEqual([first.status, first.text]);
  expect(repeat.headers.get("idempotent-replayed")).toBe("true");
  expect(repeat.headers.get("location")).toBe(first.headers.get("location"));
}

describe.each(ADAPTERS)("idempotency keys, on the %s table", (adapter) => {
  test("every POST under /v1/games gets its first answer again, after the game has ended", async () => {
    const world = await createWorld(adapter);
    const [ada, ben, cy, di] = await signUpPlayers(world.api, 4);
    const sent = [];
    async function send(player, path, body = {}) {
      const headers = keyed(`key ${sent.length}`);
      const first = await player.post(path, body, headers);
      sent.push({ first, again: (api) => player.at(api).post(path, body, headers) });
      return first.body;
    }
    const { id, inviteCode } = await send(ada, "/v1/games", { players: 3 });
    const path = `/v1/games/${id}`;
    await send(di, `${path}/join`, { inviteCode });
    await send(di, `${path}/leave`);
    await send(ben, `${path}/join`, { inviteCode });
    await send(ben, `${path}/join`, { inviteCode });
    const { turn } = await send(cy, `${path}/join`, { inviteCode });
    const mover = [ada, ben, cy][turn.seat];
    await send(mover, `${path}/moves`, greedyMove(await mover.read(path)));
    await send(ben, `${path}/resign`);
    const { game } = await send(cy, `${path}/resign`);
    await send(ben, `${path}/rematch`);
    await send(ada, `${path}/rematch`);
    await send(cy, `${path}/rematch`);

    await world.pass(60_000);
    for (const { first, again } of sent) expectReplay(await again(world.newProcess().api), first);
    expect((await ada.read(path)).version).toBe(game.version);
  });

  test("a game remembers each player's last 16 keys, through its snapshots", async () => {
    const world = await createWorld(adapter);
    const game = await startGame(world.api, { rules: { handsToWin: 5 } });
    const sent = [[], []];
    while (sent.some(({ length }) => length < 20)) {
      const { seat, mover, game: seen } = await game.turn();
      const request = [`${game.path}/moves`, greedyMove(seen), keyed(String(sent[seat].length))];
      sent[seat].push({ request, first: await mover.post(...request) });
    }
    const { api } = world.newProcess();
    for (const [seat, player] of game.players.entries()) {
      for (const { request, first } of sent[seat].slice(-16)) {
        expectReplay(await player.at(api).post(...request), first);
      }
    }
  });

  test("another spelling is the same request, and another body or route is refused", async () => {
    const { api } = await createWorld(adapter);
    const game = await startGame(api);
    const { mover, game: seen } = await game.turn();
    const [card] = seen.you.cards;
    const moves = `${game.path}/moves`;
    const first = await mover.post(moves, { type: "play", cards: [card] }, keyed("k"));
    const respelled = `{ "total": null, "cards": ["${card}"], "type": "play" }`;
    expectReplay(await mover.post(moves, respelled, keyed('"k"')), first);
    for (const [path, body] of [
      [moves, { type: "draw" }],
      [`${game.path}/resign`],
      [`${game.path}/rematch`],
    ]) {
      expect(outcome(await mover.post(path, body, keyed("k")))).toBe("422 idempotency_key_reused");
    }
  });

  test("a new game's key is its player's own", async () => {
    const { api } = await createWorld(adapter);
    const [ada, ben] = await signUpPlayers(api);
    const create = (player, body) => player.post("/v1/games", body, keyed("k"));
    const { id } = (await create(ada, {})).body;
    expect((await create(ben, {})).body.id).not.toBe(id);
    expect(outcome(await create(ada, ONE_HAND))).toBe("422 idempotency_key_reused");
    expect(outcome(await ada.post(`/v1/games/${id}/leave`, {}, keyed("k")))).toBe("204");
  });

  test("a refused request doesn't use its key up", async () => {
    const { api } = await createWorld(adapter);
    const game = await seat(await signUpPlayers(api));
    const { mover, game: seen } = await game.turn();
    const post = async (move, key = "k") =>
      outcome(await mover.post(`${game.path}/moves`, move, keyed(key)));
    expect(await post({ type: "draw" })).toBe("422 must_play");
    for (const key of ['""', "k".repeat(256)])
      expect(await post(greedyMove(seen), key)).toBe("422 invalid_request");
    expect(await post(greedyMove(seen))).toBe("200");
  });
});
