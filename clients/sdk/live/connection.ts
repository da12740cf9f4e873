import { platformSocket } from "#platform-socket";
import { backoff } from "../backoff.ts";
import { MatchemError } from "../error.ts";
import type { Operations } from "../generated/operations.ts";
import { type ClientOptions, LONGEST_PAUSE_MS } from "../transport.ts";
import type { ClientFrame, ServerFrame } from "../types.ts";
import { PING_AFTER_MS, type Session, startSession } from "./session.ts";
import { backgroundTimer, type Socket, socketAddress, type Timer } from "./socket.ts";

/**
 * A frame as it came, or a change of the connection:
 * - `live`: frames are coming, and some may have been missed. Catch up.
 * - `down`: none are, until the next `live`. Poll.
 */
export type StreamNotice =
  | Exclude<ServerFrame, { type: "ready" | "pong" }>
  | { readonly type: "live" }
  | { readonly type: "down" };

export interface Subscription {
  /** Asks for the frames of a game that isn't yours. False where the stream watches all that it may. */
  watch(gameId: string, watchCode?: string): boolean;
  close(): void;
}

export interface SubscribeOptions {
  /** How long the socket may be silent before it is tested, while this lasts. By default, and at most, 270 s. */
  readonly pingAfterMs?: number | undefined;
}

interface Subscriber extends SubscribeOptions {
  readonly listener: (notice: StreamNotice) => void;
  /** By game, with the code of a link to watch it. */
  readonly watched: Map<string, string | undefined>;
}

const MOST_WATCHED = 20;
/**
 * The socket stays open this long after its last subscriber leaves, since another often follows.
 */
const LINGER_MS = 10_000;
/** The longest pause where the server answers but its sockets fail. Followers poll meanwhile. */
const LONGEST_SOCKET_PAUSE_MS = 60_000;
/** A retry on a line that is still dead must be over soon, to leave room for the next. */
const RETRY_TIMEOUT_MS = 4000;
/** The pause after a refusal that a quick retry would only meet again. */
const REFUSED_PAUSE_MS = 600_000;
/** A socket that stayed open this long resets the backoff. */
const SOUND_AFTER_MS = 30_000;

function watchFrame(gameId: string, watchCode: string | undefined): ClientFrame {
  return { type: "watch", gameId, ...(watchCode && { watchCode }) };
}

/** A client's one socket. It is open while anything subscribes, and is opened again when it closes. */
export class Connection {
  state: "idle" | "connecting" | "live" | "down" = "idle";
  readonly #api: Operations;
  readonly #options: ClientOptions;
  readonly #subscribers = new Set<Subscriber>();
  readonly #awaitingReopening = new Set<() => void>();
  #session: Session | undefined;
  #attempt: AbortController | undefined;
  #retry: Timer | undefined;
  #linger: Timer | undefined;
  #failures = 0;

  constructor(api: Operations, options: ClientOptions) {
    this.#api = api;
    this.#options = options;
  }

  subscribe(listener: Subscriber["listener"], options?: SubscribeOptions): Subscription {
    const subscriber = { ...options, listener, watched: new Map<string, string | undefined>() };
    clearTimeout(this.#linger);
    this.#subscribers.add(subscriber);
    this.#pacePings();
    if (this.state === "idle") this.#connect();
    else if (this.state !== "connecting") listener({ type: this.state });
    return {
      watch: (gameId, watchCode) => this.#watch(subscriber, gameId, watchCode),
      close: () => this.#unsubscribe(subscriber),
    };
  }

  /** Calls the listener whenever a socket opens after a break. Returns the way to stop. */
  readonly onReopened = (listener: () => void): (() => void) => {
    this.#awaitingReopening.add(listener);
    return () => this.#awaitingReopening.delete(listener);
  };

  check(): void {
    if (this.state === "down") this.#connect();
    if (this.state !== "live") return;
    this.#session?.ping();
    this.#tell({ type: "live" });
  }

  #pacePings(): void {
    const wanted = [...this.#subscribers].flatMap(({ pingAfterMs }) => pingAfterMs ?? []);
    this.#session?.setPingAfter(Math.min(PING_AFTER_MS, ...wanted));
  }

  #watched(): Subscriber["watched"] {
    return new Map([...this.#subscribers].flatMap(({ watched }) => [...watched]));
  }

  #watch(subscriber: Subscriber, gameId: string, watchCode: string | undefined): boolean {
    if (subscriber.watched.has(gameId)) return true;
    if (this.#watched().set(gameId, watchCode).size > MOST_WATCHED) return false;
    if (this.state === "live") this.#session?.send(watchFrame(gameId, watchCode));
    subscriber.watched.set(gameId, watchCode);
    return true;
  }

  #unsubscribe(subscriber: Subscriber): void {
    if (!this.#subscribers.delete(subscriber)) return;
    this.#pacePings();
    const kept = this.#watched();
    for (const gameId of subscriber.watched.keys())
      if (!kept.has(gameId)) this.#session?.send({ type: "unwatch", gameId });
    if (this.#subscribers.size > 0) return;
    if (this.state === "connecting") this.#reset("idle");
    else this.#linger = backgroundTimer(() => this.#reset("idle"), LINGER_MS);
  }

  #tell(notice: StreamNotice): void {
    for (const { listener } of [...this.#subscribers]) listener(notice);
  }

  #reset(state: Connection["state"]): void {
    clearTimeout(this.#retry);
    this.#attempt?.abort();
    this.#session?.close();
    this.#session = undefined;
    this.state = state;
  }

  async #connect(): Promise<void> {
    if (this.#subscribers.size === 0) return this.#reset("idle");
    // Subscribers go on polling while a socket that failed is tried again.
    this.#reset(this.state === "idle" ? "connecting" : "down");
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    const { token, baseUrl, webSocket } = this.#options;
    try {
      const open = await (webSocket === undefined ? platformSocket() : webSocket);
      signal.throwIfAborted();
      if (!open || !token) return this.#fail(REFUSED_PAUSE_MS);
      const patience = this.state === "down" && { timeoutMs: RETRY_TIMEOUT_MS };
      const { url } = await this.#api.createStreamTicket({ signal, retries: 0, ...patience });
      signal.throwIfAborted();
      this.#run(open(socketAddress(url, baseUrl)));
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof MatchemError && error.transient)
        this.#fail(error.retryAfterMs ?? 0, LONGEST_PAUSE_MS);
      else this.#fail(REFUSED_PAUSE_MS);
    }
  }

  #run(socket: Socket): void {
    const openedAt = Date.now();
    let evicted = false;
    const onFrame = (frame: ServerFrame): void => {
      if (frame.type === "ready") {
        if (this.state === "down") for (const listener of [...this.#awaitingReopening]) listener();
        this.state = "live";
        for (const watched of this.#watched()) this.#session?.send(watchFrame(...watched));
        this.#tell({ type: "live" });
      } else if (frame.type !== "pong") {
        evicted ||= frame.type === "problem" && frame.code === "limit_reached" && !frame.gameId;
        this.#tell(frame);
      }
    };
    this.#session = startSession(socket, onFrame, () => {
      if (this.state === "live" && Date.now() - openedAt > SOUND_AFTER_MS) this.#failures = 0;
      // After an eviction, reconnecting at once would evict another of the player's streams, in a
      // loop.
      this.#fail(evicted ? REFUSED_PAUSE_MS : 0);
    });
    this.#pacePings();
  }

  #fail(leastPauseMs: number, longestMs = LONGEST_SOCKET_PAUSE_MS): void {
    const news = this.state !== "down";
    this.#reset("down");
    const delays = { firstMs: this.#options.retryDelayMs ?? 250, longestMs };
    const delayMs = backoff(delays, this.#failures++, leastPauseMs);
    this.#retry = backgroundTimer(() => this.#connect(), delayMs);
    if (news) this.#tell({ type: "down" });
  }
}
