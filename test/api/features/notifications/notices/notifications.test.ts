import { Webhook } from "standardwebhooks";
import { describe, expect, test } from "vitest";
import { WEBHOOK_EVENTS } from "../../../../../api/features/notifications/webhook.ts";
import { runJob } from "../../../../../api/platform/jobs/run.ts";
import { dueJobs } from "../../../../../api/platform/jobs/sweep.ts";
import { DAY, SECOND } from "../../../../../api/platform/time.ts";
import { schemaErrors } from "../../../../kit/contract.ts";
import { greedyMove, ONE_HAND, seat } from "../../../../kit/games.ts";
import { ADAPTERS } from "../../../../kit/tables.ts";
import { webhookFixture } from "../webhook-fixture.ts";

const adasTurn = ({ turn }) => turn.seat === 0;
const bensTurn = ({ turn }) => turn.seat === 1;

/** Plays to the end, and sends what is due before each move. */
async function playAnnounced(world, game, see) {
  for (;;) {
    await world.pass(1);
    const seen = await game.view();
    if (!seen.turn) return seen;
    see(seen);
    await game.move();
  }
}

describe.each(ADAPTERS)("notifications, on the %s table", (adapter) => {
  test("each event is sent once, as openapi.yaml says, with the game as it was then", async () => {
    const { world, receiver, ada, ben } = await webhookFixture(adapter, { events: WEBHOOK_EVENTS });
    const game = await seat([ben], { players: 2, invite: [ada.id], rules: { handsToWin: 2 } });
    await ada.ok("POST", `${game.path}/join`);
    game.players.push(ada);
    const turns = new Set();
    const end = await playAnnounced(
      world,
      game,
      ({ turn }) => turn.seat === 1 && turns.add(turn.number),
    );

    const hands = end.seats[0].chips + end.seats[1].chips;
    expect(
      receiver
        .types()
        .filter((type) => type !== "turn.started")
        .sort(),
    ).toEqual([
      "game.finished",
      "game.invited",
      "game.started",
      ...Array(hands).fill("hand.finished"),
    ]);
    expect(receiver.ofType("turn.started").map(({ json }) => json.data.game.turn.number)).toEqual([
      ...turns,
    ]);
    for (const { json } of receiver.received) {
      expect(schemaErrors({ $ref: "#/components/schemas/WebhookPayload" }, json)).toBeNull();
      expect(json.data.playerId).toBe(ada.id);
      if (json.type === "game.invited") expect(json.data.game.you).toBeNull();
      else
        expect(json.data.game).toEqual(
          await ada.read(`${game.path}?version=${json.data.game.version}`),
        );
    }
  });

  test("a turn that autoplay finishes is not announced", async () => {
    const { world, receiver, ada, ben } = await webhookFixture(adapter, {
      events: ["turn.started"],
    });
    const game = await seat([ada], { players: 2, invite: [ben.id], rules: { handsToWin: 2 } });
    await ada.ok("PUT", `${game.path}/autoplay`, { forced: true });
    await ben.ok("POST", `${game.path}/join`);
    game.players.push(ben);
    const waited = new Set();
    await playAnnounced(world, game, ({ turn }) => turn.seat === 0 && waited.add(turn.number));
    const plays = (await game.events()).filter(
      ({ type, seat }) => type === "cardsPlayed" && seat === 0,
    );
    expect(plays.length).toBeGreaterThan(waited.size);
    expect(receiver.received.map(({ json }) => json.data.game.turn.number).sort()).toEqual(
      [...waited].sort(),
    );
  });

  test("a delay spares a player who is at the table, and reaches one who has left", async () => {
    const { world, receiver, ada, ben, deliveries } = await webhookFixture(adapter, {
      delaySeconds: 60,
    });
    const game = await seat([ada, ben]);
    await game.play(adasTurn);
    await world.pass(59 * SECOND);
    await game.play(bensTurn);
    await game.play(adasTurn);
    await world.pass(59 * SECOND);
    expect(receiver.received).toEqual([]);
    await world.pass(SECOND);
    expect(receiver.types()).toEqual(["turn.started"]);
    expect(await deliveries()).toMatchObject([
      { status: "delivered" },
      { status: "superseded", attempts: [] },
    ]);
  });

  test("a first attempt that comes after its turn is superseded too", async () => {
    const { world, receiver, ada } = await webhookFixture(adapter);
    await (await seat([ada], { ...ONE_HAND, bots: ["normal"] })).play();
    await world.settle();
    expect(receiver.types()).toEqual(["game.finished"]);
  });

  test("a retry whose turn is over is superseded, but the game's end still arrives", async () => {
    const { world, receiver, ada, deliveries } = await webhookFixture(adapter);
    receiver.answerWith(500);
    const game = await seat([ada], { bots: ["normal"] });
    await world.pass(SECOND);
    await ada.ok("POST", `${game.path}/resign`);
    await world.settle();
    receiver.answerWith(200);
    await world.pass(DAY);
    expect(receiver.types()).toEqual(["turn.started", "game.finished", "game.finished"]);
    expect((await deliveries()).map(({ status }) => status)).toEqual(["delivered", "superseded"]);
  });

  test("an attempt that fails after its lease has run out leaves a superseded delivery so", async () => {
    const { world, receiver, ada, deliveries } = await webhookFixture(adapter, {
      events: ["turn.started"],
      delaySeconds: 1,
    });
    const game = await seat([ada], { bots: ["normal"] });
    await world.runTasks();
    world.clock.now += SECOND;
    const [{ key }] = await dueJobs(world.services, world.clock.now);
    receiver.answer = async (response) => {
      await ada.ok("POST", `${game.path}/resign`);
      world.clock.now += 30 * SECOND;
      await world.settle();
      response.writeHead(500).end();
    };
    await runJob(world.newProcess().services, key);
    expect(await deliveries()).toMatchObject([
      { status: "superseded", attempts: [{ statusCode: 500 }] },
    ]);
  });

  test("for 24 hours after a rotation, either secret verifies a delivery", async () => {
    const { world, receiver, ada, webhook, path, ping } = await webhookFixture(adapter);
    // The answer to the first rotation is lost, so it is made again.
    await ada.ok("POST", `${path}/secret`);
    const { secret } = await ada.ok("POST", `${path}/secret`);
    const verifying = async () => {
      await ping();
      const { headers, body } = receiver.received.at(-1);
      const sentAt = new Date(headers["webhook-timestamp"] * SECOND);
      const signatures = headers["webhook-signature"].split(" ");
      return [webhook.secret, secret].map((key) =>
        signatures.includes(new Webhook(key).sign(headers["webhook-id"], sentAt, body)),
      );
    };
    await world.pass(DAY - 1);
    expect(await verifying()).toEqual([true, true]);
    await world.pass(1);
    expect(await verifying()).toEqual([false, true]);
    expect(receiver.received[0].json).toEqual({
      type: "ping",
      timestamp: expect.any(String),
      data: { playerId: ada.id },
    });
  });

  test("nothing is sent to a webhook that is off, deleted, or whose token has ended", async () => {
    const { world, receiver, ada, path } = await webhookFixture(adapter);
    const lent = await ada.ok("POST", "/v1/me/tokens", { name: "Lent", scopes: ["webhooks"] });
    const borrowed = await ada.as(lent.token).ok("POST", "/v1/webhooks", { url: receiver.url });
    const deleted = await ada.ok("POST", "/v1/webhooks", { url: receiver.url });
    const game = await seat([ada], { ...ONE_HAND, bots: ["normal"] });
    // The deliveries exist already, and have yet to be sent.
    await world.runTasks();
    await ada.ok("PATCH", path, { status: "disabled" });
    await ada.ok("DELETE", `/v1/me/tokens/${lent.id}`);
    await ada.ok("DELETE", `/v1/webhooks/${deleted.id}`);
    await game.play(undefined, greedyMove);
    await world.pass(DAY);
    const [{ id }] = await ada.all(`/v1/webhooks/${borrowed.id}/deliveries`);
    expect((await ada.post(`/v1/webhooks/${borrowed.id}/deliveries/${id}/retry`)).body.code).toBe(
      "webhook_disabled",
    );
    expect(receiver.received).toEqual([]);
  });
});
