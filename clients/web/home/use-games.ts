import { useMemo } from "preact/hooks";
import type { GameSummary } from "../../sdk/index.ts";
import { byUrgency } from "../../viewer/lists.ts";
import { isLive } from "../../viewer/paces.ts";
import { visible } from "../browser/presence.ts";
import type { ListName } from "../live/changes.ts";
import { comebacks } from "../live/connection.ts";
import { listKey, loadList, showMoreOf } from "../live/lists.ts";
import { LIST_LAG_MS, pauseOf } from "../live/pauses.ts";
import { KEPT } from "../live/queries.ts";
import { streaming } from "../live/stream.ts";
import { useQuery } from "../live/use-query.ts";

export interface Games {
  /** Null until the first answer. */
  readonly items: readonly GameSummary[] | null;
  readonly error: unknown;
  /** Null at the end of the list. */
  readonly showMore: (() => void) | null;
}

/** The first pages of a list, kept fresh. Without `shown`, it is read as rarely as if out of sight. */
export function useGames(name: ListName, { shown = true } = {}): Games {
  const shownAt = useMemo(Date.now, [comebacks.value]);
  const conditions = { streaming: streaming.value, visible: visible.value, shown };
  const followed = (conditions.streaming && name !== "lobby") || !shown;
  const { data, error } = useQuery(listKey(name), (options) => loadList(name, options), {
    ...KEPT,
    ...(!followed && { staleTime: LIST_LAG_MS }),
    meta: { settled: name === "finished" || name === "cancelled" },
    refetchIntervalInBackground: true,
    // Counted from the last read, since the timer starts afresh whenever a frame changes the list.
    refetchInterval({ state: { data, dataUpdatedAt, errorUpdatedAt, fetchStatus } }) {
      const readAt = Math.max(dataUpdatedAt, errorUpdatedAt);
      const pause = pauseOf(name, {
        ...conditions,
        shownForMs: readAt - shownAt,
        empty: !data?.items.length,
        urgent: !!data?.items.some(({ turnTimeoutSeconds }) => isLive(turnTimeoutSeconds)),
      });
      return fetchStatus === "idle" && Math.max(1, readAt + pause - Date.now());
    },
  });
  return {
    items: data?.items ?? null,
    error,
    showMore: data?.more ? () => showMoreOf(name) : null,
  };
}

/** The games that wait on the player, the most urgent first. */
export function useTurns(): GameSummary[] {
  return (useGames("active", { shown: false }).items ?? [])
    .filter(({ yourTurn }) => yourTurn)
    .sort((a, b) => byUrgency(a, b) || a.updatedAt.localeCompare(b.updatedAt));
}
