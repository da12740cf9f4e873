import type { IncomingMessage } from "node:http";
import type { Server } from "node:net";
import type { Duplex } from "node:stream";
import { Server as TlsServer } from "node:tls";
import { STREAM_PATH } from "../../features/live/sockets.ts";

export type OnUpgrade = (
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
  mountPath: string,
) => void;

/** Hands over the stream's upgrades, under whatever path the app is mounted. Others are left to the server's other listeners. */
export function onStreamUpgrade(server: Server, take: OnUpgrade): void {
  server.on("upgrade", (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    const isWebSocket = /^websocket$/i.test(request.headers.upgrade ?? "");
    const [path = ""] = request.url?.split("?") ?? [];
    if (isWebSocket && path.endsWith(STREAM_PATH))
      take(request, socket, head, path.slice(0, -STREAM_PATH.length));
    else if (server.listenerCount("upgrade") === 1) declineUpgrade(server, request, socket, head);
  });
}

/**
 * Once a server has an `upgrade` listener, Node hands it every request with an `Upgrade` header.
 * Java's client and `curl --http2` offer HTTP/2 that way, and must still get plain answers. So the
 * request goes back to the server without that header.
 */
function declineUpgrade(
  server: Server,
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
): void {
  const lines = Object.entries(request.headersDistinct)
    .filter(([name]) => name !== "upgrade")
    .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`));
  const start = `${request.method} ${request.url} HTTP/${request.httpVersion}\r\n`;
  socket.unshift(Buffer.concat([Buffer.from(`${start}${lines.join("")}\r\n`, "latin1"), head]));
  server.emit(server instanceof TlsServer ? "secureConnection" : "connection", socket);
}
