import { leadsHeld } from "../autoplay.ts";
import { sorted, without } from "../cards.ts";
import type { AutoplayMark } from "../events.ts";
import { type Hand, handOf, type Seat, seatAfter, seatAt, type Turn, turnOf } from "../state.ts";
import { changeSeat, type Event, type Next, setSeat, startTurn, withLeads } from "./next.ts";

function timeoutsAfterMove(seat: Seat, turn: Turn, forced: true | undefined): number {
  return forced || turn.timedOut ? seat.timeouts : 0;
}

/** A seat with `matches` on, after its move. A lead goes once it is used, or its card has been played. */
function afterMove(seat: Seat, turn: Turn, { forced, autoplay }: AutoplayMark): Seat {
  if (!seat.autoplaySettings?.matches) return seat;
  const leads = seat.autoplaySettings.leads.slice(autoplay === "leads" ? 1 : 0);
  const unseenWins = forced || turn.timedOut ? (seat.unseenWins ?? []) : undefined;
  return { ...withLeads(seat, leadsHeld(leads, seat.cards)), unseenWins };
}

export function dealt(next: Next, { hand: number, hands, pile }: Event<"handDealt">): void {
  next.status = "playing";
  next.seats = next.seats.map((seat, index) => ({
    ...withLeads(seat, []),
    cards: hands[index] ?? [],
    station: [],
  }));
  next.hand = {
    number,
    since: next.version,
    total: null,
    showing: [],
    pile,
    aside: [],
    turnsPlayed: 0,
  };
  next.shuffles++;
}

// These two fill in fresh copies, which is faster than a spread with overrides.
export function played(next: Next, event: Event<"cardsPlayed">): void {
  const [seat, hand] = [{ ...seatAt(next, event.seat) }, { ...handOf(next) }];
  const play = { seat: event.seat, cards: event.cards };
  seat.cards = without(seat.cards, event.cards);
  seat.station = [...seat.station, event.cards];
  seat.timeouts = timeoutsAfterMove(seat, turnOf(next), event.forced);
  hand.total = event.total;
  hand.showing = event.cards[0] === "wild" ? [...hand.showing, play] : [play];
  hand.turnsPlayed++;
  setSeat(next, event.seat, afterMove(seat, turnOf(next), event));
  next.hand = hand;
  const over = seat.cards.length === 0 || hand.turnsPlayed >= next.settings.rules.handTurnLimit;
  if (over) next.turn = null;
  else startTurn(next, seatAfter(next.seats, event.seat));
}

export function drawn(next: Next, event: Event<"cardsDrawn">): void {
  const [seat, hand, turn] = [
    { ...seatAt(next, event.seat) },
    { ...handOf(next) },
    { ...turnOf(next) },
  ];
  seat.cards = sorted([...seat.cards, ...event.cards]);
  seat.timeouts = timeoutsAfterMove(seat, turn, event.forced);
  hand.pile = hand.pile.slice(event.count);
  turn.phase = "drawn";
  turn.since = event.seq;
  setSeat(next, event.seat, afterMove(seat, turn, event));
  next.hand = hand;
  next.turn = turn;
}

function showingAt(hand: Hand, seat: number): Seat["station"] {
  return hand.showing.filter((play) => play.seat === seat).map((play) => play.cards);
}

export function reshuffled(next: Next, event: Event<"pileReshuffled">): void {
  const hand = handOf(next);
  next.seats = next.seats.map((seat, index) => ({ ...seat, station: showingAt(hand, index) }));
  next.hand = { ...hand, pile: [...hand.pile, ...event.pile] };
  next.shuffles++;
}

export function handWon(next: Next, event: Event<"handWon">): void {
  changeSeat(next, event.seat, { chips: seatAt(next, event.seat).chips + 1 });
  next.seats = next.seats.map((seat, index) => {
    const wentOutByHand = index === event.seat && event.reason === "out" && !seat.unseenWins;
    if (!seat.autoplaySettings?.matches || wentOutByHand) return seat;
    return { ...seat, unseenWins: [...(seat.unseenWins ?? []), event.seat] };
  });
}

export function timedOut(next: Next, event: Event<"turnTimedOut">): void {
  const seat = seatAt(next, event.seat);
  setSeat(next, event.seat, { ...seat, timeouts: seat.timeouts + 1 });
  next.turn = { ...turnOf(next), timedOut: true };
}

export function timeAdded(next: Next, { seconds }: Event<"timeAdded">): void {
  const turn = turnOf(next);
  const before = next.timeAdded ?? { seconds: 0, times: 0 };
  next.timeAdded = { seconds: before.seconds + seconds, times: before.times + 1 };
  next.turn = { ...turn, addedSeconds: (turn.addedSeconds ?? 0) + seconds };
}
