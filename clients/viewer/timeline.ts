import {
  type Card,
  cardsOf,
  evolve,
  type GameState,
  type Player,
  type SeenEvent,
} from "./engine.ts";

/** An event, and the game just after it. */
export interface Moment {
  readonly event: SeenEvent;
  readonly state: GameState;
}

/** A game from its first event: version `n` is at index `n - 1`. */
export type Timeline = readonly Moment[];

/** Stands in for a card that the viewer can't see. No deck has it, and no view shows it. */
const FACE_DOWN = 0;

function faceDown(count: number): Card[] {
  return Array<Card>(count).fill(FACE_DOWN);
}

/**
 * The feed tells only what happened. With stand-ins for the hidden cards, the engine turns that
 * into each position on the way, so that a client can show them one by one without asking for any.
 */
function advance(state: GameState, event: SeenEvent, viewer: number | null): GameState {
  const forced = "autoplay" in event || undefined;
  switch (event.type) {
    case "handDealt": {
      const { deck, handSize } = state.settings.rules;
      const hands = state.seats.map(
        ({ resigned }, seat) =>
          (seat === viewer && event.cards) || faceDown(resigned ? 0 : handSize),
      );
      const pile = faceDown(cardsOf(deck).length - hands.flat().length);
      return evolve(state, { ...event, hands, pile });
    }
    case "cardsPlayed": {
      const seats = state.seats.map((seat, index) =>
        index === event.seat && (index !== viewer || seat.cards.includes(FACE_DOWN))
          ? { ...seat, cards: [...event.cards, ...seat.cards.slice(event.cards.length)] }
          : seat,
      );
      return evolve({ ...state, seats }, { ...event, forced });
    }
    case "cardsDrawn":
      return evolve(state, { ...event, cards: event.cards ?? faceDown(event.count), forced });
    case "pileReshuffled":
      return evolve(state, { ...event, pile: faceDown(event.count) });
    case "playerJoined":
    case "seatAssigned":
    case "seatOffered":
    case "offerEnded":
    case "seatTakenOver":
    case "timeAdded":
    case "playerLeft":
    case "playerResigned":
    case "turnTimedOut":
    case "autoplaySet":
    case "deckCut":
    case "handWon":
    case "gameFinished":
    case "gameCancelled":
      return evolve(state, event);
    default:
      // A newer server may send types that this client doesn't know.
      return { ...state, version: state.version + 1 };
  }
}

/** Takes each event once and in order, however often and late it comes. */
export function extend(
  timeline: Timeline,
  events: readonly SeenEvent[],
  viewer: number | null,
): Timeline {
  const longer = [...timeline];
  for (const event of events) {
    if (event.seq !== longer.length + 1) continue;
    const before = longer.at(-1)?.state;
    if (before) longer.push({ event, state: advance(before, event, viewer) });
    else if (event.type === "gameCreated") longer.push({ event, state: evolve(null, event) });
  }
  return longer.length > timeline.length ? longer : timeline;
}

/** Events hold the names that players sat down with, and a game that has been revised may have newer ones. */
export function withNamesOf(
  game: {
    readonly revision: number;
    readonly seats: readonly { readonly player: Player | null }[];
  } | null,
  timeline: Timeline,
): Timeline {
  if (!game?.revision) return timeline;
  return timeline.map(({ event, state }) => {
    const seats = state.seats.map((seat) => ({
      ...seat,
      player:
        game.seats.find(({ player }) => player?.id === seat.player?.id)?.player ?? seat.player,
    }));
    return { event, state: { ...state, seats } };
  });
}

/** The version of the viewer's last play, or 0. One that the server made for them doesn't count. */
export function lastTurnOf(timeline: Timeline, viewer: number | null): number {
  const isOwnPlay = ({ event }: Moment, index: number): boolean => {
    const before = timeline[index - 1]?.state;
    return (
      event.type === "cardsPlayed" &&
      event.seat === viewer &&
      !event.autoplay &&
      !before?.turn?.timedOut
    );
  };
  const version = timeline.findLastIndex(isOwnPlay) + 1;
  return version > takenOverAt(timeline, viewer) ? version : 0;
}

/** Whether the seat's present player has made a move, by hand or by their own autoplay. */
export function hasMoved(timeline: Timeline, seat: number): boolean {
  const since = takenOverAt(timeline, seat);
  return timeline.some(
    ({ event }, index) =>
      index >= since &&
      (event.type === "cardsPlayed" || event.type === "cardsDrawn") &&
      event.seat === seat &&
      !timeline[index - 1]?.state.turn?.timedOut,
  );
}

/** The version at which the viewer became a substitute, or 0. Earlier positions hold cards that they can't see. */
export function takenOverAt(timeline: Timeline, viewer: number | null): number {
  return timeline.at(-1)?.state.seats[viewer ?? -1]?.tenures?.present.from ?? 0;
}
