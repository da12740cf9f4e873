import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { MINUTE } from "../../../../api/platform/time.ts";
import { MatchemClient } from "../../../../clients/sdk/index.ts";
import { startSession } from "../../../../clients/sdk/live/session.ts";
import { startGame } from "../../../kit/games.ts";
import { startLine } from "../../../kit/line.ts";
import { startTestServer } from "../../../kit/server.ts";
import { openStream, ticketUrl } from "../../../kit/stream.ts";
import { signedUp } from "../players.ts";

test("an idle socket pings within the gateway's 10 minutes, and ends when no answer comes", async () => {
  const url = await ticketUrl(await (await startTestServer()).api.signUp());
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const socket = new WebSocket(url);
  onTestFinished(() => socket.terminate());
  const ended = vi.fn();
  let onFrame = (_frame) => {};
  const next = () => new Promise((resolve) => (onFrame = resolve));
  startSession(socket, (frame) => onFrame(frame), ended);

  expect(await next()).toMatchObject({ type: "ready" });
  vi.advanceTimersByTime(4.5 * MINUTE);
  expect(await next()).toEqual({ type: "pong" });
  expect(ended).not.toHaveBeenCalled();
  socket.pause();
  vi.advanceTimersByTime(5 * MINUTE);
  expect(ended).toHaveBeenCalledOnce();
});

test("a client whose stream is closed as the oldest doesn't come back to close another, until asked", async () => {
  const { url, api, log } = await startTestServer();
  const player = await api.signUp();
  const client = (await signedUp(url)).withToken(player.token);
  const seen = [];
  const subscription = client.subscribe(({ type }) => seen.push(type));
  onTestFinished(subscription.close);
  await vi.waitFor(() => expect(seen).toEqual(["live"]), 10_000);
  for (let count = 0; count < 20; count++) await openStream(player);
  await vi.waitFor(() => expect(seen).toEqual(["live", "problem", "down"]), 10_000);
  for (let count = 0; count < 5; count++) await player.read("/v1/me");
  expect(log.filter(({ name }) => name === "createStreamTicket")).toHaveLength(21);
  client.checkStream();
  await vi.waitFor(() => expect(seen.at(-1)).toBe("live"), 10_000);
});

test("a watch that the gateway drops is sent again, and its error isn't passed on", async () => {
  const { url, api } = await startTestServer();
  const { id } = await (await api.signUp("Ben")).ok("POST", "/v1/games", { visibility: "public" });
  let dropped = 0;
  class LosingSocket extends WebSocket {
    send(text) {
      if (!text.includes('"watch"') || dropped++ > 0) return super.send(text);
      setImmediate(() => this.emit("message", '{"message":"Internal server error"}', false));
    }
  }
  const { token } = await api.signUp();
  const client = new MatchemClient({
    baseUrl: url,
    token,
    webSocket: (to) => new LosingSocket(to),
  });
  const seen = [];
  const subscription = client.subscribe((notice) => seen.push(notice));
  onTestFinished(subscription.close);
  subscription.watch(id);
  await vi.waitFor(() => expect(seen.at(-1)).toMatchObject({ game: { id } }), 10_000);
  expect(seen.map(({ type }) => type)).toEqual(["live", "down", "live", "game"]);
});

test("a program that drops an iterator without ending it still exits", async () => {
  const { url, log } = await startTestServer();
  const program = `
    const { MatchemClient } = await import(${JSON.stringify(new URL("../../../../dist/client-node.js", import.meta.url))});
    const server = new MatchemClient({ baseUrl: "${url}" });
    const client = server.withToken((await server.createPlayer({ name: "Ada" })).token);
    const game = await client.createGame();
    // A change that the iterator waits for, so that it has opened its socket by the time that it is dropped.
    const next = client.followEvents(game.id, { after: game.version }).next();
    process.stdin.once("data", async () => {
      await client.setSeat(game.id, 1, { bot: "easy" });
      console.log((await next).value.type);
    });`;
  const running = promisify(execFile)(process.execPath, ["--input-type=module", "-e", program], {
    timeout: 50_000,
  });
  const connected = expect.objectContaining({ name: "connectStream", status: 101 });
  await vi.waitFor(() => expect(log).toContainEqual(connected), 30_000);
  running.child.stdin.end("go");
  expect((await running).stdout).toBe("seatAssigned\n");
});

test("a follower leaves a request that hangs on a dead line once its socket opens again", async () => {
  const { url, api } = await startTestServer();
  const line = await startLine(url);
  const testGame = await startGame(api);
  const { mover, game } = await testGame.turn();
  const client = new MatchemClient({ baseUrl: line.url, token: mover.token });
  line.swallow();
  // Far longer than the test may take, so no timeout can be what brings the follower back.
  const options = { after: game.version, timeoutMs: 600_000 };
  const next = client.followEvents(game.id, options).next();
  await vi.waitFor(() => expect(line.hanging).toBe(2), 20_000);
  await testGame.move();
  line.mend();
  line.drop(/\/me\/stream/);
  expect((await next).value).toMatchObject({ seq: game.version + 1 });
});
