import { describe, expect, test, vi } from "vitest";
import { changeDetails } from "../../../../api/features/games/commands/change-details.ts";
import { encodeFrame } from "../../../../api/features/live/frames.ts";
import { seat, signUpPlayers, startGame } from "../../../kit/games.ts";
import { startTestServer } from "../../../kit/server.ts";
import { checkFrame, endsGame, eventsIn, openStream } from "../../../kit/stream.ts";
import { ADAPTERS, sharedTable } from "../../../kit/tables.ts";

const isDraw = ({ type }) => type === "draw";

describe.each(ADAPTERS)("on the %s table", (adapter) => {
  const start = async () => startTestServer(adapter === "dynamodb" ? await sharedTable() : {});

  test("each player's stream carries a whole game as their feed does, draws included", async () => {
    const players = await signUpPlayers((await start()).api);
    const streams = await Promise.all(players.map((player) => openStream(player)));
    const game = await seat(players, { rules: { handsToWin: 1, drawRule: "anyTime" } });
    // Whoever draws while they can match keeps the turn, so that draw is a commit of its own.
    const mayDrawOrMatch = ({ you }) => you.legalMoves.length > 1 && you.legalMoves.some(isDraw);
    await game.play(mayDrawOrMatch);
    await game.move(({ you }) => you.legalMoves.find(isDraw));
    await game.play();
    for (const [place, stream] of streams.entries()) {
      const feed = await game.events(place);
      // The second player has no part in the first commit.
      const wanted = place === 0 ? feed : feed.slice(2);
      await stream.until(() => eventsIn(stream.frames).length === wanted.length);
      expect(eventsIn(stream.frames)).toEqual(wanted);
      expect(stream.frames.find(endsGame).game).toEqual(await game.view(place));
      expect(
        stream.frames.some(({ events }) => events?.map(({ type }) => type).join() === "cardsDrawn"),
      ).toBe(true);
    }
  });

  test("an invitation arrives, and one that is declined is gone", async () => {
    const [ada, ben, cy] = await signUpPlayers((await start()).api, 3);
    const [invited, stranger] = [await openStream(ben), await openStream(cy)];
    const { id } = await ada.ok("POST", "/v1/games", { invite: [ben.id] });
    expect(await invited.next()).toMatchObject({
      type: "game",
      game: { id, you: null, inviteCode: null },
    });
    await ben.ok("POST", `/v1/games/${id}/leave`);
    expect(await invited.next()).toEqual({ type: "gone", gameId: id });
    expect(await stranger.drain()).toEqual([]);
  });

  test("a public game is watched until it is unwatched, and a private one not at all", async () => {
    const { api } = await start();
    const [open, closed] = [await startGame(api, { visibility: "public" }), await startGame(api)];
    const watcher = await api.signUp("Cy");
    const stream = await openStream(watcher);
    expect(await stream.ask({ type: "watch", gameId: closed.id })).toMatchObject({
      code: "not_found",
      gameId: closed.id,
    });
    const game = await watcher.read(open.path);
    expect(await stream.ask({ type: "watch", gameId: open.id })).toEqual({
      type: "game",
      game,
      events: [],
    });
    await closed.move();
    await open.move();
    const { events } = await watcher.read(`${open.path}/events?after=${game.version}`);
    expect(await stream.next()).toEqual({
      type: "game",
      game: await watcher.read(open.path),
      events,
    });

    stream.send({ type: "unwatch", gameId: open.id });
    await stream.drain();
    const seated = await openStream(open.players[0]);
    const { game: moved } = await open.move();
    await seated.until((frame) => frame.game.version === moved.version);
    expect(await stream.drain()).toEqual([]);
  });

  test("a stream watches 20 games, and one of its own only once", async () => {
    const [ada] = await signUpPlayers((await start()).api, 1);
    const ids = [];
    for (let count = 0; count < 21; count++)
      ids.push((await ada.ok("POST", "/v1/games", { visibility: "public" })).id);
    const stream = await openStream(ada);
    for (const gameId of ids) stream.send({ type: "watch", gameId });
    expect((await stream.drain()).filter(({ type }) => type === "problem")).toMatchObject([
      { code: "limit_reached", gameId: ids[20] },
    ]);
    await ada.ok("POST", `/v1/games/${ids[0]}/leave`);
    expect((await stream.next()).game.status).toBe("cancelled");
    expect(await stream.drain()).toEqual([]);
  });

  test("a change beside the log is a frame with no events", async () => {
    const { api, services } = await start();
    const game = await startGame(api);
    const stream = await openStream(game.players[1]);
    await changeDetails(services, game.id, (details) => ({
      ...details,
      extraTime: { turn: 1, ms: 5000, countedUntil: 0 },
    }));
    const frames = await stream.until((frame) => frame.game.revision === 1);
    expect(frames.at(-1)).toEqual({ type: "game", game: await game.view(1), events: [] });
  });

  test("a stream whose token is revoked gets no more games, and the player's others do", async () => {
    const [ada] = await signUpPlayers((await start()).api, 1);
    const made = await ada.ok("POST", "/v1/me/tokens", { name: "Phone", scopes: ["read"] });
    const [revoked, kept] = [await openStream(ada.as(made.token)), await openStream(ada)];
    await ada.ok("DELETE", `/v1/me/tokens/${made.id}`);
    await ada.ok("POST", "/v1/games");
    await revoked.closed;
    expect(revoked.frames).toMatchObject([
      { type: "ready" },
      { type: "problem", code: "unauthorized" },
    ]);
    expect((await kept.next()).type).toBe("game");
  });

  test("a 21st stream closes the oldest", async () => {
    const [ada] = await signUpPlayers((await start()).api, 1);
    const streams = [];
    for (let count = 0; count < 21; count++) streams.push(await openStream(ada));
    const [oldest, ...rest] = streams;
    expect(await oldest.next()).toMatchObject({ type: "problem", code: "limit_reached" });
    await oldest.closed;
    await ada.ok("POST", "/v1/games");
    for (const stream of rest) expect((await stream.next()).type).toBe("game");
  });
});

test("a player's own draw writes its commit and nothing else", async () => {
  const { api, services, stop } = await startTestServer();
  const game = await startGame(api);
  const streams = await Promise.all(game.players.map((player) => openStream(player)));
  const canDraw = ({ you }) => you.legalMoves.some(({ type }) => type === "draw");
  const { you, version } = await game.play(canDraw);
  await vi.waitFor(async () =>
    expect((await game.players[you.seat].read("/v1/me/games?filter=turn")).items).toHaveLength(1),
  );
  await streams[0].drain();
  const writes = ["put", "update", "delete"].map((name) => vi.spyOn(services.table, name));
  await game.players[you.seat].ok("POST", `${game.path}/moves`, { type: "draw" });
  await streams[1 - you.seat].until((frame) => frame.game.version > version);
  // Stopping waits for projections that outlast the frame. The sweep may write a heartbeat meanwhile.
  await stop();
  const keys = writes.flatMap(({ mock }) => mock.calls.map(([{ pk }]) => pk));
  expect(keys.filter((pk) => pk !== "uptime")).toEqual([`game#${game.id}`]);
});

test("a frame over 32 KB leaves its events to the feed, and over 128 KB the game too", async () => {
  const game = await startGame((await startTestServer()).api);
  const [view, [event]] = [await game.view(), await game.events()];
  const sent = (changes) =>
    checkFrame(JSON.parse(encodeFrame({ type: "game", game: view, events: [event], ...changes })));
  expect(sent({}).events).toEqual([event]);
  expect(sent({ events: Array(200).fill(event) })).toEqual({
    type: "game",
    game: view,
    events: [],
  });
  const you = { ...view.you, legalMoves: Array(4000).fill({ type: "draw", expectedVersion: 1 }) };
  expect(sent({ game: { ...view, you } })).toMatchObject({
    code: "body_too_large",
    gameId: game.id,
  });
});
