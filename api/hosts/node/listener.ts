import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { Socket } from "node:net";
import { codeOf } from "../../platform/error-code.ts";
import { StartError, wholeNumber } from "../../platform/settings/variables.ts";
import { SECOND } from "../../platform/time.ts";
import { REQUESTS_MAY_FINISH_FOR } from "./open-requests.ts";

export const PORT = wholeNumber(0, 65_535);

const reasons = (variable: string): Readonly<Record<string, string>> => ({
  EADDRINUSE: `it is in use. Stop what is listening there, or set ${variable} to another`,
  EACCES: `this user may not use that port. Set ${variable} to 1024 or more`,
  EADDRNOTAVAIL: "this machine has no such address. Set HOST to one that it has",
  ENOTFOUND: "that name is unknown. Set HOST to an address of this machine",
  EAI_AGAIN: "that name is unknown. Set HOST to an address of this machine",
});

export interface Listener {
  readonly server: Server;
  readonly url: string;
  /** Takes no new connection, lets the requests under way finish, and closes the rest. */
  drain(): Promise<void>;
}

/** `variable` is the setting that gave the port. */
export async function listen(host: string, port: number, variable = "PORT"): Promise<Listener> {
  // Longer than a proxy keeps an idle connection, so that it never sends into one that is closing.
  const server = createServer({
    keepAliveTimeout: 65 * SECOND,
    requestTimeout: 30 * SECOND,
  });
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => {
    // A connection comes again each time that an upgrade on it is declined.
    if (!sockets.has(socket)) sockets.add(socket.once("close", () => sockets.delete(socket)));
  });
  try {
    await once(server.listen({ host, port, backlog: 2048 }), "listening");
  } catch (error) {
    const code = codeOf(error);
    throw new StartError(
      `Can't listen on port ${port} of ${JSON.stringify(host)}: ${reasons(variable)[code] ?? String(error)}.`,
    );
  }
  const address = server.address();
  const taken = typeof address === "object" && address ? address.port : port;
  return { server, url: urlOf(host, taken), drain: () => drain(server, sockets) };
}

export function urlOf(host: string, port: number): string {
  // "Every address" is not one that a link can use.
  const name =
    host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host.replace(/^::ffff:(?=.*\.)/, "");
  return `http://${name.includes(":") ? `[${name}]` : name}:${port}`;
}

async function drain(server: Server, sockets: ReadonlySet<Socket>): Promise<void> {
  // A busy client's connection is never idle for long, so it is closed after its next answer.
  server.prependListener("request", (_request, response) =>
    response.setHeader("Connection", "close"),
  );
  const idle = setInterval(() => {
    server.closeIdleConnections();
    // Browsers connect ahead of need, and Node doesn't count a connection that was never used as idle.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }, 20);
  const overdue = setTimeout(() => server.closeAllConnections(), REQUESTS_MAY_FINISH_FOR);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(idle);
  clearTimeout(overdue);
}
