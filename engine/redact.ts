import type { AutoplayMark, GameEvent, SeenEvent } from "./events.ts";
import type { GameState } from "./state.ts";

/**
 * An event as a player sees it, whose seat may have changed hands. A substitute sees its cards from
 * the present deal on, and nobody sees the settings of someone else who had it.
 */
export function redactFor(state: GameState, event: GameEvent, playerId: string | null): SeenEvent {
  for (const [seat, { player, joinedAt = 0, tenures }] of state.seats.entries()) {
    const tenure =
      player?.id === playerId
        ? { from: joinedAt, cardsFrom: 0, until: Infinity, ...tenures?.present }
        : tenures?.past.find((past) => past.player === playerId);
    if (tenure && event.seq >= tenure.cardsFrom && event.seq < tenure.until)
      return redact(event, seat, event.seq >= tenure.from);
  }
  return redact(event, null);
}

function ownMark({ forced, autoplay = "forced" }: AutoplayMark): Pick<AutoplayMark, "autoplay"> {
  return forced ? { autoplay } : {};
}

/** An event as a seat sees it, or a watcher (`null`). Each case lists what may be seen. */
export function redact(event: GameEvent, viewer: number | null, withSettings = true): SeenEvent {
  const { seq, at, type } = event;
  const settingsOf = withSettings ? viewer : null;
  switch (type) {
    case "gameCreated":
      return {
        seq,
        type,
        at,
        players: event.players,
        bots: event.bots,
        rules: event.rules,
        rulesVersion: event.rulesVersion,
        commitment: event.commitment,
        invite: event.invite,
        visibility: event.visibility,
        turnTimeoutSeconds: event.turnTimeoutSeconds,
        onTimeout: event.onTimeout,
        ...(event.organizer && { organizer: event.organizer }),
      };
    case "playerJoined":
      return { seq, type, at, seat: event.seat, player: event.player, entropy: event.entropy };
    case "seatAssigned":
      return { seq, type, at, seat: event.seat, invited: event.invited, bot: event.bot };
    case "playerLeft":
    case "turnTimedOut":
      return { seq, type, at, seat: event.seat };
    case "playerResigned": {
      const { seat, reason, by } = event;
      return reason ? { seq, type, at, seat, reason, by } : { seq, type, at, seat };
    }
    case "seatOffered":
      return { seq, type, at, seat: event.seat, invited: event.invited, by: event.by };
    case "offerEnded":
      return { seq, type, at, seat: event.seat, reason: event.reason };
    case "seatTakenOver": {
      const { seat, player, bot, by } = event;
      return { seq, type, at, seat, player, bot, by };
    }
    case "timeAdded":
      return { seq, type, at, seat: event.seat, seconds: event.seconds, giver: event.giver };
    case "autoplaySet": {
      const { seat, forced, settings } = event;
      return { seq, type, at, seat, forced, ...(seat === settingsOf && settings && { settings }) };
    }
    case "handDealt": {
      const seen = { seq, type, at, hand: event.hand };
      return viewer === null ? seen : { ...seen, cards: event.hands[viewer] ?? [] };
    }
    case "deckCut":
      return { seq, type, at, rounds: event.rounds, starter: event.starter };
    case "cardsPlayed": {
      const seen = { seq, type, at, seat: event.seat, cards: event.cards, total: event.total };
      return settingsOf === event.seat && event.forced ? { ...seen, ...ownMark(event) } : seen;
    }
    case "pileReshuffled":
      return { seq, type, at, count: event.count };
    case "cardsDrawn": {
      const seen = { seq, type, at, seat: event.seat, count: event.count };
      if (viewer !== event.seat) return seen;
      return { ...seen, cards: event.cards, ...(withSettings && ownMark(event)) };
    }
    case "handWon":
      return { seq, type, at, seat: event.seat, hand: event.hand, reason: event.reason };
    case "gameFinished":
      return { seq, type, at, winner: event.winner, reason: event.reason };
    case "gameCancelled":
      return {
        seq,
        type,
        at,
        ...(event.reason && { reason: event.reason }),
        ...(event.seat !== undefined && { seat: event.seat }),
      };
  }
}
