import { setTimeout as sleep } from "node:timers/promises";
import { hasDrifted, miscountedGames, repairTournament } from "../features/tournaments/drift.ts";
import type { Services } from "../platform/contract/services.ts";
import { UnreadableItem } from "../platform/table/table.ts";
import { faultOrDamage, REBUILD_MENDS } from "./check-records.ts";
import type { Progress } from "./report.ts";

/** `mayTrailFor` is how long a tournament may take to count a game that has only just ended. */
export async function tournamentFaults(
  services: Services,
  ids: ReadonlySet<string>,
  mayTrailFor: number,
  progress: Progress,
): Promise<string[]> {
  const faults: string[] = [];
  const suspects: string[] = [];
  let done = 0;
  for (const id of [...ids].sort()) {
    const found = await faultOrDamage(async () => {
      if (await hasDrifted(services, id)) suspects.push(id);
      return (await miscountedGames(services, id)).map(
        (game) => `Tournament ${id} has a result for game ${game} that its log doesn't lead to.`,
      );
    });
    faults.push(...found);
    progress("Checking tournaments", ++done, ids.size);
  }
  if (suspects.length > 0) await sleep(mayTrailFor);
  for (const id of suspects) {
    if (await hasDrifted(services, id))
      faults.push(
        `The lists, jobs or games of tournament ${id} don't agree with its log. ${REBUILD_MENDS}`,
      );
  }
  return faults;
}

export async function repairTournaments(
  services: Services,
  ids: ReadonlySet<string>,
  into: { rows: number; jobs: number; faults: string[] },
  progress: Progress,
): Promise<void> {
  let done = 0;
  for (const id of ids) {
    try {
      const { rows, jobs } = await repairTournament(services, id);
      into.rows += rows;
      into.jobs += jobs;
    } catch (error) {
      if (!(error instanceof UnreadableItem)) throw error;
      into.faults.push(error.message);
    }
    progress("Rebuilding tournaments", ++done, ids.size);
  }
}
