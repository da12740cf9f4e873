import { perProcess } from "../../../platform/contract/services.ts";

export const LONG_POLLS = { total: 2000, perCaller: 64 } as const;

/** Wakes a long-polling request when its game gets a commit. */
export interface LongPoll {
  /** Resolves at a commit since the last call, or after `ms`. False once waiting must end. */
  next(ms: number): Promise<boolean>;
  end(): void;
}

/** The feed requests that this process holds. */
export class LongPolls {
  readonly #byGame = new Map<string, Set<() => void>>();
  readonly #byCaller = new Map<string, number>();
  #total = 0;
  #closed = false;

  /** Null past the limits, where the request is answered at once instead. */
  open(gameId: string, caller: string, hungUp: AbortSignal): LongPoll | null {
    const held = this.#byCaller.get(caller) ?? 0;
    if (this.#closed || this.#total >= LONG_POLLS.total || held >= LONG_POLLS.perCaller)
      return null;
    let news = false;
    let wake = (): void => {};
    const listener = (): void => {
      news = true;
      wake();
    };
    const listeners = this.#byGame.get(gameId) ?? new Set();
    this.#byGame.set(gameId, listeners.add(listener));
    this.#count(caller, 1);
    hungUp.addEventListener("abort", listener);
    const over = (): boolean => this.#closed || hungUp.aborted;
    return {
      async next(ms) {
        if (!news && !over()) {
          await new Promise<void>((resolve) => {
            const timer = setTimeout(resolve, ms);
            wake = () => {
              clearTimeout(timer);
              resolve();
            };
          });
        }
        news = false;
        return !over();
      },
      end: () => {
        hungUp.removeEventListener("abort", listener);
        listeners.delete(listener);
        if (listeners.size === 0) this.#byGame.delete(gameId);
        this.#count(caller, -1);
      },
    };
  }

  wake(gameId: string): void {
    for (const listener of this.#byGame.get(gameId) ?? []) listener();
  }

  /** Answers every held request, so that the server can stop. */
  close(): void {
    this.#closed = true;
    for (const gameId of this.#byGame.keys()) this.wake(gameId);
  }

  #count(caller: string, change: number): void {
    const held = (this.#byCaller.get(caller) ?? 0) + change;
    if (held > 0) this.#byCaller.set(caller, held);
    else this.#byCaller.delete(caller);
    this.#total += change;
  }
}

export const longPolls = perProcess(() => new LongPolls());
