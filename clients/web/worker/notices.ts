import type { LegalMove } from "../../sdk/index.ts";
import { buttonsFor } from "./buttons.ts";
import { worker } from "./scope.ts";
import { withTray } from "./tray.ts";

/** A pushed message, or one that the worker words itself. It is its notification's `data`. */
export interface PushNotice {
  /** The delivery's id. Ids sort by time. */
  readonly id: string;
  readonly type: string;
  readonly title: string;
  readonly body: string;
  readonly url: string;
  readonly playerId: string;
  readonly gameId: string | null;
  readonly version: number | null;
  readonly tournamentId?: string | undefined;
  /** The number of the turn that it asks the player to take. */
  readonly turn?: number | undefined;
  readonly moves?: readonly LegalMove[] | undefined;
}

/** Filled in by the build. */
declare const APP_ICON: string;
declare const BADGE_ICON: string;

/** Talk and resignations have notices of their own, so that they don't take away the turn's. */
function tagOf({ gameId, tournamentId, type }: PushNotice): string {
  if (type === "message.posted") return `${gameId} talk`;
  if (type === "player.resigned") return `${gameId} resigned`;
  return gameId ?? tournamentId ?? type;
}

function isNewer(a: PushNotice, b: PushNotice): boolean {
  return a.version === b.version ? a.id > b.id : (a.version ?? 0) > (b.version ?? 0);
}

function mostButtons(): number {
  return "maxActions" in Notification ? Number(Notification.maxActions) : 0;
}

/**
 * Replaces the game's notice. If a newer one is showing, as when pushes arrive out of order, that
 * is shown again.
 */
export function showPushNotice(wanted: PushNotice, { silent = false } = {}): Promise<void> {
  return withTray({ tag: tagOf(wanted) }, (shown) => replace(shown, wanted, silent));
}

async function replace(
  shown: readonly Notification[],
  wanted: PushNotice,
  silent: boolean,
): Promise<void> {
  const newer: PushNotice | undefined = shown.find(({ data }) => isNewer(data, wanted))?.data;
  const notice = newer ?? wanted;
  const quiet = silent || newer !== undefined;
  // Safari doesn't replace by tag.
  if (mostButtons() === 0) for (const notification of shown) notification.close();
  await worker.registration.showNotification(notice.title, {
    body: notice.body,
    tag: tagOf(notice),
    data: notice,
    icon: APP_ICON,
    badge: BADGE_ICON,
    silent: quiet,
    renotify: !quiet,
    actions: buttonsFor(notice.moves ?? [], mostButtons()),
  });
}
