import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";

/** A webhook receiver on loopback, until the running test ends. By default it answers 204. */
export async function startReceiver(
  answer = (response, _received) => response.writeHead(204).end(),
) {
  const receiver = {
    url: "",
    answer,
    /** Each has the request's `url`, `headers`, `body`, its `bytes`, and `json` where the body is JSON. */
    received: [],
    connections: 0,
    answerWith(status, headers = {}) {
      receiver.answer = (response) => response.writeHead(status, headers).end();
    },
    /** The first of each `webhook-id`. On AWS, an attempt that outlasts its moment comes again. */
    distinct: () =>
      receiver.received.filter(
        ({ headers }, place, all) =>
          all.findIndex((it) => it.headers["webhook-id"] === headers["webhook-id"]) === place,
      ),
    types: () => receiver.received.map(({ json }) => json.type),
    ofType: (type) => receiver.received.filter(({ json }) => json?.type === type),
  };
  const server = createServer(async (request, response) => {
    const bytes = await buffer(request).catch(() => null);
    if (bytes === null) return;
    const body = String(bytes);
    const { url, headers } = request;
    const json = headers["content-type"] === "application/json" ? JSON.parse(body) : undefined;
    const received = { url, headers, body, bytes, json };
    receiver.received.push(received);
    receiver.answer(response, received);
  });
  server.on("connection", () => receiver.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  receiver.url = `http://127.0.0.1:${server.address().port}/hook`;
  return receiver;
}

/** Waits for an assertion to hold. The limit only ends a failing test: it measures no speed. */
export function eventually(check) {
  return vi.waitFor(check, { timeout: 40_000, interval: 20 });
}
