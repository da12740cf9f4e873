import { expect, test } from "vitest";
import { WEBHOOK_EVENTS } from "../../../../../api/features/notifications/webhook.ts";
import { DAY, MINUTE } from "../../../../../api/platform/time.ts";
import { outcome } from "../../../../kit/client.ts";
import { schemaErrors } from "../../../../kit/contract.ts";
import { ONE_HAND, seat } from "../../../../kit/games.ts";
import { PUBLIC_URL } from "../../../../kit/world.ts";
import { webhookFixture } from "../webhook-fixture.ts";

const hearing = (...events) => webhookFixture("embedded", { events });
const eventTypes = ({ json }) => json.data.events.map(({ type }) => type);

test("a declined invitation is told to those seated, and a guest's leaving is not", async () => {
  const { world, receiver, ada, ben } = await hearing("invitation.declined");
  const cy = await world.api.signUp("Cy");
  const game = await seat([ada], { players: 3, invite: [ben.id, cy.id] });
  await cy.ok("POST", `${game.path}/join`);
  await cy.ok("POST", `${game.path}/leave`);
  await ben.ok("POST", `${game.path}/leave`);
  const own = await seat([ben], { players: 2, invite: [ada.id] });
  await ada.ok("POST", `${own.path}/leave`);
  await world.settle();
  expect(receiver.received.map(({ json }) => json.data)).toMatchObject([
    { game: { id: game.id }, events: [{ type: "playerLeft", seat: 1 }] },
  ]);
});

test("a declined rematch is told to whoever asked for it", async () => {
  const { world, receiver, ada, ben } = await hearing("invitation.declined");
  const game = await seat([ada, ben]);
  await ben.ok("POST", `${game.path}/resign`);
  const { id } = await ada.ok("POST", `${game.path}/rematch`);
  await ben.ok("POST", `/v1/games/${id}/leave`);
  await world.settle();
  expect(receiver.received.map(({ json }) => json.data.game.id)).toEqual([id]);
});

test("a cancelled game is told to those seated, and to its creator only where it expired", async () => {
  const { world, receiver, ada, ben } = await hearing("game.cancelled");
  const [bens, adas, expiring] = [
    await seat([ben, ada], { players: 3 }),
    await seat([ada, ben], { players: 3 }),
    await seat([ada], { players: 2 }),
  ];
  await ben.ok("POST", `${bens.path}/leave`);
  await ada.ok("POST", `${adas.path}/leave`);
  await world.pass(8 * DAY);
  expect(receiver.received.map(({ json }) => json.data.game.id)).toEqual([bens.id, expiring.id]);
});

test("a resignation is told to the others, and a timeout to whoever ran out", async () => {
  const { world, receiver, ada, ben } = await hearing("player.resigned", "turn.timedOut");
  const [bens, adas] = [await seat([ada, ben]), await seat([ada, ben])];
  await ben.ok("POST", `${bens.path}/resign`);
  await ada.ok("POST", `${adas.path}/resign`);
  const timed = await seat([ada, ben], { turnTimeoutSeconds: 60, onTimeout: "resign" });
  await timed.play(({ turn }) => turn.seat === 0);
  await world.pass(MINUTE);
  expect(receiver.received.map(({ json }) => [json.type, json.data.game.id])).toEqual([
    ["player.resigned", bens.id],
    ["turn.timedOut", timed.id],
  ]);
  expect(eventTypes(receiver.received[1])).toEqual([
    "turnTimedOut",
    "playerResigned",
    "gameFinished",
  ]);
});

test("a webhook with the default events hears of none of these", async () => {
  const { world, receiver, ada, ben } = await webhookFixture("embedded");
  const waiting = await seat([ada], { players: 2, invite: [ben.id] });
  await ben.ok("POST", `${waiting.path}/leave`);
  await seat([ada, ben], { turnTimeoutSeconds: 60 });
  await world.pass(8 * DAY);
  expect(new Set(receiver.types())).toEqual(
    new Set(["turn.started", "turn.reminder", "game.finished"]),
  );
});

test("a payload has the events behind it, as the receiver's own feed shows them", async () => {
  const { world, receiver, ada } = await hearing(...WEBHOOK_EVENTS);
  const game = await seat([ada], { ...ONE_HAND, bots: ["easy"] });
  while ((await game.view()).turn) {
    await world.settle();
    await game.move();
  }
  await world.settle();
  const feed = await game.events();
  expect(receiver.received.flatMap(eventTypes)).toEqual(
    expect.arrayContaining(["handDealt", "cardsDrawn"]),
  );
  for (const { data } of receiver.received.map(({ json }) => json)) {
    expect(data.game.url).toBe(`${PUBLIC_URL}/play/${game.id}`);
    expect(data.events).toEqual(feed.slice(data.events[0].seq - 1, data.game.version));
  }
});

test.each(WEBHOOK_EVENTS)(
  "a sample of %s is a whole payload, and says that it is one",
  async (event) => {
    const { world, receiver, ada, path, deliveries } = await hearing("game.finished");
    await ada.ok("PATCH", path, { status: "disabled" });
    await ada.ok("POST", `${path}/ping`, { event });
    await world.settle();
    const [{ json }] = receiver.received;
    expect(schemaErrors({ $ref: "#/components/schemas/GamePayload" }, json)).toBeNull();
    expect(json).toMatchObject({ type: event, data: { sample: true, playerId: ada.id } });
    expect(await deliveries()).toMatchObject([
      { type: event, sample: true, gameId: null, status: "delivered" },
    ]);
  },
);

test("deliveries can be listed by status, and each shows the body that was sent", async () => {
  const { world, receiver, ada, ben, path, ping } = await webhookFixture("embedded");
  const ids = { delivered: [], pending: [] };
  for (const status of ["delivered", "pending", "delivered", "pending", "delivered"]) {
    // A success wakes the pending ones, so they are refused again.
    receiver.answer = (response, { headers }) => {
      const takes = status === "delivered" && !ids.pending.includes(headers["webhook-id"]);
      response.writeHead(takes ? 200 : 500).end();
    };
    ids[status].unshift((await ping()).id);
    world.clock.now++;
  }
  const first = await ada.read(`${path}/deliveries?status=delivered&limit=2`);
  const rest = await ada.read(`${path}/deliveries?status=delivered&cursor=${first.nextCursor}`);
  expect([...first.items, ...rest.items].map(({ id }) => id)).toEqual(ids.delivered);
  expect((await ada.read(`${path}/deliveries?status=failed`)).items).toEqual([]);
  expect(outcome(await ada.get(`${path}/deliveries?status=lost`))).toMatch(/invalid_request/);

  await seat([ada], { bots: ["easy"] });
  await world.settle();
  for (const { headers, body } of receiver.received) {
    expect((await ada.read(`${path}/deliveries/${headers["webhook-id"]}`)).body).toBe(body);
  }
  expect(outcome(await ben.get(`${path}/deliveries/${ids.pending[0]}`))).toBe("404 not_found");
});
