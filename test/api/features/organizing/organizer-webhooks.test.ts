import { expect, test } from "vitest";
import { WEBHOOK_EVENTS } from "../../../../api/features/notifications/webhook.ts";
import { DAY } from "../../../../api/platform/time.ts";
import { ONE_HAND, signUpPlayers, TestGame } from "../../../kit/games.ts";
import { startReceiver } from "../../../kit/receiver.ts";
import { createWorld } from "../../../kit/world.ts";

async function club(webhook) {
  const [world, receiver] = [await createWorld(), await startReceiver()];
  const [host, ben, cy] = await signUpPlayers(world.api, 3);
  await host.ok("POST", "/v1/webhooks", { url: receiver.url, events: WEBHOOK_EVENTS, ...webhook });
  const { id } = await host.ok("POST", "/v1/games", {
    organize: true,
    invite: [ben.id, cy.id],
    name: "Final",
    ...ONE_HAND,
  });
  return { world, receiver, host, ben, cy, game: new TestGame(id, [ben, cy]) };
}

test("one webhook tells an organizer of every turn and the result, and of no hidden card", async () => {
  const { world, receiver, game } = await club({});
  for (const player of game.players) await player.ok("POST", `${game.path}/join`);
  let turns = 0;
  const { winner } = await game.play(({ turn }) => {
    turns = turn.number;
  });
  await world.settle();

  const told = receiver.ofType("turn.started").map(({ json }) => json.data.game.turn.number);
  expect(told.sort((a, b) => a - b)).toEqual(
    Array.from({ length: turns }, (_, index) => index + 1),
  );
  expect(receiver.ofType("game.finished")).toMatchObject([
    { json: { data: { game: { winner } } } },
  ]);
  for (const { json } of receiver.received) {
    expect(json.data.game.you).toBeNull();
    expect(
      json.data.events.filter((event) => event.type !== "cardsPlayed" && "cards" in event),
    ).toEqual([]);
  }
});

test("a club's chat gets one line a turn, which names the player to move", async () => {
  const { world, receiver, game } = await club({
    format: "ntfy",
    delaySeconds: 0,
    events: ["turn.started", "turn.reminder", "game.finished"],
  });
  for (const player of game.players) await player.ok("POST", `${game.path}/join`);
  await world.pass(6 * DAY);
  const { mover, seat } = await game.turn();
  await mover.ok("POST", `${game.path}/resign`);
  await world.settle();
  const [loser, winner] = seat === 0 ? ["Ben", "Cy"] : ["Cy", "Ben"];
  expect(receiver.received.map(({ body }) => body.replace(/ https:.*/, ""))).toEqual([
    `MATCH'EM: Ada, it's ${loser}'s turn in the game “Final” of Ben and Cy.`,
    `MATCH'EM: Ada, the game “Final” of Ben and Cy was won by ${winner}.`,
  ]);
});

test("an organizer is told of a decline, and an invitation to the seat or a calling off reaches the players", async () => {
  const { world, receiver, host, ben, cy, game } = await club({});
  const players = await startReceiver();
  for (const player of [ben, cy])
    await player.ok("POST", "/v1/webhooks", {
      url: players.url,
      events: WEBHOOK_EVENTS,
      format: "ntfy",
    });
  await world.settle();
  players.received.length = 0;
  await ben.ok("POST", `${game.path}/leave`);
  await cy.ok("POST", `${game.path}/join`);
  await host.ok("PUT", `${game.path}/seats/0`, { invite: ben.id });
  await world.settle();
  await host.ok("POST", `${game.path}/cancel`);
  await world.settle();
  expect(receiver.types()).toEqual(["invitation.declined"]);
  expect(players.received.map(({ body }) => body.replace(/ https:.*/, ""))).toEqual([
    "MATCH'EM: Ben, you are invited to a game by Ada.",
    "MATCH'EM: Cy, your game was cancelled.",
  ]);
});
