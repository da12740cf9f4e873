import type { Operations } from "../generated/operations.ts";
import { paginate } from "../paginate.ts";
import type { RequestOptions } from "../transport.ts";
import type { GameSummary, QueryOf } from "../types.ts";

export interface Lists {
  /** The games that are open, or ended after the horizon. */
  readonly listed: ReadonlyMap<string, GameSummary>;
  readonly newestEnd: number;
  readonly organizes: boolean;
}

const FINISHED_PAGE = 10;
/**
 * An organizer's list mixes open and finished games. Reading stops after this many old ones in a
 * row.
 */
const OLD_GAMES_PASSED = 100;

/** A player's lists. Games that ended by `horizon`, or with null all that have ended, are left out. */
export async function readLists(
  api: Operations,
  horizon: number | null,
  withOrganized: boolean,
  options: RequestOptions,
): Promise<Lists> {
  const listed = new Map<string, GameSummary>();
  let [newestEnd, organizes] = [0, false];

  async function read(
    filter: QueryOf<"listMyGames">["filter"],
    mostOld: number,
    pageSize?: number,
  ): Promise<void> {
    let old = 0;
    for await (const summary of paginate(
      (page) => api.listMyGames({ ...page, filter }, options),
      pageSize,
    )) {
      const endedAt = summary.status === "finished" ? Date.parse(summary.updatedAt) : null;
      newestEnd = Math.max(newestEnd, endedAt ?? 0);
      organizes ||= filter === "organized";
      old = endedAt !== null && endedAt <= (horizon ?? Infinity) ? old + 1 : 0;
      if (old === 0) listed.set(summary.id, summary);
      else if (old >= mostOld) return;
    }
  }

  // Read in the order that a game moves through them, so that one that moves meanwhile isn't
  // missed.
  await read("invited", Infinity);
  await read("active", Infinity);
  await read("finished", 1, FINISHED_PAGE);
  if (withOrganized) await read("organized", OLD_GAMES_PASSED);
  return { listed, newestEnd, organizes };
}
