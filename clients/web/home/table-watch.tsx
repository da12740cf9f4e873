import { useEffect, useRef } from "preact/hooks";
import * as m from "#messages/tableWatch";
import type { GameSummary } from "../../sdk/index.ts";
import { address, gamePath } from "../browser/address.ts";
import { whyCancelled } from "../game/cancellation-words.ts";
import { api } from "../session/session.ts";
import { showNotice } from "../widgets/notice.tsx";
import { useGames } from "./use-games.ts";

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
export function TableWatch(): null {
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
  return null;
}
