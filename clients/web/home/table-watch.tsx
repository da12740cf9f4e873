import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import * as m from "#messages/tableWatch";
import type { GameSummary } from "../../sdk/index.ts";
import { isLive } from "../../viewer/paces.ts";
import { address, gamePath } from "../browser/address.ts";
import { visible } from "../browser/presence.ts";
import { whyCancelled } from "../game/cancellation-words.ts";
import { noteGame } from "../live/lists.ts";
import { streaming } from "../live/stream.ts";
import { useQuery } from "../live/use-query.ts";
import { api } from "../session/session.ts";
import { showNotice } from "../widgets/notice.tsx";
import { useGames } from "./use-games.ts";

const POLL_MS = 5000;

/** Without the stream, the list is read too rarely for a clock of minutes. */
function Poll({ id }: { readonly id: string }): null {
  const { data } = useQuery(["waiting", id], (options) => api().getGame(id, {}, options), {
    refetchInterval: POLL_MS,
    refetchIntervalInBackground: true,
  });
  useEffect(() => {
    if (data) noteGame(data);
  }, [data]);
  return null;
}

function isShown(id: string): boolean {
  return address.value.path === gamePath(id);
}

/** A stranger may sit down at any moment, so this says on any screen what became of the table. */
async function tellOf(id: string, listed: GameSummary | undefined): Promise<void> {
  if (isShown(id)) return;
  if (listed)
    return showNotice({
      text: m.tableFilled(),
      gamePath: gamePath(id),
    });
  const game = await api().getGame(id);
  const why = game.status === "cancelled" && game.you && whyCancelled(game);
  if (why && !isShown(id))
    showNotice({ text: `${m.tableClosed()} ${why}`, gamePath: gamePath(id) });
}

/** Follows the public tables at which the player waits, while they do something else. */
export function TableWatch(): VNode {
  const active = useGames("active", { shown: false }).items ?? [];
  const waiting = active.filter(
    ({ status, visibility }) => status === "waiting" && visibility === "public",
  );
  const waited = useRef<readonly GameSummary[]>([]);
  useEffect(() => {
    for (const { id } of waited.current) {
      const listed = active.find((game) => game.id === id);
      // Home lists the cancelled game, so nothing is lost where it can't be read now.
      if (listed?.status !== "waiting") tellOf(id, listed).catch(() => {});
    }
    waited.current = waiting;
  });
  // The table's own screen follows it only while the tab is in sight.
  const polled = waiting.filter(
    ({ id, turnTimeoutSeconds }) =>
      !streaming.value && isLive(turnTimeoutSeconds) && !(isShown(id) && visible.value),
  );
  return (
    <>
      {polled.map(({ id }) => (
        <Poll key={id} id={id} />
      ))}
    </>
  );
}
