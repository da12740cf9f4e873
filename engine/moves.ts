import type { AutoplaySetting } from "./autoplay.ts";
import { type Card, sorted, without } from "./cards.ts";
import { checkMove, totalAfter } from "./check-move.ts";
import { type Decision, type MoveCommand, type Refusal, refuse } from "./commands.ts";
import type { Draft } from "./draft.ts";
import type { AutoplayMark } from "./events.ts";
import { endHand } from "./hands.ts";
import { positionOf } from "./legal-moves.ts";
import { type GameState, handOf, seatAt } from "./state.ts";

export const NO_PLAYER: Refusal = refuse("not_seated", "No player holds that seat.");
export const RESIGNED: Refusal = refuse("not_seated", "You have resigned from this game.");

export function notPlaying({ status }: GameState): Refusal {
  const reason = status === "waiting" ? "is still waiting for players" : `is ${status}`;
  return refuse("game_not_playing", `The game ${reason}.`);
}

export function makeMove(draft: Draft, command: MoveCommand): Decision {
  const { seat, move } = command;
  const refusal = outOfTurn(draft.state, command) ?? checkMove(positionOf(draft.state), move);
  if (refusal) return refusal;
  const byHand = !command.autoplay && !draft.state.turn?.timedOut;
  if (move.type === "play") play(draft, seat, sorted(move.cards), command.autoplay);
  else draw(draft, seat, command.autoplay);
  // The organizer offered the seat because its player was away.
  if (byHand && seatAt(draft.state, seat).offeredBy === "organizer")
    draft.record({ type: "offerEnded", seat, reason: "withdrawn" });
  return draft.accept();
}

function outOfTurn(state: GameState, { seat, expectedVersion }: MoveCommand): Refusal | null {
  if (seatAt(state, seat).resigned) return RESIGNED;
  // Any version since this position arose is accepted, so that another player's action out of turn
  // can't block a move.
  const oldest = state.turn?.since ?? state.version;
  if (
    expectedVersion !== undefined &&
    (expectedVersion < oldest || expectedVersion > state.version)
  ) {
    return refuse(
      "version_conflict",
      `That move was chosen for version ${expectedVersion}, but the game is at ${state.version}. Fetch the game and choose again.`,
    );
  }
  if (!state.turn) return notPlaying(state);
  if (state.turn.seat !== seat) {
    return refuse("not_your_turn", `Seat ${state.turn.seat} is to move. Wait for your turn.`);
  }
  return null;
}

function markOf(autoplay: AutoplaySetting): AutoplayMark {
  return autoplay === "forced" ? { forced: true } : { forced: true, autoplay };
}

function play(draft: Draft, seat: number, cards: readonly Card[], by?: AutoplaySetting): void {
  const total = totalAfter(handOf(draft.state).total, cards);
  const fact = { type: "cardsPlayed", seat, cards, total } as const;
  draft.record(by ? { ...fact, ...markOf(by) } : fact);
  if (!draft.state.turn) endHand(draft, seat);
}

function draw(draft: Draft, seat: number, by?: AutoplaySetting): void {
  const { drawCount } = draft.state.settings.rules;
  if (handOf(draft.state).pile.length < drawCount) reshuffle(draft);
  const cards = sorted(handOf(draft.state).pile.slice(0, drawCount));
  const fact = { type: "cardsDrawn", seat, count: cards.length, cards } as const;
  draft.record(by ? { ...fact, ...markOf(by) } : fact);
}

function reshuffle(draft: Draft): void {
  const played = draft.state.seats.flatMap((seat) => seat.station.flat());
  const showing = handOf(draft.state).showing.flatMap((play) => play.cards);
  const spent = without(played, showing);
  if (spent.length === 0) return;
  draft.record({ type: "pileReshuffled", count: spent.length, pile: draft.shuffle(spent) });
}
