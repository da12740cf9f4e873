import { hard } from "../../../engine/bots/hard.ts";
import { blankMemory, type Memory, remember } from "../../../engine/bots/memory.ts";
import type { Move } from "../../../engine/commands.ts";
import type { GameEvent, SeenEvent } from "../../../engine/events.ts";
import { evolve } from "../../../engine/evolve.ts";
import { legalMoves } from "../../../engine/legal-moves.ts";
import { redact } from "../../../engine/redact.ts";
import { type GameState, seatAt, turnOf } from "../../../engine/state.ts";
import { view } from "../../../engine/view.ts";
import { gainOf } from "./gain.ts";
import { type Reason, reasonFor } from "./reasons.ts";

export interface Advice {
  readonly move: Move;
  readonly reason: Reason;
}

/** A move that was made where there was more than one. */
export interface Choice {
  /** The version at which it was to be made. */
  readonly version: number;
  readonly seat: number;
  readonly made: Move;
  readonly by: "player" | "autoplay" | "timeout";
  /** Null where the hard bot would have done the same. */
  readonly advice: (Advice & { readonly gain: number }) | null;
}

function isSame(a: Move, b: Move): boolean {
  return a.type === "play" && b.type === "play"
    ? String(a.cards) === String(b.cards)
    : a.type === b.type;
}

function hardMoveIn(state: GameState, memory: Memory): Move {
  const { seat, since } = turnOf(state);
  // The version seeds the search. So that a hint and the replay agree, nothing out of turn moves it.
  const move = hard({ ...view(state, seat), version: since }, memory);
  return move.type === "play" ? { type: "play", cards: move.cards } : { type: "draw" };
}

/** The hard bot's move for the seat whose turn it is, after these events of the hand. */
export function hintIn(state: GameState, events: readonly SeenEvent[]): Advice {
  const memory = events.reduce(remember, blankMemory(state.seats.length));
  const move = hardMoveIn(state, memory);
  const others = legalMoves(state, turnOf(state).seat).filter((other) => !isSame(other, move));
  return { move, reason: reasonFor(state, memory, move, others) };
}

function choiceOf(
  event: GameEvent,
  state: GameState,
  memory: Memory,
  playerId: string,
): Choice | null {
  if (event.type !== "cardsPlayed" && event.type !== "cardsDrawn") return null;
  const { seat } = event;
  if (seatAt(state, seat).player?.id !== playerId || legalMoves(state, seat).length < 2)
    return null;
  const made: Move =
    event.type === "cardsPlayed" ? { type: "play", cards: event.cards } : { type: "draw" };
  const move = hardMoveIn(state, memory);
  return {
    version: state.version,
    seat,
    made,
    by: turnOf(state).timedOut ? "timeout" : event.forced ? "autoplay" : "player",
    advice: isSame(made, move)
      ? null
      : {
          move,
          reason: reasonFor(state, memory, move, [made]),
          gain: gainOf(view(state, seat), memory, move, made),
        },
  };
}

/** One player's choices in a game's record. The hard bot gets only the view that they had. */
export function* choicesOf(events: readonly GameEvent[], playerId: string): Generator<Choice> {
  let state: GameState | null = null;
  let faced: GameState | null = null;
  let memory: Memory | null = null;
  for (const event of events) {
    const choice = faced && memory && choiceOf(event, faced, memory, playerId);
    if (choice) yield choice;
    state = evolve(state, event);
    memory = remember(memory ?? blankMemory(state.seats.length), redact(event, null));
    // A reshuffle is logged before its draw, but the player chose to draw without seeing it.
    if (event.type !== "pileReshuffled") faced = state;
  }
}
