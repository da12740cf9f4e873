import { type GameEvent, redact, seatOf } from "../../../engine/index.ts";
import type { LoggedGame } from "./logs.ts";

/** A seat, and the events in which it was one player's. */
export interface Tenure {
  readonly seat: number | null;
  readonly from: number;
  readonly until: number;
  /** A substitute sees the seat's cards from the deal before they came. */
  readonly cardsFrom: number;
}

/** Worked out from the events, and not from what the engine's state remembers. */
export function tenureOf({ events, states, state }: LoggedGame, playerId: string): Tenure {
  const holding = states.findLast(
    (it) => (it.status === "playing" || it === state) && seatOf(it, playerId) !== null,
  );
  const seat = holding ? seatOf(holding, playerId) : null;
  const changes = events.filter((it) => it.type === "seatTakenOver" && it.seat === seat);
  const from = changes.find(({ player }) => player?.id === playerId)?.seq ?? 0;
  return {
    seat,
    from,
    until: changes.find(({ seq }) => seq > from)?.seq ?? Number.POSITIVE_INFINITY,
    cardsFrom: events.findLast(({ type, seq }) => type === "handDealt" && seq < from)?.seq ?? 0,
  };
}

/** The forms in which a player may have been given an event. A substitute may have watched it first. */
export function formsOf(event: GameEvent, { seat, from, until, cardsFrom }: Tenure): object[] {
  if (event.seq < cardsFrom || event.seq >= until) return [redact(event, null)];
  return event.seq >= from
    ? [redact(event, seat)]
    : [redact(event, seat, false), redact(event, null)];
}

/** The player's seat, unless it has changed hands. Such a seat counts in nobody's figures. */
export function countedSeat(game: LoggedGame, playerId: string): number | null {
  const { seat, from, until } = tenureOf(game, playerId);
  return from === 0 && until === Number.POSITIVE_INFINITY ? seat : null;
}
