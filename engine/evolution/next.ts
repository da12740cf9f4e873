import type { GameEvent } from "../events.ts";
import { type GameState, handOf, type Seat, seatAt } from "../state.ts";

export type Event<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;

/** A fresh copy of the state, which one event fills in before anyone else sees it. */
export type Next = { -readonly [Field in keyof GameState]: GameState[Field] };

export function setSeat(next: Next, index: number, seat: Seat): void {
  next.seats = next.seats.with(index, seat);
}

export function changeSeat(next: Next, index: number, change: Partial<Seat>): void {
  setSeat(next, index, { ...seatAt(next, index), ...change });
}

export function startTurn(next: Next, seat: number): void {
  next.turn = {
    number: ++next.turnsStarted,
    seat,
    phase: handOf(next).total === null ? "open" : "match",
    startedAt: next.updatedAt,
    since: next.version,
    timedOut: false,
  };
}

export function withLeads(seat: Seat, leads: readonly number[]): Seat {
  const settings = seat.autoplaySettings;
  return settings?.leads.length ? { ...seat, autoplaySettings: { ...settings, leads } } : seat;
}
