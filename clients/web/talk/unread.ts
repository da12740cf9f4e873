import type { RequestOptions } from "../../sdk/index.ts";
import { onChange } from "../browser/on-change.ts";
import { LIST_LAG_MS } from "../live/pauses.ts";
import { KEPT, queries, refresh } from "../live/queries.ts";
import { onFrame, streaming } from "../live/stream.ts";
import { useQuery } from "../live/use-query.ts";
import { api, playerId, session } from "../session/session.ts";

const UNREAD = ["unread"];
const POLL_MS = 120_000;

/** Changes seen since the last read began. They override its answer, which may trail them. */
const noted = new Map<string, boolean>();

function withNoted(ids: readonly string[]): string[] {
  return [...new Set([...ids, ...noted.keys()])].filter((id) => noted.get(id) ?? true);
}

export function noteUnread(gameId: string, isUnread: boolean): void {
  noted.set(gameId, isUnread);
  const query = queries.getQueryCache().find<string[]>({ queryKey: UNREAD });
  query?.setState({ data: withNoted(query.state.data ?? []) });
}

async function loadUnread(options: RequestOptions): Promise<string[]> {
  noted.clear();
  const { items } = await api().listUnread({ limit: 100 }, options);
  return withNoted(items.map(({ gameId }) => gameId));
}

onFrame((frame) => {
  if (frame.type === "message" && frame.message.player.id !== playerId.value)
    noteUnread(frame.gameId, true);
});

// Talk may have been missed while the socket was down. The list trails, so wait before reading it.
onChange(streaming, () => streaming.value && setTimeout(() => refresh(UNREAD), LIST_LAG_MS));

/** The games with unread talk. Frames keep it current, and without them it is polled. */
export function useUnread(): ReadonlySet<string> {
  const { data } = useQuery(UNREAD, loadUnread, {
    ...KEPT,
    ...(!streaming.value && { staleTime: POLL_MS, refetchInterval: POLL_MS }),
    enabled: !!session.value,
  });
  return new Set(data);
}
