import type { Services } from "../../platform/contract/services.ts";
import { modifyItem } from "../../platform/items/modify.ts";
import { asJob } from "../../platform/jobs/due.ts";
import type { Quota } from "../../platform/limits/quotas.ts";
import { spendOn } from "../../platform/limits/quotas.ts";
import { describeError } from "../../platform/logger.ts";
import { visitNotedGames } from "../games/game-notes.ts";
import { copyAbsences } from "./absences.ts";
import type { VacationLog } from "./vacation.ts";
import { currentVacation, loadVacations, NO_VACATIONS, vacationLogs } from "./vacation.ts";

/** Each change is written to all of the player's games. */
export const VACATION_QUOTA: Quota = {
  name: "vacations",
  limit: 20,
  of: "vacations begun or moved",
};

/** Writes what `change` makes of a player's vacations, as a job that brings it to their games. */
export async function changeVacations(
  services: Services,
  player: string,
  change: (log: VacationLog) => VacationLog | null,
): Promise<VacationLog> {
  const before = await loadVacations(services.table, player);
  const changed = change(before);
  if (!changed) return before;
  // Coming back is free, so that it is never refused.
  const away = currentVacation(changed, services.now());
  const key = vacationLogs.key({ player });
  const item = await spendOn(
    services,
    away ? [{ quota: VACATION_QUOTA, subject: player }] : [],
    () =>
      modifyItem(services, key, (current) => {
        const next = change(current ? vacationLogs.read(current) : NO_VACATIONS);
        return next && asJob(services, vacationLogs.item(key, next));
      }),
  );
  if (!item) return NO_VACATIONS;
  // So that the player sees their deadlines moved at once. The job does what this leaves undone.
  await visitNotedGames(services, { player }, (game) => copyAbsences(services, game)).catch(
    (error: unknown) =>
      services.log({
        kind: "job",
        name: vacationLogs.name,
        playerId: player,
        error: describeError(error),
      }),
  );
  return vacationLogs.read(item);
}
