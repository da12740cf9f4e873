import type { GameState } from "../../../engine/index.ts";
import type { GameOptions } from "../games/log/commit.ts";
import type { EventPages } from "../games/log/never-moved.ts";
import { hasMovedByHand, seatsThatNeverMoved } from "../games/log/never-moved.ts";

/** Equal places are a tie. */
export interface Place {
  readonly player: string;
  readonly place: number;
  /** They made no move, by hand or by their own autoplay, or won as a no-show. Formula 1 doesn't note it. */
  readonly neverMoved?: true;
}

/** The winner, then the others by their chips. A resignation is a loss to all who stayed. */
export async function placesIn(
  { seats, winner }: GameState,
  readLog: () => EventPages,
  options?: GameOptions,
): Promise<Place[]> {
  const idle = await seatsThatNeverMoved(readLog(), [...seats.keys()]);
  // A tournament seats people who may never come. Where one of them wins, it is a walkover.
  const winnerWasAbsent =
    options?.tournament &&
    winner !== null &&
    !!seats[winner]?.timeouts &&
    !(await hasMovedByHand(readLog(), winner));
  if (winnerWasAbsent) idle.add(winner);
  const scores = seats.map(({ resigned, chips }, seat) => {
    if (winnerWasAbsent) return 0;
    return seat === winner ? Number.POSITIVE_INFINITY : resigned ? -1 : chips;
  });
  return seats.flatMap(({ player }, seat) =>
    player
      ? {
          player: player.id,
          place: 1 + scores.filter((score) => score > (scores[seat] ?? 0)).length,
          ...(idle.has(seat) && { neverMoved: true as const }),
        }
      : [],
  );
}

/** Whom a player is rated against: all who placed higher, and those who placed lower and moved. */
export function rivalsOf(own: Place, places: readonly Place[]): Place[] {
  return places.filter(
    ({ place, neverMoved }) => place < own.place || (place > own.place && !neverMoved),
  );
}
