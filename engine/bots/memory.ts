import type { SeenEvent } from "../events.ts";

/**
 * What a watcher remembers of the hand, and the view no longer shows. It is in the game state,
 * so that the hard bot needs no read of the log, and is terse because snapshots cost by the byte.
 */
export interface Memory {
  /** 0 until a number is played. */
  readonly total: number;
  /** The turns played in this hand. */
  readonly turns: number;
  /** Each seat's last turns, in hex digits: `"a046 a29"` is 4 6 on a 10, then a draw of two and a 9. */
  readonly seats: readonly string[];
}

export interface PastTurn {
  /** The total that the seat faced. */
  readonly total: number;
  readonly drawn: number;
  /** 0 is a wild. Empty where the seat has drawn and is yet to play. */
  readonly cards: readonly number[];
}

const TURNS_KEPT = 3;

export function blankMemory(players: number): Memory {
  return { total: 0, turns: 0, seats: Array.from({ length: players }, () => "") };
}

/** It reads only what a watcher sees: the cards that are played, and how many are drawn. */
export function remember(memory: Memory, event: SeenEvent): Memory {
  if (event.type === "handDealt") return blankMemory(memory.seats.length);
  if (event.type !== "cardsDrawn" && event.type !== "cardsPlayed") return memory;
  const turns = memory.seats[event.seat]?.match(/\w+/g) ?? [];
  const begun = turns.at(-1)?.length === 2 ? turns.pop() : undefined;
  const noted = (turn: string) =>
    memory.seats.with(event.seat, [...turns, turn].slice(-TURNS_KEPT).join(" "));
  if (event.type === "cardsDrawn") {
    return { ...memory, seats: noted(digits([memory.total, event.count])) };
  }
  const turn = (begun ?? digits([memory.total, 0])) + digits(event.cards);
  return { total: event.total ?? 0, turns: memory.turns + 1, seats: noted(turn) };
}

function digits(values: readonly (number | "wild")[]): string {
  return values.map((value) => (value === "wild" ? 0 : value.toString(16))).join("");
}

/** A seat's last turns, oldest first. */
export function recall(memory: Memory, seat: number): PastTurn[] {
  return (memory.seats[seat]?.match(/\w+/g) ?? []).map((turn) => {
    const [total = 0, drawn = 0, ...cards] = [...turn].map((digit) => Number.parseInt(digit, 16));
    return { total, drawn, cards };
  });
}
