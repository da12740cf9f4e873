import type { GameEvent } from "../../../../engine/index.ts";

export type EventPages = AsyncIterable<readonly GameEvent[]> | Iterable<readonly GameEvent[]>;

/** Those of these seats that made no move, by hand or by their own autoplay. */
export function seatsThatNeverMoved(
  pages: EventPages,
  seats: readonly number[],
): Promise<Set<number>> {
  return idleSeats(pages, seats, { countAutoplay: true });
}

/** Only for finding a tournament's no-shows, since it tells others which moves autoplay made. */
export async function hasMovedByHand(pages: EventPages, seat: number): Promise<boolean> {
  return (await idleSeats(pages, [seat], { countAutoplay: false })).size === 0;
}

/**
 * What the server plays for a seat that ran out of time is no move of its own.
 * Reading stops once all have moved, in the first page as a rule.
 */
async function idleSeats(
  pages: EventPages,
  seats: readonly number[],
  { countAutoplay }: { readonly countAutoplay: boolean },
): Promise<Set<number>> {
  const idle = new Set(seats);
  let timedOut: number | null = null;
  for await (const events of pages) {
    for (const event of events) {
      if (event.type === "turnTimedOut") timedOut = event.seat;
      if (event.type !== "cardsPlayed" && event.type !== "cardsDrawn") continue;
      if ((countAutoplay || !event.forced) && event.seat !== timedOut) idle.delete(event.seat);
      if (event.type === "cardsPlayed") timedOut = null;
    }
    if (idle.size === 0) break;
  }
  return idle;
}
