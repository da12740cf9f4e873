import { blankMemory, remember } from "./bots/memory.ts";
import type { GameCreated, GameEvent, Stamp } from "./events.ts";
import { changeSeat, type Next, startTurn } from "./evolution/next.ts";
import {
  assigned,
  autoplaySet,
  EMPTY_SEAT,
  ended,
  joined,
  left,
  NO_OFFER,
  resigned,
  takenOver,
} from "./evolution/seats.ts";
import {
  dealt,
  drawn,
  handWon,
  played,
  reshuffled,
  timeAdded,
  timedOut,
} from "./evolution/turns.ts";
import type { GameState } from "./state.ts";

/** The state after an event. It never shuffles and never refuses, so old games always replay. */
export function evolve(state: GameState | null, event: GameEvent): GameState {
  if (event.type === "gameCreated") return created(event);
  if (!state) throw new RangeError("A game starts with gameCreated.");
  const next: Next = { ...state };
  next.version = event.seq;
  next.updatedAt = event.at;
  apply(next, event);
  if (state.memory) next.memory = remember(state.memory, event);
  return next;
}

export function replay(events: readonly GameEvent[], from: GameState | null = null): GameState {
  const state = events.reduce(evolve, from);
  if (!state) throw new RangeError("A game has at least one event.");
  return state;
}

function created(event: Stamp & GameCreated): GameState {
  const { players, bots, invite, visibility, rules, turnTimeoutSeconds, onTimeout } = event;
  const { organizer } = event;
  return {
    version: event.seq,
    status: "waiting",
    settings: {
      players,
      bots,
      invite,
      visibility,
      rules,
      turnTimeoutSeconds,
      onTimeout,
      ...(organizer && { organizer }),
    },
    rulesVersion: event.rulesVersion,
    commitment: event.commitment,
    seats: Array.from({ length: players }, (_, seat) => ({
      ...EMPTY_SEAT,
      bot: bots[seat - (players - bots.length)] ?? null,
      invited: invite[organizer ? seat : seat - 1] ?? null,
    })),
    hand: null,
    turn: null,
    turnsStarted: 0,
    shuffles: 0,
    winner: null,
    createdAt: event.at,
    updatedAt: event.at,
    memory: bots.includes("hard") ? blankMemory(players) : undefined,
  };
}

function apply(next: Next, event: Exclude<GameEvent, GameCreated>): void {
  switch (event.type) {
    case "playerJoined":
      joined(next, event);
      break;
    case "seatAssigned":
      assigned(next, event);
      break;
    case "playerLeft":
      left(next, event);
      break;
    case "playerResigned":
      resigned(next, event);
      break;
    case "turnTimedOut":
      timedOut(next, event);
      break;
    case "seatOffered":
      next.offeredTo = [...(next.offeredTo ?? []), event.invited];
      changeSeat(next, event.seat, { invited: event.invited, offeredBy: event.by });
      break;
    case "offerEnded":
      changeSeat(next, event.seat, NO_OFFER);
      break;
    case "seatTakenOver":
      takenOver(next, event);
      break;
    case "timeAdded":
      timeAdded(next, event);
      break;
    case "autoplaySet":
      autoplaySet(next, event);
      break;
    case "handDealt":
      dealt(next, event);
      break;
    case "deckCut":
      next.shuffles++;
      startTurn(next, event.starter);
      break;
    case "cardsPlayed":
      played(next, event);
      break;
    case "pileReshuffled":
      reshuffled(next, event);
      break;
    case "cardsDrawn":
      drawn(next, event);
      break;
    case "handWon":
      handWon(next, event);
      break;
    case "gameFinished":
      next.status = "finished";
      next.winner = event.winner;
      ended(next);
      break;
    case "gameCancelled":
      next.status = "cancelled";
      if (event.reason) next.cancelReason = event.reason;
      ended(next);
      break;
    default:
      throw new RangeError(`Unknown event after version ${next.version - 1}.`, {
        cause: event satisfies never,
      });
  }
}
