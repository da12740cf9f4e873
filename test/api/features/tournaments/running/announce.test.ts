import { describe, expect, test } from "vitest";
import { TOURNAMENT_EVENTS } from "../../../../../api/features/notifications/webhook.ts";
import { HOUR } from "../../../../../api/platform/time.ts";
import { schemaErrors } from "../../../../kit/contract.ts";
import { startReceiver } from "../../../../kit/receiver.ts";
import { startTestServer } from "../../../../kit/server.ts";
import { openStream } from "../../../../kit/stream.ts";
import { organize } from "../../../../kit/tournaments.ts";
import { createWorld, PUBLIC_URL } from "../../../../kit/world.ts";

const GAME_EVENTS = ["game.started", "turn.started"];

async function hear(player, webhook) {
  const receiver = await startReceiver();
  const { id } = await player.ok("POST", "/v1/webhooks", { url: receiver.url, ...webhook });
  return Object.assign(receiver, { id, lines: () => receiver.received.map(({ body }) => body) });
}

describe("a tournament's notifications", () => {
  test("go to entrants and the organizer, and only where they are asked for", async () => {
    const world = await createWorld();
    const cup = await organize(world.api, 2);
    const [ada, ben] = cup.players;
    const events = TOURNAMENT_EVENTS;
    const [program, unasked] = [await hear(cup.organizer, { events }), await hear(ada, {})];
    const chats = [
      await hear(ada, { events, format: "ntfy" }),
      await hear(ben, { events, format: "ntfy" }),
    ];
    await cup.start();
    await world.pass(1);
    await cup.playOut(world.settle);
    const url = `${PUBLIC_URL}/tournaments/${cup.id}`;
    expect(program.received.map(({ json }) => json)).toMatchObject([
      { type: "tournament.started", data: { tournament: { id: cup.id, url, winner: null } } },
      { type: "tournament.finished", data: { tournament: { status: "finished", winner: ada.id } } },
    ]);
    for (const { json } of program.received)
      expect(schemaErrors({ $ref: "#/components/schemas/WebhookPayload" }, json)).toBeNull();
    expect(chats.map(({ lines }) => lines().at(-1))).toEqual([
      `MATCH'EM: P1, you won the tournament “Spring cup”. ${url}`,
      `MATCH'EM: P2, the tournament “Spring cup” was won by P1. ${url}`,
    ]);
    expect(unasked.types()).toContain("game.finished");
    expect(unasked.types().filter((type) => events.includes(type))).toEqual([]);
  });

  test("still tell a person of the other games, where the one that was to be named is over", async () => {
    const world = await createWorld();
    const cup = await organize(world.api, 8, { format: "roundRobin" });
    const [ada] = cup.players;
    const chat = await hear(ada, { format: "ntfy", events: ["turn.started"] });
    await cup.start();
    await world.settle();
    const [{ gameId }] = await ada.all(`/v1/webhooks/${chat.id}/deliveries`);
    await ada.ok("POST", `/v1/games/${gameId}/resign`);
    await world.pass(HOUR);
    expect(chat.lines()).toEqual([expect.stringContaining("“Spring cup” has started.")]);
  });

  test("tell a person once of games that begin together, and a program of each", async () => {
    const world = await createWorld();
    const cup = await organize(world.api, 8, { format: "roundRobin" });
    const [ada] = cup.players;
    const asked = await hear(ada, {
      format: "ntfy",
      events: [...GAME_EVENTS, "tournament.started"],
    });
    const unasked = await hear(ada, { format: "slack", events: GAME_EVENTS });
    const club = await hear(cup.organizer, { format: "discord", events: GAME_EVENTS });
    const program = await hear(ada, { events: GAME_EVENTS });
    await cup.start();
    await world.pass(HOUR);
    expect(asked.lines()).toEqual([
      expect.stringContaining("has started. 7 games of yours have begun."),
    ]);
    for (const { lines } of [unasked, club])
      expect(lines()).toEqual([expect.stringContaining("All the first games of the tournament")]);
    const turns = await ada.all("/v1/me/games?filter=turn");
    expect(turns.length).toBeGreaterThan(1);
    expect(GAME_EVENTS.map((type) => program.ofType(type).length)).toEqual([7, turns.length]);

    const game = (await cup.open()).map(cup.gameOf).find(({ id }) => id === turns[0].id);
    await game.play(({ turn }) => turn.number > 2);
    await world.pass(HOUR);
    expect(asked.lines().slice(1)).toEqual([expect.stringContaining("it's your turn")]);
  });

  test("of a cancellation spare whoever cancelled, and a webhook that was turned off since", async () => {
    const world = await createWorld();
    const cup = await organize(world.api, 2, { name: "@everyone *cup*" });
    const webhook = { events: TOURNAMENT_EVENTS, format: "discord" };
    const [own, told, off] = await Promise.all(
      [cup.organizer, ...cup.players].map((player) => hear(player, webhook)),
    );
    await cup.organizer.ok("POST", `${cup.path}/cancel`);
    await cup.players[1].ok("PATCH", `/v1/webhooks/${off.id}`, { status: "disabled" });
    await world.pass(HOUR);
    expect([own.received, off.received]).toEqual([[], []]);
    expect(told.received[0].json.content).toContain("“@\u200beveryone \\*cup\\*” was cancelled.");
  });
});

test("the stream tells members of each change, and lets an entrant watch another's game", async () => {
  const { api } = await startTestServer();
  const cup = await organize(api, 3);
  const stranger = await openStream(await api.signUp());
  const stream = await openStream(cup.players[0]);
  const changes = (status) => stream.until(({ tournament }) => tournament?.status === status);
  await cup.enter(await api.signUp());
  expect((await changes("waiting")).at(-1).tournament).toEqual({
    id: cup.id,
    status: "waiting",
    version: 5,
  });
  const other = cup.gameOf((await cup.start()).pairings[1]);
  await changes("playing");
  stream.send({ type: "watch", gameId: other.id });
  await stream.until(({ game }) => game?.id === other.id);
  await other.players[1].ok("POST", `${other.path}/resign`);
  const frames = await stream.until(
    ({ game }) => game?.id === other.id && game.status === "finished",
  );
  expect(frames.at(-1).game.you).toBeNull();
  await cup.organizer.ok("POST", `${cup.path}/cancel`);
  await changes("cancelled");
  expect(await stranger.drain()).toEqual([]);
});
