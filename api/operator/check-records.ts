import { isDeepStrictEqual } from "node:util";
import { pMapIterable } from "p-map";
import type { History } from "../features/games/log/history.ts";
import { findRatingDrift } from "../features/ratings/drift.ts";
import { standingOf } from "../features/ratings/ledger.ts";
import { placesIn } from "../features/ratings/places.ts";
import { ratingQueueKey } from "../features/ratings/rate-game.ts";
import type { Replay } from "../features/ratings/replay.ts";
import { replayLedger } from "../features/ratings/replay.ts";
import { findWrongResults, hasWrongFigures } from "../features/stats/drift.ts";
import type { Services } from "../platform/contract/services.ts";
import type { Table } from "../platform/table/table.ts";
import { UnreadableItem } from "../platform/table/table.ts";

export const REBUILD_MENDS = '"matchem rebuild" mends that.';

/** Null where an entry can't be read, which is reported with the other source items. */
export function readLedger(table: Table): Promise<Replay | null> {
  return replayLedger(table).catch((error: unknown) => {
    if (error instanceof UnreadableItem) return null;
    throw error;
  });
}

/** Whether a finished game is missing from its players' figures or ratings, or is wrong in their figures. */
export async function isMiscounted(table: Table, history: History): Promise<boolean> {
  if ((await findWrongResults(table, history)).length > 0) return true;
  const { gameId, options, after } = history.steps.at(-1) ?? {};
  if (!gameId || !options?.rated || after?.status !== "finished") return false;
  if (await table.get(ratingQueueKey(gameId, after.updatedAt))) return false;
  return (await standingOf(table, gameId)) === "uncounted";
}

/** Nothing can mend such an entry: later ratings rest on it. */
export async function ledgerFaults(
  ledger: Replay,
  { gameId, steps, fault }: History,
): Promise<string[]> {
  const entry = ledger.games.get(gameId)?.entry;
  if (!entry || fault) return [];
  const last = steps.at(-1);
  const log = steps.map(({ events }) => events);
  const isRated = last?.options?.rated && last.after.status === "finished";
  const places = isRated ? await placesIn(last.after, () => log, last.options) : [];
  const logged =
    entry.formula === 1 ? places.map(({ player, place }) => ({ player, place })) : places;
  return isDeepStrictEqual(entry.places, logged)
    ? []
    : [`The ledger of ratings has a result for game ${gameId} that its log doesn't lead to.`];
}

export async function faultOrDamage(find: () => Promise<string[]>): Promise<string[]> {
  try {
    return await find();
  } catch (error) {
    if (error instanceof UnreadableItem) return [error.message];
    throw error;
  }
}

export async function figureFaults(
  services: Services,
  players: ReadonlySet<string>,
): Promise<string[]> {
  const faultsOf = (id: string): Promise<string[]> =>
    faultOrDamage(async () =>
      (await hasWrongFigures(services, id))
        ? [`The figures of player ${id} don't agree with their games. ${REBUILD_MENDS}`]
        : [],
    );
  const faults: string[] = [];
  for await (const found of pMapIterable([...players].sort(), faultsOf, { concurrency: 8 }))
    faults.push(...found);
  return faults;
}

export function ratingFaults(table: Table, players: ReadonlySet<string>): Promise<string[]> {
  return faultOrDamage(async () =>
    (await findRatingDrift(table, players)).map(
      ({ player }) =>
        `The rating of player ${player} doesn't agree with the ledger. ${REBUILD_MENDS}`,
    ),
  );
}
