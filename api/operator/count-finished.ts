import type { Committed } from "../features/games/log/commit.ts";
import { projectionsOf } from "../features/games/projections/projection.ts";
import type { Services } from "../platform/contract/services.ts";
import { settleAll } from "../platform/settle-all.ts";
import type { Progress } from "./report.ts";

export interface Finished {
  readonly gameId: string;
  readonly at: string;
}

export function finishedIn(log: readonly Committed[]): Finished[] {
  return log
    .slice(-1)
    .flatMap(({ gameId, after }) =>
      after.status === "finished" ? { gameId, at: after.updatedAt } : [],
    );
}

/** One at a time and oldest first, since games of one player would contend, and ratings depend on order. */
export async function countFinished(
  services: Services,
  games: readonly Finished[],
  progress: Progress,
  attempt: (work: () => Promise<unknown>) => Promise<unknown> = (work) => work(),
): Promise<void> {
  const projections = projectionsOf(services.features);
  let done = 0;
  for (const { gameId } of games.toSorted((a, b) => (a.at + a.gameId < b.at + b.gameId ? -1 : 1))) {
    await attempt(() =>
      settleAll(
        projections.map(async (projection) => projection.countFinished?.(services, gameId)),
      ),
    );
    progress("Counting finished games", ++done, games.length);
  }
}
