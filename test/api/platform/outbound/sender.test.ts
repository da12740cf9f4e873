import { createSocket } from "node:dgram";
import { Resolver } from "node:dns/promises";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { createSender } from "../../../../api/platform/outbound/sender.ts";
import { eventually, startReceiver } from "../../../kit/receiver.ts";

const LOOPBACK = [{ hostname: "127.0.0.1", port: null }];

function sending(options) {
  const sender = createSender({ allowed: LOOPBACK, ...options });
  onTestFinished(() => sender.close());
  return (url) => sender.send({ url, headers: {}, body: "hello" });
}

/** A receiver that misbehaves on the bare socket. */
async function startRaw(misbehave) {
  const raw = { url: "", sockets: [] };
  const server = createServer((socket) => {
    raw.sockets.push(socket.on("error", () => {}).resume());
    misbehave(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const hungUp = () =>
    eventually(() => expect(raw.sockets.map(({ destroyed }) => destroyed)).toEqual([true]));
  return Object.assign(raw, { url: `http://127.0.0.1:${server.address().port}/`, hungUp });
}

function drip(socket, head, drop) {
  socket.write(head);
  const timer = setInterval(() => socket.write(drop), 20);
  socket.on("close", () => clearInterval(timer));
}

test.each([
  ["hangs", () => {}],
  ["drips its headers", (socket) => drip(socket, "HTTP/1.1 200 OK\r\nX-Slow: ", "a")],
  ["promises an answer for ever", (socket) => drip(socket, "", "HTTP/1.1 103 Early Hints\r\n\r\n")],
])("a receiver that %s is hung up on at the time limit", async (_, misbehave) => {
  const raw = await startRaw(misbehave);
  const reply = await sending({ timeoutMs: 500 })(raw.url);
  expect(reply).toMatchObject({ statusCode: null, error: "No answer within 0.5 seconds." });
  await raw.hungUp();
});

test("a receiver that drips its body has answered, and is hung up on", async () => {
  const raw = await startRaw((socket) => drip(socket, "HTTP/1.1 200 OK\r\n\r\n", "a"));
  expect(await sending({})(raw.url)).toMatchObject({ statusCode: 200 });
  await raw.hungUp();
});

test.each([
  ["body", "HTTP/1.1 200 OK\r\n\r\n", 200],
  ["header", "HTTP/1.1 200 OK\r\nX-Long: ", null],
])("of a %s without end, little is taken", async (_, head, statusCode) => {
  const raw = await startRaw((socket) => {
    const pour = () => socket.write("a".repeat(65_536), (error) => error || setImmediate(pour));
    socket.write(head, pour);
  });
  expect(await sending({})(raw.url)).toMatchObject({ statusCode });
  await raw.hungUp();
  // No more than the kernel's buffers take in.
  expect(raw.sockets[0].bytesWritten).toBeLessThan(32 * 2 ** 20);
});

test("100 Continue is passed over, and the answer after it counts", async () => {
  const raw = await startRaw((socket) =>
    socket.end("HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 OK\r\n\r\n"),
  );
  expect(await sending({})(raw.url)).toMatchObject({ statusCode: 200, error: null });
});

test("a receiver that switches protocols has not taken the message", async () => {
  const head = "HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n";
  const raw = await startRaw((socket) => socket.write(head));
  expect(await sending({})(raw.url)).toMatchObject({ statusCode: null });
  await raw.hungUp();
});

test("what a receiver sends never gets into the error", async () => {
  const raw = await startRaw((socket) => socket.end("SECRET is not HTTP\r\n\r\n"));
  const { statusCode, error } = await sending({})(raw.url);
  expect([statusCode, error.includes("SECRET")]).toEqual([null, false]);
});

/** A name server of the test's own, which leads names to 127.0.0.1, and never answers for slow ones. */
async function startNameServer() {
  const server = createSocket("udp4", (query, { port, address }) => {
    if (query.includes("slow")) return;
    const question = query.subarray(12, query.indexOf(0, 12) + 5);
    const wantsIpv4 = question.at(-3) === 1;
    const head = [query[0], query[1], 0x81, 0x80, 0, 1, 0, wantsIpv4 ? 1 : 0, 0, 0, 0, 0];
    const answer = wantsIpv4 ? [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, 127, 0, 0, 1] : [];
    server.send(Buffer.from([...head, ...question, ...answer]), port, address);
  });
  await once(server.bind(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const resolver = new Resolver({ timeout: 30_000 });
  resolver.setServers([`127.0.0.1:${server.address().port}`]);
  return resolver;
}

test("a name is judged by the address that it leads to, before any connection", async () => {
  const receiver = await startReceiver();
  const { port } = new URL(receiver.url);
  const send = sending({ allowed: [], resolver: await startNameServer() });
  expect((await send(`https://hook.test:${port}/`)).error).toMatch(
    /leads to a private.*MATCHEM_WEBHOOK_ALLOW/,
  );
  expect((await send(`https://127.0.0.1:${port}/`)).error).toContain("private");
  expect(receiver.connections).toBe(0);
});

test("names that are slow to look up hold up no other", async () => {
  const { port } = new URL((await startReceiver()).url);
  const send = sending({ allowed: [], resolver: await startNameServer() });
  const ended = [];
  for (let count = 0; count < 8; count++)
    send(`https://slow${count}.test:${port}/`).then((reply) => ended.push(reply));
  expect((await send(`https://hook.test:${port}/`)).error).toContain("leads to a private");
  expect(ended).toEqual([]);
});
