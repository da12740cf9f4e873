import * as z from "zod";
import { lazySchema } from "../../platform/http/schema.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { invalid, PROBLEMS, Problem } from "../../platform/problem.ts";
import type { Table } from "../../platform/table/table.ts";
import { DAY, iso } from "../../platform/time.ts";
import type { Absence } from "../games/deadlines.ts";
import { AFTER_VACATION } from "../games/deadlines.ts";

export const VACATION_DAYS = { atATime: 30, aYear: 60 } as const;
const YEAR = 365 * DAY;

export interface Vacation {
  readonly from: number;
  readonly until: number;
}

export interface VacationLog {
  /** Those of the last year, oldest first. */
  readonly taken: readonly Vacation[];
  readonly changedAt: number;
}

export const NO_VACATIONS: VacationLog = { taken: [], changedAt: 0 };

export const vacationLogs = itemKind<VacationLog>()({
  name: "vacation",
  pk: "player#{player}",
  sk: "vacation",
  backup: {
    schema: lazySchema(() => z.object({ taken: z.array(z.unknown()), changedAt: z.number() })),
    mustMatch: true,
    compared: ({ taken }) => taken,
  },
});

export async function loadVacations(table: Table, player: string): Promise<VacationLog> {
  const item = await table.get(vacationLogs.key({ player }));
  return item ? vacationLogs.read(item) : NO_VACATIONS;
}

export function currentVacation({ taken }: VacationLog, now: number): Vacation | undefined {
  return taken.find(({ until }) => until > now);
}

/** Every vacation costs a day at least, since even the shortest moves deadlines by one. */
function daysOf({ from, until }: Vacation): number {
  return Math.max(1, Math.ceil((until - from) / DAY));
}

function withinYear({ taken }: VacationLog, now: number): Vacation[] {
  return taken.filter(({ until }) => until > now - YEAR);
}

export function daysLeft(log: VacationLog, now: number): number {
  return withinYear(log, now).reduce<number>(
    (left, vacation) => left - daysOf(vacation),
    VACATION_DAYS.aYear,
  );
}

/** Begins a vacation, or moves the end of the one under way. */
export function withVacationUntil(log: VacationLog, until: number, now: number): VacationLog {
  const current = currentVacation(log, now);
  const vacation = { from: current?.from ?? now, until };
  if (daysOf(vacation) > VACATION_DAYS.atATime) {
    const latest = iso(vacation.from + VACATION_DAYS.atATime * DAY);
    throw invalid({
      pointer: "/until",
      detail: `A vacation lasts up to ${VACATION_DAYS.atATime} days, so until ${latest} at the latest.`,
    });
  }
  const earlier = { ...log, taken: withinYear(log, now).filter((other) => other !== current) };
  const left = daysLeft(earlier, now);
  if (daysOf(vacation) > left) {
    throw new Problem(
      PROBLEMS.limit_reached,
      `A year allows ${VACATION_DAYS.aYear} days of vacation, and you have ${left} left.`,
    );
  }
  // Strictly later, so that games can tell the newer of two changes that were made in one moment.
  return { taken: [...earlier.taken, vacation], changedAt: Math.max(now, log.changedAt + 1) };
}

/** A vacation that begins before the last one's deadlines fall carries those deadlines on. */
export function absenceOf({ taken, changedAt }: VacationLog): Absence | null {
  let absence: Absence | null = null;
  for (const { from, until } of taken) {
    const start: number = absence && from < absence.until + AFTER_VACATION ? absence.from : from;
    absence = { from: start, until, changedAt };
  }
  return absence;
}
