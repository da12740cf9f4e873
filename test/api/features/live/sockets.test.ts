import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { directory } from "../../../../api/features/live/streams.ts";
import { startServer } from "../../../../api/hosts/node/server.ts";
import { SECOND } from "../../../../api/platform/time.ts";
import { forThisTest, scratchFolder } from "../../../kit/cleanup.ts";
import { Client } from "../../../kit/client.ts";
import { startTestServer } from "../../../kit/server.ts";
import { connect, openStream, ticketUrl } from "../../../kit/stream.ts";

async function serverWithPlayer(environment = {}) {
  const server = await startTestServer(environment);
  return { ...server, ada: await server.api.signUp() };
}

async function serverWithClock() {
  const clock = { ahead: 0 };
  const environment = { PORT: "0", MATCHEM_DATA_DIR: await scratchFolder() };
  const { url } = await forThisTest(
    startServer(environment, () => {}, undefined, { now: () => Date.now() + clock.ahead }),
  );
  return { clock, ada: await new Client(url).signUp() };
}

/** `fetch` won't send `Host` or `Upgrade`. */
async function post(url, headers) {
  const [response] = await once(request(url, { method: "POST", headers }).end(), "response");
  return { status: response.statusCode, ...JSON.parse(await text(response)) };
}

test("a ticket opens one socket, even when two race for it", async () => {
  const { ada, log } = await serverWithPlayer();
  const url = await ticketUrl(ada);
  const tries = await Promise.allSettled([connect(url), connect(url)]);
  expect(tries.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  await expect(connect(url)).rejects.toThrow("401");
  expect(JSON.stringify(log)).not.toContain(url.slice(-20));
});

test("a ticket that is missing, changed or over a minute old is refused", async () => {
  const { ada, clock } = await serverWithClock();
  const url = await ticketUrl(ada);
  for (const wrong of [url.split("?")[0], url.replace(/_\d{13}_/, "_9999999999999_")]) {
    await expect(connect(wrong)).rejects.toThrow("401");
  }
  clock.ahead = 61 * SECOND;
  await expect(connect(url)).rejects.toThrow("401");
});

test("once its token has expired, a ticket is refused and a stream can't watch", async () => {
  const { ada, clock } = await serverWithClock();
  const { id: gameId } = await ada.ok("POST", "/v1/games");
  const brief = await ada.withScopes(["read"], { expiresInSeconds: 60 });
  const stream = await openStream(brief);
  clock.ahead = 30 * SECOND;
  const url = await ticketUrl(brief);
  clock.ahead = 61 * SECOND;
  await expect(connect(url)).rejects.toThrow("401");
  expect(await stream.ask({ type: "watch", gameId })).toMatchObject({ code: "unauthorized" });
  await stream.closed;
});

test.each([
  [{}, { Host: "192.168.1.20:8787" }, "ws://192.168.1.20:8787"],
  [
    {},
    { Host: "cards.example.com", Origin: "https://cards.example.com" },
    "wss://cards.example.com",
  ],
  [
    {},
    { "X-Forwarded-Host": "cards.example.com", "X-Forwarded-Proto": "https" },
    "wss://cards.example.com",
  ],
  [{ MATCHEM_PUBLIC_URL: "https://example.com/cards" }, {}, "wss://example.com/cards"],
])("with settings %j and headers %j, the stream is at %s", async (environment, headers, base) => {
  const { ada, url } = await serverWithPlayer(environment);
  const ticket = await post(`${url}/v1/me/stream`, {
    Authorization: `Bearer ${ada.token}`,
    ...headers,
  });
  expect(ticket.url.split("?")[0]).toBe(`${base}/v1/stream`);
});

test("a request that offers HTTP/2, as Java's client does, still gets its answer", async () => {
  const { ada, url } = await serverWithPlayer();
  const headers = {
    Authorization: `Bearer ${ada.token}`,
    Connection: "Upgrade, HTTP2-Settings",
    Upgrade: "h2c",
  };
  expect(await post(`${url}/v1/games`, headers)).toMatchObject({ status: "waiting" });
});

test("a bad frame gets a problem, an unknown type is skipped, and the stream goes on", async () => {
  const stream = await openStream((await serverWithPlayer()).ada);
  for (const bad of ["{", "null", "[]", '{"type":1}'])
    expect((await stream.ask(bad)).code).toBe("malformed_body");
  expect(await stream.ask({ type: "watch" })).toMatchObject({
    code: "invalid_request",
    detail: expect.stringContaining("gameId"),
  });
  stream.send({ type: "fromALaterRelease" });
  expect(await stream.drain()).toEqual([]);
});

test("an oversized frame closes the stream", async () => {
  const stream = await openStream((await serverWithPlayer()).ada);
  stream.send({ type: "ping", padding: "x".repeat(5000) });
  expect(await stream.closed).toBe(1009);
});

test.each(["frames", "pings of the protocol"])(
  "too many %s get a problem and a close",
  async (kind) => {
    const stream = await openStream((await serverWithPlayer()).ada);
    for (let count = 0; count < 1000; count++)
      kind === "frames" ? stream.send({ type: "ping" }) : stream.socket.ping();
    await stream.closed;
    expect(stream.frames.at(-1)).toMatchObject({ type: "problem", code: "rate_limited" });
    expect(stream.frames.length).toBeLessThan(200);
  },
);

test("a reader that stalls is closed once the buffers are full, and is forgotten", async () => {
  const { ada, services } = await serverWithPlayer();
  (await openStream(ada)).socket.pause();
  const streams = async () => (await directory(services).listener(ada.id)).streams;
  const [{ id }] = await streams();
  let sent = 0;
  while (sent < 2000 && (await services.sockets.send(id, JSON.stringify("x".repeat(32_000)))))
    sent++;
  expect(sent).toBeLessThan(2000);
  await vi.waitFor(async () => expect(await streams()).toEqual([]));
});

test("a socket that answers no ping is dropped within a minute, and one that answers stays", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const { ada } = await serverWithPlayer();
  const [dead, sound] = [await openStream(ada, { autoPong: false }), await openStream(ada)];
  vi.advanceTimersByTime(30 * SECOND);
  await once(sound.socket, "ping");
  await sound.drain();
  vi.advanceTimersByTime(30 * SECOND);
  expect(await dead.closed).toBe(1006);
  expect(await sound.drain()).toEqual([]);
});

test("a server that stops tells its streams so", async () => {
  const { ada, stop, log } = await serverWithPlayer();
  const stream = await openStream(ada);
  await stop();
  expect(await stream.closed).toBe(1001);
  expect(log.filter(({ error }) => error)).toEqual([]);
});
