import { isDeepStrictEqual } from "node:util";
import { changeDetails } from "../../features/games/commands/change-details.ts";
import type { Details } from "../../features/games/log/details.ts";
import type { LedgerEntry } from "../../features/ratings/formulas.ts";
import { catchUp, enter, standingOf, takesEffect } from "../../features/ratings/ledger.ts";
import type { Services } from "../../platform/contract/services.ts";

/** Links are made and ended in turn, so this rises with each change. */
function stageOf({ watchLink }: Details): number {
  return watchLink ? 2 * watchLink.number + (watchLink.open ? 0 : 1) : 0;
}

/** Takes from a file's details what only ever moves forward: the link to watch, and an annulment. */
export async function mergeDetails(
  services: Services,
  game: string,
  inFile: Details,
): Promise<void> {
  const { watchLink, uncounted } = inFile;
  await changeDetails(services, game, (stored) => {
    const merged = {
      ...stored,
      ...(watchLink && stageOf(inFile) > stageOf(stored) && { watchLink }),
      ...(uncounted?.reason === "annulled" && { uncounted }),
    };
    return isDeepStrictEqual(merged, stored) ? null : merged;
  });
}

/** For an entry of another server's ledger, whose number means nothing here. True if it was new. */
export async function appendToLedger(services: Services, entry: LedgerEntry): Promise<boolean> {
  await catchUp(services);
  if (!takesEffect(entry, await standingOf(services.table, entry.game.id))) return false;
  await enter(services, entry);
  return true;
}
