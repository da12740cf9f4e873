import type { Services } from "../../platform/contract/services.ts";
import { changeDetails } from "../games/commands/change-details.ts";
import type { Absence } from "../games/deadlines.ts";
import { AFTER_VACATION } from "../games/deadlines.ts";
import type { GameAt } from "../games/log/commit.ts";
import { isOver } from "../games/log/commit.ts";
import type { Details } from "../games/log/details.ts";
import { detailsOf } from "../games/log/details.ts";
import { absenceOf, loadVacations } from "./vacation.ts";

// A move reads only its game, so each game with vacations has a copy of its players' absences.

/** Brings a game's copies up to date. True if any had changed. */
export async function copyAbsences(services: Services, game: GameAt): Promise<boolean> {
  if (!game.options?.vacations || isOver(game.state)) return false;
  const ids = game.state.seats.flatMap(({ player }) => player?.id ?? []);
  const found = await Promise.all(
    ids.map(async (id) => [id, absenceOf(await loadVacations(services.table, id))] as const),
  );
  // One that ended before the game began can move none of its deadlines.
  const matters = ({ until }: Absence): boolean =>
    until + AFTER_VACATION > Date.parse(game.state.createdAt);
  const updated = (details: Details): Details | null => {
    const { absences = {} } = details;
    const newer = found.flatMap(([id, absence]) =>
      absence && matters(absence) && absence.changedAt > (absences[id]?.changedAt ?? 0)
        ? [[id, absence] as const]
        : [],
    );
    const seated = Object.entries(absences).filter(
      ([id]) => game.state.status === "playing" || ids.includes(id),
    );
    return newer.length > 0
      ? { ...details, absences: Object.fromEntries([...seated, ...newer]) }
      : null;
  };
  if (!updated(detailsOf(game))) return false;
  await changeDetails(services, game.id, updated);
  return true;
}
