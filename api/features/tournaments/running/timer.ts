import type { Services } from "../../../platform/contract/services.ts";
import { itemKind } from "../../../platform/items/item-kind.ts";
import { replaceItem } from "../../../platform/items/modify.ts";
import { asJob } from "../../../platform/jobs/due.ts";
import type { TournamentState } from "../decider/state.ts";
import { LONGEST_WAIT } from "../limits.ts";
import type { Tournament } from "../log/tournament-log.ts";

/** The job that ends a tournament's wait. */
export const timers = itemKind<null>()({
  name: "tournamentTimer",
  pk: "tournament-row#{tournament}",
  sk: "timer",
});

export function endOfWait({
  terms,
  createdAt,
}: Pick<TournamentState, "terms" | "createdAt">): number {
  return terms.startsAt ? Date.parse(terms.startsAt) : Date.parse(createdAt) + LONGEST_WAIT;
}

/** A waiting tournament has a timer, and no other. */
export async function setTimer(services: Services, { id, state }: Tournament): Promise<void> {
  const key = timers.key({ tournament: id });
  if (state.status !== "waiting") await services.table.delete(key, { durable: false });
  else await replaceItem(services, null, asJob(services, timers.item(key, null), endOfWait(state)));
}
