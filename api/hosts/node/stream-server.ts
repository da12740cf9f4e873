import type { IncomingMessage } from "node:http";
import { STATUS_CODES } from "node:http";
import type { Server } from "node:net";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { FRAME_BYTES, STREAM_LIFETIME } from "../../features/live/limits.ts";
import type { Relay } from "../../features/live/relay.ts";
import { relay, socketId } from "../../features/live/relay.ts";
import type { Sockets } from "../../features/live/sockets.ts";
import { NO_SOCKETS, streamUrlAt } from "../../features/live/sockets.ts";
import { redeemTicket } from "../../features/live/tickets.ts";
import type { Arrival } from "../../platform/contract/operation.ts";
import type { Host, Services } from "../../platform/contract/services.ts";
import { failureOf, problemOf } from "../../platform/http/respond.ts";
import { randomId } from "../../platform/ids.ts";
import { networkOf } from "../../platform/limits/address.ts";
import { Buckets } from "../../platform/limits/buckets.ts";
import { describeError } from "../../platform/logger.ts";
import type { Problem } from "../../platform/problem.ts";
import { PROBLEMS, retryLater } from "../../platform/problem.ts";
import { SECOND } from "../../platform/time.ts";
import { arrivalOf, type TrustedProxies } from "./proxies.ts";
import { SocketPool } from "./socket-pool.ts";
import { runSession } from "./stream-session.ts";
import { onStreamUpgrade } from "./upgrades.ts";

const MOST_SOCKETS = 20_000;
const CLOSE_GRACE = SECOND;

/** The inbox of a shared table is read at each tick. */
const TICK = SECOND / 2;
/** Each socket is pinged every 30 seconds, which also keeps a proxy from closing it as idle. */
const TICKS_A_HEARTBEAT = 60;

type Parts = Pick<Host, "table" | "settings" | "log" | "now" | "random">;

/** Takes a Node server's WebSocket upgrades, and looks after the sockets. */
export class StreamServer {
  readonly sockets: Sockets;
  readonly #parts: Parts;
  readonly #id: string;
  readonly #pool: SocketPool;
  readonly #relay: Relay | null;
  readonly #buckets = new Buckets();
  readonly #sessions = new Set<Promise<void>>();
  readonly #timer = setInterval(() => this.#tick(), TICK);
  readonly #handshakes = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    autoPong: false,
    perMessageDeflate: false,
    maxPayload: FRAME_BYTES.fromClient,
  });
  #delivering: Promise<void> | null = null;
  #attached = false;
  #serial = 0;
  #ticks = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#id = randomId(parts.random);
    this.#pool = new SocketPool((baseUrl) =>
      (this.#attached ? streamUrlAt : NO_SOCKETS.url)(baseUrl),
    );
    this.#relay = parts.settings.sharedTable ? relay(parts, this.#id, this.#pool) : null;
    this.sockets = this.#relay ?? this.#pool;
  }

  attach(server: Server, services: Services, proxies: TrustedProxies): void {
    this.#attached = true;
    onStreamUpgrade(server, (request, raw, head, path) =>
      this.#upgrade(services, arrivalOf(request, path, proxies), request, raw, head),
    );
  }

  async #upgrade(
    services: Services,
    { address, baseUrl }: Arrival,
    request: IncomingMessage,
    raw: Duplex,
    head: Buffer,
  ): Promise<void> {
    const line = { kind: "request", name: "connectStream", method: "GET" } as const;
    raw.on("error", () => {});
    try {
      if (services.settings.rateLimits) this.#buckets.take(networkOf(address), services.now());
      if (this.#pool.size >= MOST_SOCKETS)
        throw retryLater(
          PROBLEMS.unavailable,
          "The server holds too many streams. Poll for now.",
          60,
        );
      const ticket = new URLSearchParams(request.url?.split("?")[1]).get("ticket") ?? "";
      const redeemed = await redeemTicket(services, ticket, socketId(this.#id, this.#serial++));
      const stream = { ...redeemed, baseUrl };
      this.#handshakes.handleUpgrade(request, raw, head, (socket) => {
        this.#pool.add(
          stream.id,
          socket,
          this.#relay ? stream.openedAt + STREAM_LIFETIME : Infinity,
        );
        const session = runSession(services, stream, socket);
        this.#sessions.add(session);
        session.then(() => this.#sessions.delete(session));
        services.log({ ...line, status: 101, playerId: stream.playerId });
      });
    } catch (error) {
      const problem = problemOf(error);
      const { status } = problem.type;
      services.log({ ...line, status, ...failureOf(error) });
      refuse(raw, problem);
    }
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#handshakes.close();
    await this.#pool.closeAll(CLOSE_GRACE);
    await Promise.all([...this.#sessions, this.#delivering]);
  }

  #tick(): void {
    const { log, now } = this.#parts;
    this.#pool.heartbeat(this.#ticks++ % TICKS_A_HEARTBEAT, TICKS_A_HEARTBEAT, now());
    if (!this.#relay || this.#pool.size === 0) return;
    this.#delivering ??= this.#relay
      .deliver()
      .catch((error: unknown) =>
        log({ kind: "server", name: "inbox", error: describeError(error) }),
      )
      .finally(() => {
        this.#delivering = null;
      });
  }
}

function refuse(raw: Duplex, { type, body, extras }: Problem): void {
  const text = JSON.stringify(body);
  const headers = {
    ...extras.headers,
    Connection: "close",
    "Content-Type": "application/problem+json",
    "Content-Length": Buffer.byteLength(text),
  };
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  raw.end(
    `HTTP/1.1 ${type.status} ${STATUS_CODES[type.status]}\r\n${lines.join("")}\r\n${text}`,
    () => raw.destroy(),
  );
}
