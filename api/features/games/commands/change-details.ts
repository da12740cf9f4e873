import type { JobKind } from "../../../platform/contract/job-kind.ts";
import type { Services } from "../../../platform/contract/services.ts";
import { paramsOf } from "../../../platform/items/item-kind.ts";
import { modifyItem } from "../../../platform/items/modify.ts";
import { asJob, unschedule } from "../../../platform/jobs/due.ts";
import { settleAll } from "../../../platform/settle-all.ts";
import type { Details } from "../log/details.ts";
import { gameDetails, NO_DETAILS } from "../log/details.ts";
import { gameLog } from "../log/game-log.ts";
import { longPolls } from "../projections/long-polls.ts";
import { projectionsOf } from "../projections/projection.ts";

/**
 * Writes what `change` makes of the newest details, unless that is null. The item is written as a
 * job, so that projections are refreshed even if this process dies.
 */
export async function changeDetails(
  services: Services,
  gameId: string,
  change: (details: Details) => Details | null,
): Promise<Details> {
  const key = gameDetails.key({ game: gameId });

  const stored = await modifyItem(services, key, (current) => {
    const details = current ? gameDetails.read(current) : NO_DETAILS;
    const next = change(details);
    if (!next) return null;
    const item = gameDetails.item(key, { ...next, revision: details.revision + 1 });
    return asJob(services, item);
  });
  longPolls(services).wake(gameId);

  return stored ? gameDetails.read(stored) : NO_DETAILS;
}

/** Brings all that shows a game's details up to date. */
export async function refreshGame(services: Services, gameId: string): Promise<void> {
  const game = await gameLog(services).load(gameId);
  const projections = projectionsOf(services.features);
  if (game) await settleAll(projections.map(async ({ refresh }) => refresh?.(services, game)));
}

export const refreshJob: JobKind = {
  item: gameDetails,
  name: () => "refresh",
  async run(services, item) {
    await refreshGame(services, paramsOf(gameDetails, item).game);
    await unschedule(services, item);
  },
};
