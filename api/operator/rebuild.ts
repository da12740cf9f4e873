import { pMapIterable } from "p-map";
import type { History } from "../features/games/log/history.ts";
import { findDrift } from "../features/games/projections/drift.ts";
import { projectionsOf } from "../features/games/projections/projection.ts";
import { noteStoredGame } from "../features/player-changes/projection.ts";
import { repairResults } from "../features/stats/drift.ts";
import { migrate, rewindMigrations } from "../migrations/run.ts";
import type { Services } from "../platform/contract/services.ts";
import { REACT_ATTRIBUTE } from "../platform/table/definition.ts";
import type { Finished } from "./count-finished.ts";
import { countFinished, finishedIn } from "./count-finished.ts";
import { takeInventory } from "./inventory.ts";
import { hasOldCommits, requireMigrated } from "./migrated.ts";
import type { Progress } from "./report.ts";
import { repairTournaments } from "./tournaments.ts";

export interface Rebuilt {
  games: number;
  /** How many were repaired. */
  rows: number;
  jobs: number;
  /** The logs that can't be read. Their rows and jobs are left as they are. */
  faults: string[];
}

/** Makes every derived item what the logs call for, and writes only those that differ. */
export async function rebuild(services: Services, progress: Progress): Promise<Rebuilt> {
  await requireMigrated(services);
  const { games, players, tournaments } = await takeInventory(services, progress);
  const rebuilt: Rebuilt = { games: 0, rows: 0, jobs: 0, faults: [] };
  const finished: Finished[] = [];
  const rebuildGame = async (gameId: string): Promise<History> => {
    const { history, drifts } = await findDrift(services, gameId);
    for (const { isJob, repair } of drifts) if (await repair()) rebuilt[isJob ? "jobs" : "rows"]++;
    const results = await repairResults(services.table, history);
    rebuilt.rows += results;
    if (!history.fault) await recover(services, history);
    return history;
  };
  let done = 0;
  let isOutdated = false;
  for await (const history of pMapIterable(games, rebuildGame, { concurrency: 8 })) {
    const { steps, fault } = history;
    isOutdated ||= hasOldCommits(history);
    finished.push(...finishedIn(steps));
    if (fault) rebuilt.faults.push(fault);
    else if (steps.length > 0) rebuilt.games++;
    progress("Rebuilding games", ++done, games.size);
  }
  if (isOutdated) {
    await rewindMigrations(services, 0);
    await migrate(services, progress);
  }
  await countFinished(services, finished, progress);
  await repairTournaments(services, tournaments, rebuilt, progress);
  for (const feature of services.features)
    rebuilt.rows += (await feature.rebuild?.(services, players)) ?? 0;
  return rebuilt;
}

/** A `react` may have been lost, as when the stream dropped its record. */
async function recover(services: Services, { gameId, steps }: History): Promise<void> {
  const latest = steps.at(-1)?.after;
  if (!latest) return;
  const applied = steps.filter(({ item }) => REACT_ATTRIBUTE in item);
  for (const projection of projectionsOf(services.features))
    await projection.recover?.(services, applied, latest);
  await noteStoredGame(services, gameId, latest);
}
