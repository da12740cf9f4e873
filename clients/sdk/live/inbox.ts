import type { Connection, StreamNotice, Subscription } from "./connection.ts";
import { backgroundTimer, type Timer } from "./socket.ts";

const MOST_WAITING = 500;
/** A program may drop an iterator without ending it, which must not hold the socket for ever. */
const UNREAD_FOR_MS = 120_000;

/**
 * Queues notices for one iterator. On overflow it drops them and queues `live` or `down`, so the
 * iterator catches up.
 */
export class Inbox {
  readonly #connection: Connection;
  readonly #wanted: (notice: StreamNotice) => boolean;
  readonly #signal: AbortSignal | undefined;
  #subscription: Subscription | undefined;
  #waiting: StreamNotice[] = [];
  #wake: (() => void) | undefined;
  #unread: Timer | undefined;

  constructor(
    connection: Connection,
    signal: AbortSignal | undefined,
    wanted = (_notice: StreamNotice) => true,
  ) {
    this.#connection = connection;
    this.#signal = signal;
    this.#wanted = wanted;
  }

  get live(): boolean {
    return this.#connection.state === "live";
  }

  watch(gameId: string, watchCode?: string): boolean {
    return this.#open().watch(gameId, watchCode);
  }

  /** Null once `ms` have passed without one. Throws where the signal is aborted. */
  async next(ms: number): Promise<StreamNotice | null> {
    this.#open();
    clearTimeout(this.#unread);
    if (this.#waiting.length === 0) {
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, ms);
        this.#wake = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    this.#signal?.throwIfAborted();
    this.#unread = backgroundTimer(this.close, UNREAD_FOR_MS);
    return this.#waiting.shift() ?? null;
  }

  readonly close = (): void => {
    clearTimeout(this.#unread);
    this.#signal?.removeEventListener("abort", this.close);
    this.#subscription?.close();
    this.#subscription = undefined;
    this.#waiting = [];
    this.#wake?.();
  };

  #open(): Subscription {
    this.#signal?.throwIfAborted();
    this.#signal?.addEventListener("abort", this.close);
    this.#subscription ??= this.#connection.subscribe((notice) => {
      if (!this.#wanted(notice)) return;
      if (this.#waiting.push(notice) > MOST_WAITING)
        this.#waiting = [{ type: this.live ? "live" : "down" }];
      this.#wake?.();
    });
    return this.#subscription;
  }
}
