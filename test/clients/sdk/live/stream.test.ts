import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { changeDetails } from "../../../../api/features/games/commands/change-details.ts";
import { greedyMove, ONE_HAND } from "../../../kit/games.ts";
import { startTestServer } from "../../../kit/server.ts";
import { startGateway } from "../gateway.ts";
import { signedUp } from "../players.ts";

const soon = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });

/** Real sockets, each of whose frames reaches the client as the copies that `tamper` makes of it. */
function tampered(tamper = (frame) => [frame]) {
  const sockets = [];
  function webSocket(url) {
    const socket = new WebSocket(url);
    sockets.push(socket);
    return {
      send: (text) => socket.send(text),
      close: () => socket.close(),
      addEventListener(type, listener) {
        if (type !== "message") return socket.addEventListener(type, listener);
        socket.on("message", (data) => {
          const frame = JSON.parse(String(data));
          for (const copy of frame.type === "game" ? tamper(frame) : [frame])
            listener({ data: JSON.stringify(copy) });
        });
      },
    };
  }
  return { sockets, webSocket };
}

/** Reads an iterator in the background until the test ends. */
function collect(follow) {
  const stop = new AbortController();
  const updates = [];
  const ended = (async () => {
    for await (const update of follow({ signal: stop.signal })) updates.push(update);
  })().catch((error) => error);
  onTestFinished(() => stop.abort());
  const eventsOf = (id) =>
    updates.filter(({ game }) => game?.id === id).flatMap(({ events }) => events);
  return { updates, ended, eventsOf };
}

function live(client) {
  return new Promise((resolve) => client.subscribe(({ type }) => type === "live" && resolve(null)));
}

async function playOut(client, game) {
  for (let now = game; now.turn; )
    ({ game: now } = await client.makeMove(game.id, greedyMove(now)));
}

const feedOf = async (client, id) => (await client.listEvents(id, { limit: 1000 })).events;
const AGAINST_BOT = { ...ONE_HAND, bots: ["easy"] };

test("all your games come first as they stand, then new ones whole, and a declined invitation goes", async () => {
  const { url } = await startTestServer();
  const [ada, ben] = [await signedUp(url), await signedUp(url, {}, "Ben")];
  await ada.resignGame((await ada.createGame(AGAINST_BOT)).id);
  const earlier = await ada.createGame(AGAINST_BOT);
  await soon(async () =>
    expect((await ada.listMyGames()).items).toMatchObject([{ id: earlier.id }]),
  );
  const { updates, eventsOf } = collect((options) => ada.followMyGames(options));
  await soon(() => expect(updates).toEqual([{ type: "game", game: earlier, events: [] }]));

  const { id } = await ben.createGame({ invite: [(await ada.getMe()).id] });
  await soon(async () => expect(eventsOf(id)).toEqual(await feedOf(ada, id)));
  await ada.leaveGame(id);
  await soon(() => expect(updates.slice(2)).toEqual([{ type: "gone", gameId: id }]));
});

test("with frames lost, doubled and swapped, each event comes once and in order", async () => {
  let [count, held] = [0, []];
  const { webSocket } = tampered((frame) => {
    const fate = frame.game.status === "finished" ? 3 : count++ % 4;
    if (fate === 1) held = [frame];
    return [[], [], [frame, ...held], [frame, frame]][fate];
  });
  const ada = await signedUp((await startTestServer()).url, { webSocket });
  const game = await ada.createGame({ bots: ["easy"], rules: { handsToWin: 2 } });
  const all = collect((options) => ada.followMyGames({ ...options, after: { [game.id]: 0 } }));
  const one = collect((options) => ada.followEvents(game.id, options));
  await soon(() => expect(Math.min(all.updates.length, one.updates.length)).toBeGreaterThan(0));
  await playOut(ada, game);
  const feed = await feedOf(ada, game.id);
  await one.ended;
  expect(one.updates).toEqual(feed);
  await soon(() => expect(all.eventsOf(game.id)).toEqual(feed));
  expect(count).toBeGreaterThan(4);
});

test("a game that began and ended while no frame came is found after the socket is cut", async () => {
  const { webSocket, sockets } = tampered(() => []);
  const { url, log } = await startTestServer();
  const ada = await signedUp(url, { webSocket });
  const { eventsOf } = collect((options) => ada.followMyGames(options));
  await soon(() => expect(log.filter(({ name }) => name === "listMyGames")).toHaveLength(4));
  const { id } = await ada.createGame(AGAINST_BOT);
  await ada.resignGame(id);
  sockets[0].terminate();
  await soon(async () => expect(eventsOf(id)).toEqual(await feedOf(ada, id)));
  expect(sockets).toHaveLength(2);
});

test("a client's followers share one socket, and a watched game isn't one of yours", async () => {
  const { url, log } = await startTestServer();
  const { webSocket, sockets } = tampered();
  const [ada, ben] = [await signedUp(url, { webSocket }), await signedUp(url, {}, "Ben")];
  const [own, watched] = [
    await ada.createGame(AGAINST_BOT),
    await ben.createGame({ ...AGAINST_BOT, visibility: "public" }),
  ];
  await live(ada);
  const all = collect((options) => ada.followMyGames(options));
  const followers = [own, watched].map(({ id }) =>
    collect((options) => ada.followGame(id, options)),
  );
  await soon(() => expect(followers.map(({ updates }) => updates.length)).toEqual([1, 1]));
  await Promise.all([playOut(ada, own), playOut(ben, watched)]);
  for (const [place, { id, version }] of [own, watched].entries()) {
    expect(await followers[place].ended).toBeUndefined();
    expect(followers[place].eventsOf(id)).toEqual((await feedOf(ada, id)).slice(version));
  }
  expect(sockets).toHaveLength(1);
  expect(all.updates.filter(({ game }) => game.id !== own.id)).toEqual([]);
  expect(log.filter(({ name }) => name === "listEvents").length).toBeLessThan(6);
});

test("behind a proxy that passes no upgrade, the followers poll", async () => {
  const { url, log } = await startTestServer();
  const ada = await signedUp((await startGateway(url)).url, { retryDelayMs: 1000 });
  const game = await ada.createGame(AGAINST_BOT);
  const all = collect((options) => ada.followMyGames({ ...options, after: { [game.id]: 0 } }));
  const one = collect((options) => ada.followEvents(game.id, options));
  await soon(() => expect([all.updates.length, one.updates.length]).toEqual([1, game.version]));
  await ada.resignGame(game.id);
  const feed = await feedOf(ada, game.id);
  await soon(() => expect([all.eventsOf(game.id), one.updates]).toEqual([feed, feed]));
  expect(log.map(({ name }) => name)).not.toContain("connectStream");
});

test("a follower whose token is revoked fails with that reason", async () => {
  const ada = await signedUp((await startTestServer()).url);
  const game = await ada.createGame(AGAINST_BOT);
  const { id, token } = await ada.createToken({ name: "Phone", scopes: ["read"] });
  const { ended, updates } = collect((options) =>
    ada.withToken(token).followEvents(game.id, options),
  );
  await soon(() => expect(updates).toHaveLength(game.version));
  await ada.revokeToken(id);
  await ada.resignGame(game.id);
  expect(await ended).toMatchObject({ code: "unauthorized" });
  expect(updates).toHaveLength(game.version);
});

test("a new deadline is yielded with no events", async () => {
  const { url, services } = await startTestServer();
  const ada = await signedUp(url);
  const { id, turn } = await ada.createGame(AGAINST_BOT);
  const all = collect((options) => ada.followMyGames({ ...options, after: { [id]: 0 } }));
  const one = collect((options) => ada.followGame(id, options));
  await soon(() => expect([all.updates.length, one.updates.length]).toEqual([1, 1]));
  const extraTime = { turn: turn.number, ms: 5000, countedUntil: 0 };
  await changeDetails(services, id, (details) => ({ ...details, extraTime }));
  const game = await ada.getGame(id);
  expect(Date.parse(game.turn.deadline)).toBe(Date.parse(turn.deadline) + 5000);
  await soon(() =>
    expect([all.updates[1], one.updates[1]]).toEqual([
      { type: "game", game, events: [] },
      { game, events: [] },
    ]),
  );
});

test("the games that you organize are yours too", async () => {
  const { url } = await startTestServer();
  const [ada, ben] = [await signedUp(url), await signedUp(url, {}, "Ben")];
  const invite = [(await ben.getMe()).id];
  const game = await ada.createGame({ ...AGAINST_BOT, organize: true, invite });
  await soon(async () =>
    expect((await ada.listMyGames({ filter: "organized" })).items).toHaveLength(1),
  );
  const { updates, eventsOf } = collect((options) => ada.followMyGames(options));
  await soon(() => expect(updates).toEqual([{ type: "game", game, events: [] }]));
  await playOut(ben, await ben.joinGame(game.id));
  await soon(async () =>
    expect(eventsOf(game.id)).toEqual((await feedOf(ada, game.id)).slice(game.version)),
  );
});

test.each([
  ["the stream", {}],
  ["polling", { webSocket: null }],
])("an organizer follows their games by %s, and finished ones are history", async (_, options) => {
  const { url } = await startTestServer();
  const [ada, ben] = [await signedUp(url, options), await signedUp(url, {}, "Ben")];
  const settings = { ...AGAINST_BOT, players: 2, organize: true, invite: [(await ben.getMe()).id] };
  async function playOne() {
    const { id } = await ada.createGame(settings);
    await ben.joinGame(id);
    await ben.resignGame(id);
    return id;
  }
  const old = await playOne();
  const open = await ada.createGame(settings);
  await soon(async () =>
    expect(
      (await ada.listMyGames({ filter: "organized" })).items.map(({ status }) => status).sort(),
    ).toEqual(["finished", "waiting"]),
  );
  const { updates, eventsOf } = collect((signal) => ada.followMyGames(signal));
  await soon(() => expect(updates[0]?.game.id).toBe(open.id));
  const later = await playOne();
  const feed = await feedOf(ada, later);
  await soon(() => expect(eventsOf(later)).toEqual(feed));
  expect(updates.filter(({ game }) => game.id === old)).toEqual([]);
});

test("talk comes among your games' updates, and a link's code follows a private game until it ends", async () => {
  const { url } = await startTestServer();
  const [ada, ben] = [await signedUp(url), await signedUp(url, {}, "Ben")];
  const { id } = await ada.createGame(AGAINST_BOT);
  const { watchCode } = await ada.createWatchLink(id);
  await Promise.all([live(ada), live(ben)]);
  const own = collect((signal) => ada.followMyGames(signal));
  const watcher = collect((signal) => ben.followGame(id, { ...signal, watchCode }));
  await soon(() => expect([own.updates.length, watcher.updates.length]).toEqual([1, 1]));
  const message = await ada.postMessage(id, { text: "Hello" });
  await soon(() => expect(own.updates).toContainEqual({ type: "message", gameId: id, message }));
  const { game } = await ada.makeMove(id, greedyMove(await ada.getGame(id)));
  await soon(() =>
    expect(watcher.updates.at(-1).game.version).toBeGreaterThanOrEqual(game.version),
  );
  await ada.deleteWatchLink(id);
  expect(await watcher.ended).toMatchObject({ code: "not_found" });
});

test("an old game doesn't seem to end again when it is revised", async () => {
  const { url, services } = await startTestServer();
  const frames = [];
  const { webSocket } = tampered((frame) => frames.push(frame) && [frame]);
  const [ada, ben] = [await signedUp(url, { webSocket }), await signedUp(url, {}, "Ben")];
  const { id, inviteCode } = await ada.createGame();
  await ben.joinGame(id, { inviteCode });
  await ben.resignGame(id);
  await soon(async () =>
    expect((await ada.listMyGames({ filter: "finished" })).items).toHaveLength(1),
  );
  await live(ada);
  const { updates } = collect((options) => ada.followMyGames(options));
  // Frames are taken in order, so a new game's update shows that all before it were.
  async function caughtUp() {
    const next = await ada.createGame();
    await soon(() => expect(updates.map(({ game }) => game.id)).toContain(next.id));
  }
  await caughtUp();
  await changeDetails(services, id, (details) => details);
  await soon(() =>
    expect(frames.some(({ game }) => game?.id === id && game.revision > 0)).toBe(true),
  );
  await caughtUp();
  expect(updates.filter(({ game }) => game.id === id)).toEqual([]);
});
