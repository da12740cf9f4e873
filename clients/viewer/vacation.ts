import type { Vacation } from "../sdk/index.ts";
import { serverNow } from "./server-clock.ts";

export const LONGEST_VACATION_DAYS = 30;

const DAY_MS = 86_400_000;
/** A vacation is charged in whole days, so a clock that is a little ahead would cost another. */
const MARGIN_MS = 60_000;

/** The end of a vacation that begins now. */
export function backAfter(days: number): string {
  return new Date(serverNow() + days * DAY_MS - MARGIN_MS).toISOString();
}

/** The later ends that a vacation under way can be given, a day apart. */
export function laterEnds({ since, until, daysLeft }: Vacation): string[] {
  if (!since || !until) return [];
  const charged = Math.ceil((Date.parse(until) - Date.parse(since)) / DAY_MS);
  return Array.from({ length: Math.min(daysLeft, LONGEST_VACATION_DAYS - charged) }, (_, index) =>
    new Date(Date.parse(until) + (index + 1) * DAY_MS).toISOString(),
  );
}

/** A game that was fetched earlier may name a vacation that has ended since. */
export function isAway(until: string | null | undefined): until is string {
  return !!until && Date.parse(until) > serverNow();
}

export function dayOf(time: string): string {
  return new Date(time).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
}
