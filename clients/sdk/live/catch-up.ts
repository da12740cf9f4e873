import { MatchemError } from "../error.ts";
import type { Operations } from "../generated/operations.ts";
import type { RequestOptions } from "../transport.ts";
import type { Game, GameEvent, GameUpdate } from "../types.ts";

/** How much of a game a follower has been given. */
export interface Position {
  readonly version: number;
  readonly revision?: number | undefined;
}

export interface WatchOptions extends RequestOptions {
  /** From a link to watch, for a game that you couldn't see without it. */
  readonly watchCode?: string | undefined;
}

/** A game lasts for days, so following one retries without limit. */
export const RETRY_FOR_EVER = { retries: Infinity, maxRetryAfterMs: Infinity };

/**
 * If the last frame is lost, no later one reveals the gap, so a follower also checks this often.
 */
export const RECHECK_MS = 180_000;

/** How long a follower waits for a first socket before it polls. */
export const CONNECT_MS = 2000;

const PAGE = 1000;

export function isOver({ status }: Pick<Game, "status">): boolean {
  return status === "finished" || status === "cancelled";
}

export function isNews(game: Game, { version, revision = game.revision }: Position): boolean {
  return game.version > version || game.revision > revision;
}

export function requireReached(version: number, after: number): void {
  if (version >= after) return;
  const message = `The game is at version ${version}, not yet ${after}. It may have been restored from a backup: load it again.`;
  throw new MatchemError("version_conflict", message);
}

/**
 * Whether the game is no older than the position. Frames can arrive out of order, so both counters
 * are checked.
 */
export function isCurrent(game: Game, { version, revision = 0 }: Position): boolean {
  return game.version >= version && game.revision >= revision;
}

/** The game with exactly the events after `after`. The feed supplies those that the update lacks. */
export async function fillGap(
  api: Operations,
  { game, events }: GameUpdate,
  after: number,
  { watchCode, ...options }: WatchOptions,
): Promise<GameUpdate> {
  requireReached(game.version, after);
  const given = events.filter(({ seq }) => seq > after);
  const last = game.version - given.length;
  const missed: GameEvent[] = [];
  while (after + missed.length < last) {
    const from = after + missed.length;
    const page = await api.listEvents(
      game.id,
      { after: from, limit: Math.min(PAGE, last - from), watchCode },
      options,
    );
    requireReached(page.version, last);
    missed.push(...page.events);
  }
  return { game, events: [...missed, ...given] };
}
