import { focusManager, onlineManager, QueryClient, type QueryKey } from "@tanstack/query-core";
import { backoff } from "../../sdk/backoff.ts";
import { MatchemError } from "../../sdk/index.ts";
import { onChange } from "../browser/on-change.ts";
import { visible } from "../browser/presence.ts";
import { playerId } from "../session/session.ts";
import { comebacks, reachable } from "./connection.ts";
import { streaming } from "./stream.ts";

const RETRY = { firstMs: 1000, longestMs: 15_000 };

/** What the page has read from the server, for the player who is signed in. */
export const queries = new QueryClient({
  defaultOptions: {
    queries: {
      // A screen never opens on what it showed last time, which may no longer be true.
      gcTime: 0,
      retry: (_failures, error) =>
        visible.value && error instanceof MatchemError && error.transient,
      retryDelay: (failures, error) =>
        backoff(RETRY, failures, error instanceof MatchemError ? error.retryAfterMs : null),
    },
  },
});

/** For what frames or the player's own actions keep current, and so outlives its screens. */
export const KEPT = { gcTime: Infinity, staleTime: Infinity };

/**
 * Reads again all that is shown under this key, and the rest when it is next shown. A read under
 * way is given up, since it may be older than the reason to ask.
 */
export async function refresh(queryKey: QueryKey = []): Promise<void> {
  await queries.cancelQueries({ queryKey });
  await queries.invalidateQueries({ queryKey });
}

/** Frames keep a list of games that are over current, and a missed ending shows in `active`. */
async function catchUp(): Promise<void> {
  await queries.cancelQueries();
  await queries.invalidateQueries({
    predicate: ({ meta, state }) => !(streaming.value && meta?.settled && state.data),
  });
}

export function startQueries(): void {
  visible.subscribe((inSight) => focusManager.setFocused(inSight));
  reachable.subscribe((answers) => onlineManager.setOnline(answers));
  onChange(comebacks, catchUp);
  onChange(playerId, () => queries.clear());
}
