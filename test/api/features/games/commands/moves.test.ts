import { describe, expect, test } from "vitest";
import { verify } from "../../../../../engine/index.ts";
import { keyed, outcome } from "../../../../kit/client.ts";
import { greedyMove, ONE_HAND, startGame } from "../../../../kit/games.ts";
import { ADAPTERS } from "../../../../kit/tables.ts";
import { createWorld } from "../../../../kit/world.ts";

const mustDraw = ({ you }) => you.legalMoves.length === 1 && you.legalMoves[0].type === "draw";

describe.each(ADAPTERS)("moves, on the %s table", (adapter) => {
  async function started(settings = {}, humans = 2) {
    const world = await createWorld(adapter);
    const game = await startGame(world.api, settings, humans);
    return {
      world,
      game,
      moves: `${game.path}/moves`,
      ...(await game.turn().then(({ game: seen, ...rest }) => ({ seen, ...rest }))),
    };
  }

  test("two players play to three chips, and the record verifies", async () => {
    const { game, mover, moves } = await started();
    expect(outcome(await mover.get(`${game.path}/record`))).toBe("409 game_not_finished");
    const end = await game.play();
    expect(end).toMatchObject({ status: "finished", turn: null });
    expect(end.seats[end.winner].chips).toBe(3);
    const record = await mover.read(`${game.path}/record`);
    expect(record.seed).toBe(end.fairness.seed);
    expect(verify(record)).toMatchObject({ ok: true });
    expect(outcome(await mover.post(moves, { type: "draw" }))).toBe("409 game_not_playing");
  });

  test("a move's answer holds its events and the bots' turns after it", async () => {
    const { game, mover, moves, seen } = await started({ bots: ["normal", "easy"] }, 1);
    const answer = await mover.ok("POST", moves, greedyMove(seen));
    expect(answer.events).toEqual((await game.events()).slice(seen.version));
    expect([...new Set(answer.events.map(({ seat }) => seat))]).toEqual([0, 1, 2]);
    expect(answer.game).toEqual(await game.view());
  });

  test("a move that the rules refuse gets a code, a sentence and the legal moves", async () => {
    const { game, mover, moves, seen } = await started();
    const [first, second] = seen.you.cards;
    const cases = {
      cards_not_held: { type: "play", cards: [13] },
      one_card_only: { type: "play", cards: [first, second] },
      wrong_announcement: { type: "play", cards: [first], total: 99 },
      must_play: { type: "draw" },
    };
    for (const [code, move] of Object.entries(cases)) {
      const { status, body } = await mover.post(moves, move);
      expect([status, body.code, body.legalMoves]).toEqual([422, code, seen.you.legalMoves]);
      expect(body.detail).toMatch(/^\S.+\.$/);
    }
    expect(await game.view(seen.you.seat)).toEqual(seen);
  });

  test("a move is checked in the promised order", async () => {
    const { world, game, mover, next, moves, seen } = await started({ visibility: "public" });
    const stranger = await world.api.signUp("Cy");
    const hidden = await startGame(world.api);
    const stale = { type: "play", cards: [13], expectedVersion: 1 };
    await next.ok("POST", `${game.path}/join`, {}, keyed("used"));
    const answers = [
      await world.api.post(moves, "{"),
      await (await next.withScopes([])).post(moves, "{"),
      await stranger.post(`${hidden.path}/moves`, { type: "fold" }),
      await next.post(moves, stale, keyed("used")),
      await stranger.post(`${hidden.path}/moves`, stale),
      await stranger.post(moves, stale),
      await next.post(moves, stale),
      await next.post(moves, { ...stale, expectedVersion: seen.version }),
      await mover.post(moves, { ...stale, expectedVersion: seen.version }),
    ];
    expect(answers.map(({ body }) => body.code)).toEqual([
      "unauthorized",
      "insufficient_scope",
      "invalid_request",
      "idempotency_key_reused",
      "not_found",
      "not_seated",
      "version_conflict",
      "not_your_turn",
      "cards_not_held",
    ]);
    expect(answers[6].body.currentVersion).toBe(seen.version);
  });

  test("nothing that an opponent does out of turn blocks a move", async () => {
    const { game, mover, next, moves, seen } = await started({}, 3);
    await next.ok("PUT", `${game.path}/autoplay`, { forced: true });
    await next.ok("POST", `${game.path}/resign`);
    const move = greedyMove(seen);
    expect(outcome(await mover.post(moves, { ...move, expectedVersion: 99 }))).toBe(
      "409 version_conflict",
    );
    expect(outcome(await mover.post(moves, move))).toBe("200");
    expect(outcome(await mover.post(moves, move))).toBe("409 version_conflict");
  });

  test("a draw keeps the turn, and ends the versions that were good before it", async () => {
    const { game, moves } = await started();
    const before = await game.play(mustDraw);
    const mover = game.players[before.you.seat];
    const { game: after } = await mover.ok("POST", moves, { type: "draw" });
    expect(after.turn).toEqual({ ...before.turn, phase: "drawn" });
    expect(after.you.cards).toHaveLength(before.you.cards.length + 2);
    const stale = { ...greedyMove(after), expectedVersion: before.version };
    expect(outcome(await mover.post(moves, stale))).toBe("409 version_conflict");
  });

  test("a seat that has resigned still sees the game, and can't move", async () => {
    const { game, mover, next, moves, seen } = await started({}, 3);
    const resigned = await mover.ok("POST", `${game.path}/resign`);
    expect(resigned.events).toMatchObject([{ type: "playerResigned", seat: seen.you.seat }]);
    expect(resigned.game).toMatchObject({ you: { cards: [] }, turn: { phase: "open" } });
    expect(outcome(await mover.post(moves, { type: "draw" }))).toBe("403 not_seated");
    const { events } = await next.ok("POST", `${game.path}/resign`);
    expect(events.at(-1)).toMatchObject({ type: "gameFinished", reason: "resignation" });
  });

  test("autoplay makes a seat's forced moves, and waits where there is a choice", async () => {
    const { game } = await started(ONE_HAND);
    const { you, version } = await game.play(mustDraw);
    const mover = game.players[you.seat];
    await mover.ok("PUT", `${game.path}/autoplay`, { forced: true });
    const types = (await game.events()).slice(version).map(({ type }) => type);
    expect(types.slice(0, 2)).toEqual(["autoplaySet", "cardsDrawn"]);
    const choices = [];
    await game.play((seen) => {
      if (seen.you.seat === you.seat) choices.push(seen.you.legalMoves.length);
      return false;
    });
    expect(choices).not.toEqual([]);
    expect(choices).not.toContain(1);
    expect(verify(await mover.read(`${game.path}/record`))).toMatchObject({ ok: true });
  });

  test("a seat may change autoplay four times in a turn", async () => {
    const { game, next } = await started();
    const set = async (forced) => outcome(await next.put(`${game.path}/autoplay`, { forced }));
    for (const forced of [true, false, true, false, false]) expect(await set(forced)).toBe("200");
    expect(await set(true)).toBe("409 limit_reached");
    await game.move();
    expect(await set(true)).toBe("200");
  });
});
