import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Player } from "../../sdk/index.ts";
import { turnCount } from "../browser/tab.ts";
import { useGames, useTurns } from "../home/use-games.ts";
import { useAccountLanguage } from "../language/account-language.ts";
import { SILENCE_MS, useLineTest } from "../live/stream.ts";
import { useQuery } from "../live/use-query.ts";
import { lazyPart } from "../widgets/lazy.tsx";
import { api, changeSession, playerId, session } from "./session.ts";

const TableWatch = lazyPart(() =>
  import("../home/table-watch.tsx").then((code) => code.TableWatch),
);

/** Whom the page was loaded as. Any other player comes from a sign-in, which has just described them. */
const storedPlayerId = playerId.peek();

/** The player, who may have changed their name on another device. A `fresh` one spares the first read. */
export function useMe(fresh?: Player): Player | undefined {
  const settings = fresh && { initialData: fresh, refetchOnMount: false };
  const { data: player } = useQuery(["me"], (options) => api().getMe(options), settings);
  useEffect(() => {
    const known = session.value?.player;
    if (player && (player.name !== known?.name || player.program !== known.program))
      changeSession({ player });
  }, [player]);
  return player;
}

/** What a signed-in page keeps up on every screen. It shows nothing but the tab's count of turns. */
export function Upkeep(): VNode | null {
  const { items } = useGames("active", { shown: false });
  const hasWaited = useRef(false);
  hasWaited.current ||= !!items?.some(
    ({ status, visibility }) => status === "waiting" && visibility === "public",
  );
  const turns = useTurns().length;
  useAccountLanguage(useMe(playerId.value === storedPlayerId ? undefined : session.value?.player));
  useLineTest(SILENCE_MS.usual);
  useLayoutEffect(() => {
    turnCount.value = turns;
    return () => {
      turnCount.value = 0;
    };
  }, [turns]);
  return hasWaited.current ? <TableWatch /> : null;
}
