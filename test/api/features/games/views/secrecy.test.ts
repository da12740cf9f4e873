import fc from "fast-check";
import { expect, test } from "vitest";
import { isCommit } from "../../../../../api/features/games/log/commit.ts";
import { committedIn, react } from "../../../../../api/features/games/projections/react.ts";
import { receiveFrame } from "../../../../../api/features/live/session.ts";
import { redeemTicket } from "../../../../../api/features/live/tickets.ts";
import { WEBHOOK_EVENTS } from "../../../../../api/features/notifications/webhook.ts";
import { sorted } from "../../../../../engine/index.ts";
import { seat, signUpPlayers } from "../../../../kit/games.ts";
import { startPushService } from "../../../../kit/push-service.ts";
import { startReceiver } from "../../../../kit/receiver.ts";
import { itemsOf } from "../../../../kit/tables.ts";
import { createWorld } from "../../../../kit/world.ts";

const NO_SUCH_CARD = 13;

/** Swaps the seed, the pile, and every card of another seat's that is never played, and their autoplay's settings. */
function disguise(commits, viewer) {
  let toBePlayed = [[], [], [], []];
  const swap = (cards, seat) => {
    const kept = (card) => {
      const index = toBePlayed[seat].indexOf(card);
      return index < 0 ? NO_SUCH_CARD : toBePlayed[seat].splice(index, 1)[0];
    };
    return seat === viewer ? cards : sorted(cards.map(kept));
  };
  for (const event of commits.flatMap(({ events }) => events).reverse()) {
    if (event.type === "cardsPlayed") toBePlayed[event.seat].push(...event.cards);
    if (event.type === "cardsDrawn") event.cards = swap(event.cards, event.seat);
    if (event.seat !== viewer) {
      if (event.settings) event.settings = { ...event.settings, forced: !event.settings.forced };
      if (event.autoplay) delete event.autoplay;
    }
    if (event.pile) event.pile = event.pile.map(() => NO_SUCH_CARD);
    if (event.type === "handDealt") {
      event.hands = event.hands.map(swap);
      toBePlayed = [[], [], [], []];
    }
  }
  commits[0].secrets.seed = "00".repeat(32);
}

/** A process that holds one stream, which watches the game, and the text of all that it is sent. */
async function watching(world, player, gameId) {
  const frames = [];
  const sockets = { ...world.services.sockets, send: async (_id, text) => frames.push(text) > 0 };
  const { services } = world.newProcess({ sockets });
  const { url } = await player.ok("POST", "/v1/me/stream");
  const stream = await redeemTicket(services, new URL(url).searchParams.get("ticket"), "socket");
  await receiveFrame(services, stream, JSON.stringify({ type: "watch", gameId }));
  return { services, frames };
}

/** Everything that a viewer can read of a game, after its stored commits have been altered. */
async function surfaces({ items, game, viewer, receiver, pushService }, change) {
  const world = await createWorld();
  const log = items.filter(isCommit);
  const commits = log.map(({ data }) => JSON.parse(data));
  change(commits, viewer);
  const rewritten = log.map(({ pk, sk, format }, index) => ({
    pk,
    sk,
    format,
    data: JSON.stringify(commits[index]),
  }));
  for (const item of [...items, ...rewritten]) await world.table.put(item, { durable: false });
  receiver.received.length = 0;
  pushService.received.length = 0;
  const listener =
    viewer === null ? await world.api.signUp("Watcher") : game.players[viewer].at(world.api);
  const { services, frames } = await watching(world, listener, game.id);
  for (const item of rewritten) await react(services, await committedIn(services, item));
  await world.settle();

  const client = viewer === null ? world.api : game.players[viewer].at(world.api);
  const { version } = await client.read(game.path);
  const paths = [
    ...Array.from({ length: version }, (_, index) => `${game.path}?version=${index + 1}`),
    ...[
      game.path,
      `${game.path}/events?limit=1000`,
      `${game.path}/record`,
      "/v1/games",
      "/v1/me/games",
    ],
  ];
  const answers = [];
  for (const path of paths) answers.push(await client.get(path));
  for (const cards of [[NO_SUCH_CARD], ["wild", "wild"]]) {
    answers.push(await client.post(`${game.path}/moves`, { type: "play", cards }));
  }
  return {
    stored: JSON.stringify(commits),
    answers: answers.map(({ status, headers, text }) => [status, headers.get("etag"), text]),
    pushes: pushService.plaintexts().sort(),
    frames,
    webhooks: receiver.received.map(({ body }) => body).sort(),
  };
}

test("games that differ only in hidden cards and settings give a viewer the same bytes on every surface", async () => {
  const receiver = await startReceiver();
  const pushService = await startPushService();
  const games = fc.record({
    seed: fc.string(),
    humans: fc.integer({ min: 2, max: 3 }),
    bots: fc.subarray(["normal"]),
    viewer: fc.constantFrom(0, 1, null),
    length: fc.integer({ min: 6, max: 50 }),
    handSize: fc.integer({ min: 2, max: 7 }),
  });
  const property = fc.asyncProperty(
    games,
    async ({ seed, humans, bots, viewer, length, handSize }) => {
      const world = await createWorld("embedded", {}, seed);
      const players = await signUpPlayers(world.api, humans);
      for (const format of ["standard", "discord", "slack", "ntfy"]) {
        const webhook = { url: receiver.url, format, events: WEBHOOK_EVENTS, delaySeconds: 0 };
        await players[viewer]?.ok("POST", "/v1/webhooks", webhook);
      }
      await players[viewer]?.ok("POST", "/v1/webhooks", {
        ...pushService.subscription,
        delaySeconds: 0,
        events: WEBHOOK_EVENTS,
      });
      const game = await seat(players, {
        bots,
        visibility: "public",
        rules: { handSize, handsToWin: 5 },
      });
      await players.at(-1).ok("PUT", `${game.path}/autoplay`, { matches: true, keepWilds: true });
      await game.play(({ version }) => version >= length);
      const given = { items: await itemsOf(world.table), game, viewer, receiver, pushService };

      const { stored, ...seen } = await surfaces(given, () => {});
      const { stored: disguised, ...seenDisguised } = await surfaces(given, disguise);
      expect(disguised).not.toBe(stored);
      expect(seen.webhooks.length > 0).toBe(viewer !== null);
      expect(seen.pushes.length > 0).toBe(viewer !== null);
      expect(seen.frames.join()).toContain("handDealt");
      expect(seenDisguised).toEqual(seen);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 12 });
});
