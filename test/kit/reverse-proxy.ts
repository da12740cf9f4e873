import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { onTestFinished } from "vitest";

/** What a proxy that is set up well sends on. */
export const forwarding = ({ headers, socket }) => ({
  ...headers,
  "x-forwarded-for": [headers["x-forwarded-for"] ?? [], socket.remoteAddress].flat().join(", "),
});

/** A reverse proxy on loopback. `headersFor` gives the headers that it sends to `target`. */
export async function startReverseProxy(target: string, headersFor = forwarding) {
  const server = createServer((incoming, response) => {
    const options = { method: incoming.method, headers: headersFor(incoming) };
    const outgoing = request(target + incoming.url, options, (answer) =>
      pipeline(answer, response.writeHead(answer.statusCode, answer.headers), () => {}),
    );
    incoming.pipe(outgoing).on("error", () => response.destroy());
  });
  server.on("upgrade", (incoming, client) => {
    const upstream = connect(new URL(target).port, "127.0.0.1");
    const lines = Object.entries(headersFor(incoming)).map((entry) => `${entry.join(": ")}\r\n`);
    upstream.write(`GET ${incoming.url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    pipeline(client, upstream, client, () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
