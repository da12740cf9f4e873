import { PROBLEMS, Problem } from "../../platform/problem.ts";
import type { Account } from "../players/account.ts";
import { MAX_WATCHED } from "./limits.ts";
import type { Stream } from "./sockets.ts";

/** Some of one player's streams, with the account that says whether their tokens still hold. */
export interface Listener<Entry extends Stream = Stream> {
  readonly account: Account | null;
  readonly streams: readonly Entry[];
}

/** The games that a stream watches, each with the watch code that it gave, if any. */
export type Watches = Readonly<Record<string, string | null>>;

export interface WatchingStream extends Stream {
  readonly watchCode?: string | undefined;
}

/** Which streams are open, and what they watch. */
export interface Directory {
  /** Adding a stream again changes nothing. */
  add(stream: Stream): Promise<void>;
  /** Its watches end with it. */
  remove(stream: Stream): Promise<void>;
  listener(playerId: string): Promise<Listener>;
  /** Like `listener`, and cheaper for a player with no stream, whose account it leaves out. It may miss one that has only just opened. */
  recipient(playerId: string): Promise<Listener>;
  /** The same for many players, of whom those with no stream cost one read together. */
  recipients(playerIds: readonly string[]): Promise<Listener[]>;
  /** Only the streams that watch the game. */
  watchers(gameId: string): Promise<Listener<WatchingStream>[]>;
  /** Throws `limit_reached`. */
  watch(stream: Stream, gameId: string, watchCode: string | null): Promise<void>;
  unwatch(stream: Stream, gameId: string): Promise<void>;
}

export function withoutWatch(watched: Watches, gameId: string): Watches {
  return Object.fromEntries(Object.entries(watched).filter(([id]) => id !== gameId));
}

export function withWatch(watched: Watches, gameId: string, watchCode: string | null): Watches {
  if (gameId in watched || Object.keys(watched).length < MAX_WATCHED)
    return { ...watched, [gameId]: watchCode };
  throw new Problem(
    PROBLEMS.limit_reached,
    `A stream may watch ${MAX_WATCHED} games. Unwatch one first.`,
  );
}
