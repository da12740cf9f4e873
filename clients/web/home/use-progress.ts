import { progressKey } from "../live/lists.ts";
import { inTurn } from "../live/read-list.ts";
import { streaming } from "../live/stream.ts";
import { useQuery } from "../live/use-query.ts";
import { api } from "../session/session.ts";
import type { Progress } from "./standing.ts";

const POLL_MS = 60_000;

/** Reads a row's game once. Frames then keep it current. */
export function useProgress(id: string, wanted: boolean): Progress | undefined {
  const live = streaming.value;
  return useQuery<Progress>(
    progressKey(id),
    (options) => inTurn(() => api().getGame(id, {}, options)),
    {
      enabled: wanted,
      gcTime: Infinity,
      staleTime: live ? Infinity : 0,
      refetchInterval: !live && POLL_MS,
    },
  ).data;
}
