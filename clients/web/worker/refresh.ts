import { type Game, type MatchemClient, MatchemError } from "../../sdk/index.ts";
import { clientFor, store } from "./account.ts";
import type { PushNotice } from "./notices.ts";
import { withTray } from "./tray.ts";

interface Occasion {
  readonly openGameId?: string | null;
  /** A game that has just changed, which the list of waiting turns may not show yet. */
  readonly changedGameId?: string | null;
}

/** Null where the player can no longer see it. */
function loadGame(client: MatchemClient, id: string): Promise<Game | null> {
  return client.getGame(id).catch((error: unknown) => {
    if (error instanceof MatchemError && error.code === "not_found") return null;
    throw error;
  });
}

function asksForAnswer({ turn, type }: PushNotice): boolean {
  return turn !== undefined || type === "game.invited";
}

function isAnswered({ turn }: PushNotice, game: Game | null): boolean {
  if (turn !== undefined) return game?.turn?.number !== turn;
  return game?.status !== "waiting" || game.you !== null;
}

/**
 * Closes a notice, unless a newer one has taken its tag meanwhile and would be closed in its place.
 */
function closeUnlessReplaced({ tag, data }: Notification): Promise<void> {
  return withTray({ tag }, (all) => {
    for (const shown of all) {
      if (JSON.stringify(shown.data) === JSON.stringify(data)) shown.close();
    }
  });
}

async function countWaitingTurns(
  client: MatchemClient,
  games: ReadonlyMap<string, Game | null>,
): Promise<number> {
  const { items } = await client.listMyGames({ filter: "turn", limit: 100 });
  const known = [...games.values()].filter(
    (game) => game?.you && game.turn?.seat === game.you.seat,
  );
  return known.length + items.filter(({ id }) => !games.has(id)).length;
}

/** Clears the notices that are out of date, and sets the badge. Offline, it leaves both as they are. */
export async function refresh({ openGameId, changedGameId }: Occasion): Promise<void> {
  const account = await store.recall("account");
  const waiting: Notification[] = [];
  await withTray({}, (shown) => {
    for (const notification of shown) {
      const notice: PushNotice = notification.data;
      const seen = notice.gameId !== null && notice.gameId === openGameId;
      if (seen || notice.playerId !== account?.playerId) notification.close();
      else if (asksForAnswer(notice)) waiting.push(notification);
    }
  });
  const hasBadge = "setAppBadge" in navigator;
  if (!account) return hasBadge ? navigator.clearAppBadge() : undefined;

  const client = clientFor(account);
  const ids = [...waiting.map(({ tag }) => tag), ...(hasBadge ? [openGameId, changedGameId] : [])];
  try {
    const games = new Map<string, Game | null>();
    for (const id of new Set(ids)) if (id) games.set(id, await loadGame(client, id));
    for (const notification of waiting) {
      if (isAnswered(notification.data, games.get(notification.tag) ?? null))
        await closeUnlessReplaced(notification);
    }
    if (hasBadge) await navigator.setAppBadge(await countWaitingTurns(client, games));
  } catch (error) {
    if (!(error instanceof MatchemError)) throw error;
  }
}
