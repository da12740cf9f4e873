import { describe, expect, test } from "vitest";
import { gameJobs } from "../../../../api/features/clocks/game-jobs.ts";
import { heartbeat } from "../../../../api/features/clocks/outages.ts";
import { CHAIN_LIMIT } from "../../../../api/features/games/commands/automatic-moves.ts";
import { runJob } from "../../../../api/platform/jobs/run.ts";
import { DAY, SECOND } from "../../../../api/platform/time.ts";
import { verify } from "../../../../engine/index.ts";
import { outcome } from "../../../kit/client.ts";
import { greedyMove, seat, signUpPlayers, startGame } from "../../../kit/games.ts";
import { eventually, startReceiver } from "../../../kit/receiver.ts";
import { startTestServer } from "../../../kit/server.ts";
import { ADAPTERS, itemsOf } from "../../../kit/tables.ts";
import { createWorld, START } from "../../../kit/world.ts";

const CLOCK = { turnTimeoutSeconds: 100 };
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

describe.each(ADAPTERS)("clocks, on the %s table", (adapter) => {
  async function started(settings = {}, humans = 2) {
    const world = await createWorld(adapter);
    const game = await startGame(world.api, { ...CLOCK, ...settings }, humans);
    const { mover, next, game: seen } = await game.turn();
    const since = async () => (await game.events()).slice(seen.version);
    return { world, game, mover, next, seen, since };
  }

  test("at the deadline, and not before, the normal bot finishes the turn", async () => {
    const { world, game, seen, since } = await started();
    await world.pass(100 * SECOND - 1);
    expect(await since()).toEqual([]);
    await world.pass(1);
    expect(await since()).toMatchObject([
      { type: "turnTimedOut", seat: seen.you.seat, at: seen.turn.deadline },
      { type: "cardsPlayed", cards: greedyMove(seen).cards },
    ]);
    expect(Date.parse((await game.view()).turn.deadline)).toBe(START + 200 * SECOND);
  });

  test("with nobody watching, a seat's third timeout in a row resigns it", async () => {
    const { world, game, mover, seen, since } = await started();
    await world.pass(DAY);
    const events = await since();
    expect(
      ofType(events, "turnTimedOut").filter(({ seat }) => seat === seen.you.seat),
    ).toHaveLength(3);
    expect(events.slice(-2)).toMatchObject([
      { type: "playerResigned", seat: seen.you.seat },
      { type: "gameFinished" },
    ]);
    expect(verify(await mover.read(`${game.path}/record`))).toMatchObject({ ok: true });
    expect((await itemsOf(world.table)).filter(({ duePk }) => duePk)).toEqual([]);
  });

  test("with onTimeout resign, the first timeout resigns the seat", async () => {
    const { world, since } = await started({ onTimeout: "resign" });
    await world.pass(100 * SECOND);
    expect((await since()).map(({ type }) => type)).toEqual([
      "turnTimedOut",
      "playerResigned",
      "gameFinished",
    ]);
  });

  test("a game with no clock waits for ever", async () => {
    const { world, seen, since } = await started({ turnTimeoutSeconds: null });
    await world.pass(400 * DAY);
    expect([seen.turn.deadline, await since()]).toEqual([null, []]);
  });

  test("the deadline is fixed when the turn starts, and each turn has its own", async () => {
    const { world, game, next, seen, since } = await started();
    await world.pass(90 * SECOND);
    await next.ok("PUT", `${game.path}/autoplay`, { forced: true });
    await next.ok("PUT", `${game.path}/autoplay`, { forced: false });
    expect((await game.view()).turn).toEqual(seen.turn);
    await game.move();
    await world.pass(100 * SECOND - 1);
    expect(ofType(await since(), "turnTimedOut")).toEqual([]);
    await world.pass(1);
    expect(ofType(await since(), "turnTimedOut")).toHaveLength(1);
  });

  test("each turn's player is reminded once, when three quarters of its time is gone", async () => {
    const { world, game, mover, next } = await started();
    const receiver = await startReceiver();
    for (const player of game.players) {
      await player.ok("POST", "/v1/webhooks", { url: receiver.url, events: ["turn.reminder"] });
    }
    await world.pass(80 * SECOND);
    await game.move();
    await world.pass(99 * SECOND);
    const sent = receiver.received.map(({ json, headers }) => [
      json.data.playerId,
      headers["webhook-timestamp"] - START / SECOND,
    ]);
    expect(sent).toEqual([
      [mover.id, 75],
      [next.id, 155],
    ]);
  });

  test("a late move counts if it lands before the timeout does", async () => {
    const { world, game, since } = await started();
    world.clock.now += 101 * SECOND;
    await game.move();
    await world.settle();
    expect(await since()).toMatchObject([{ type: "cardsPlayed" }]);
  });

  test("after downtime, an overdue turn ends once, and the next has its whole time", async () => {
    const { world, game, since } = await started();
    await world.settle();
    world.clock.now += 30 * DAY;
    await world.settle();
    expect(ofType(await since(), "turnTimedOut")).toHaveLength(1);
    expect(Date.parse((await game.view()).turn.deadline)).toBe(world.clock.now + 100 * SECOND);
  });

  test.each(["move", "timeout"])(
    "a move racing its own timeout ends with one: here the %s",
    async (winner) => {
      const { world, game, mover, seen, since } = await started({ bots: ["normal"] }, 1);
      await world.settle();
      world.clock.now += 100 * SECOND;
      const { expectedVersion, ...move } = greedyMove(seen);
      let answer = null;
      const racers = {
        move: async ({ api }) => {
          answer = await mover.at(api).post(`${game.path}/moves`, move);
        },
        timeout: ({ services }) => runJob(services, gameJobs.key({ game: game.id, job: "clock" })),
      };
      // The loser has read the log and decided, when the winner's commit lands.
      let overtake = () => racers[winner](world.newProcess());
      const put = async (...write) => {
        const pending = overtake;
        overtake = async () => {};
        await pending();
        return world.table.put(...write);
      };
      const table = new Proxy(world.table, {
        get: (real, name) => (name === "put" ? put : real[name].bind(real)),
      });
      await racers[winner === "move" ? "timeout" : "move"](world.newProcess({ table }));

      const events = await since();
      expect(outcome(answer)).toBe(winner === "move" ? "200" : "409 version_conflict");
      expect(ofType(events, "turnTimedOut")).toHaveLength(winner === "move" ? 0 : 1);
      expect(ofType(events, "cardsPlayed").filter(({ seat }) => seat === 0)).toHaveLength(1);
    },
  );

  test("a game still waiting after 7 days is cancelled", async () => {
    const world = await createWorld(adapter);
    const players = await signUpPlayers(world.api);
    const waiting = await seat(players, { players: 3, visibility: "public" });
    const filled = await seat(players, { turnTimeoutSeconds: null });
    await world.pass(7 * DAY - 1);
    expect((await waiting.view()).status).toBe("waiting");
    await world.pass(1);
    expect([(await waiting.view()).status, (await filled.view()).status]).toEqual([
      "cancelled",
      "playing",
    ]);
    expect(await world.api.all("/v1/games")).toEqual([]);
  });

  test("one unreadable game stops no other clock, is reported, and goes on once mended", async () => {
    const { world, game, since } = await started({ onTimeout: "resign" });
    const other = await startGame(world.api, { ...CLOCK, onTimeout: "resign" });
    await world.settle();
    const broken = { pk: `game#${game.id}`, sk: "00000099", format: 1, data: "{" };
    await world.table.put(broken);
    await world.pass(110 * SECOND);
    expect((await other.view()).status).toBe("finished");
    expect(world.log.find(({ error }) => error)).toMatchObject({
      kind: "job",
      key: `job#${game.id}/clock`,
    });
    await world.table.delete(broken);
    await world.pass(DAY);
    expect(ofType(await since(), "turnTimedOut")).toHaveLength(1);
  });

  test("a chain of automatic moves is bounded in its request, and a job carries it on", async () => {
    const world = await createWorld(adapter);
    const ada = await world.api.signUp();
    // Nearly every card is a 7, so nearly every move is forced, hand after hand.
    const rules = { deck: { 7: 12, 13: 1 }, handSize: 3, drawCount: 1, handsToWin: 5 };
    for (let tries = 0; tries < 50; tries++) {
      const game = await seat([ada], { rules, bots: ["normal", "normal", "normal"] });
      const { version } = await game.view();
      const cut = await ada.ok("PUT", `${game.path}/autoplay`, { forced: true });
      if (!cut.turn || cut.you.legalMoves.length > 1) continue;
      const moves = (await game.events())
        .slice(version)
        .filter(({ type }) => type.startsWith("cards"));
      expect(moves).toHaveLength(CHAIN_LIMIT);
      await world.settle();
      const after = await game.view();
      expect(after.status === "finished" || after.you.legalMoves.length > 1).toBe(true);
      return;
    }
    expect.unreachable("No game had a chain long enough to be cut.");
  });
});

test("the Node server lands a timeout by itself", async () => {
  let skipped = 0;
  const { api, services } = await startTestServer({}, undefined, {
    now: () => Date.now() + skipped,
  });
  const game = await startGame(api, { turnTimeoutSeconds: 5, onTimeout: "resign" });
  // In steps that are too short to be outages.
  for (; skipped < 5 * SECOND; skipped += 500) await heartbeat(services);
  await eventually(async () => expect((await game.view()).status).toBe("finished"));
});
