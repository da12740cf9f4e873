import type { ListName } from "./changes.ts";

const MINUTE = 60_000;

/** Lists trail the games by a moment. */
export const LIST_LAG_MS = 3000;

export interface Conditions {
  readonly streaming: boolean;
  /** The tab is in sight. */
  readonly visible: boolean;
  /** The open screen has the list on it. */
  readonly shown: boolean;
  /** How long it had been in view when it was last read. */
  readonly shownForMs: number;
  readonly empty: boolean;
  /** It holds a game with a clock of minutes. */
  readonly urgent: boolean;
}

function hasOpenGames(list: ListName): boolean {
  return list === "active" || list === "invited";
}

/** How long a list may go unread. Every read costs the host money, so frames do most of the work. */
export function pauseOf(
  list: ListName,
  { streaming, visible, shown, shownForMs, empty, urgent }: Conditions,
): number {
  const growing = (firstMs: number, longestMs: number): number =>
    Math.min(longestMs, firstMs + Math.max(0, shownForMs));
  // The tab's title counts the turns in `active`, so that list alone is followed out of sight.
  if (!visible || !shown) {
    if (list !== "active") return Infinity;
    if (streaming) return 15 * MINUTE;
    return urgent ? 5000 : 2 * MINUTE;
  }
  // The stream tells of no new table. Without it, nothing tells that a listed one has filled either.
  if (list === "lobby")
    return streaming || empty ? growing(MINUTE, 5 * MINUTE) : growing(10_000, MINUTE);
  if (!hasOpenGames(list)) return 30 * MINUTE;
  return streaming ? 5 * MINUTE : growing(LIST_LAG_MS, 15_000);
}
