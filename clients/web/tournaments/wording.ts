import * as m from "#messages/tournaments";
import type { TournamentSummary } from "../../sdk/index.ts";
import type { Entrant } from "./tournament.ts";

export const FORMAT_NAMES: Readonly<Record<TournamentSummary["format"], string>> = {
  roundRobin: m.formatRoundRobin(),
  knockout: m.formatKnockout(),
  groups: m.formatGroups(),
};

export const CANCELLED_BECAUSE: Readonly<
  Record<NonNullable<TournamentSummary["cancelReason"]>, string>
> = {
  organizer: m.cancelledByOrganizer(),
  organizerGone: m.cancelledAsOrganizerGone(),
  tooFew: m.cancelledAsTooFew(),
  expired: m.cancelledAsExpired(),
};

export const OUT_BECAUSE: Readonly<Record<NonNullable<Entrant["withdrawalReason"]>, string>> = {
  left: m.entrantWithdrew(),
  removed: m.entrantRemoved(),
  noShow: m.entrantNoShow(),
  gone: m.entrantGone(),
};

export function howItIsPlayed({
  format,
  groupSize,
  advance,
}: Pick<TournamentSummary, "format" | "groupSize" | "advance">): string {
  if (format === "roundRobin") return m.roundRobinExplained();
  if (format === "knockout") return m.knockoutExplained();
  return m.groupsExplained({ size: groupSize ?? 0, advance: advance ?? 1 });
}

/** What entering commits a player to. */
export function gamesAtOnce({ format, gamesAtOnce: { now, most } }: TournamentSummary): string {
  if (most === 1) return m.oneGameAtATime();
  // Groups may differ in size.
  const start = { now, format };
  return now < most
    ? `${m.gamesAtStartAsItStands(start)} ${m.gamesWithMoreEntrants({ most })}`
    : m.gamesAtStart(start);
}

/** As in New game, for two who each look in twice a day. */
const WEEKS_A_GAME: Readonly<Record<number, number>> = { 1: 1, 3: 6 };

export function howLong(
  format: TournamentSummary["format"],
  chips: number,
  clockSeconds: number,
): string {
  if (clockSeconds < 86_400) return m.everyoneMustBeThere();
  const weeks = WEEKS_A_GAME[chips] ?? 1;
  // A stage waits for its slowest game. Sixteen play four stages in either kind of knockout.
  const stages = format === "roundRobin" ? 1 : 4;
  const range = { least: stages * weeks, most: 2 * stages * weeks };
  return stages > 1 ? m.expectedWeeksForSixteen(range) : m.expectedWeeks(range);
}
