import type { Vacation } from "../../sdk/index.ts";
import { serverNow } from "../../viewer/server-clock.ts";
import { KEPT, queries, refresh } from "../live/queries.ts";
import { useQuery } from "../live/use-query.ts";
import { api } from "../session/session.ts";

const VACATION = ["vacation"];

export async function goAway(until: string): Promise<void> {
  queries.setQueryData(VACATION, await api().setVacation({ until }));
}

export async function comeBack(): Promise<void> {
  await api().endVacation();
  await refresh(VACATION);
}

/** A timer can't wait for weeks. */
const END_CHECK_MS = { soonest: 1000, latest: 86_400_000 };

function untilItEnds({
  state: { data },
}: {
  state: { data: Vacation | undefined };
}): number | false {
  if (!data?.until) return false;
  const left = Date.parse(data.until) - serverNow();
  return Math.min(END_CHECK_MS.latest, Math.max(END_CHECK_MS.soonest, left));
}

/** Null until it is known. It is read once, and again at its end and on each comeback. */
export function useVacation(): Vacation | null {
  return (
    useQuery(VACATION, (options) => api().getVacation(options), {
      ...KEPT,
      refetchInterval: untilItEnds,
    }).data ?? null
  );
}
