import { blankMemory } from "../bots/memory.ts";
import { canGoOn, handOf, type Seat, seatAfter, seatAt, timeoutLimit, turnOf } from "../state.ts";
import { type Event, type Next, setSeat, startTurn, withLeads } from "./next.ts";

export const EMPTY_SEAT: Seat = {
  player: null,
  bot: null,
  invited: null,
  entropy: "",
  chips: 0,
  cards: [],
  station: [],
  resigned: false,
  autoplay: false,
  autoplayChanges: { turn: 0, count: 0 },
  timeouts: 0,
};

export const NO_OFFER = { invited: null, offeredBy: undefined } as const;

export function joined(next: Next, { seq, seat, player, entropy }: Event<"playerJoined">): void {
  setSeat(next, seat, { ...EMPTY_SEAT, player, entropy, joinedAt: seq });
}

export function left(next: Next, { seat }: Event<"playerLeft">): void {
  const declined = seatAt(next, seat).invited;
  setSeat(next, seat, declined ? { ...EMPTY_SEAT, declined } : EMPTY_SEAT);
}

export function assigned(next: Next, { seat, invited, bot }: Event<"seatAssigned">): void {
  const before = seatAt(next, seat);
  const out = before.player?.id ?? before.invited;
  const { count = 0, unseated = 0, removed = [] } = next.assignments ?? {};
  next.assignments = {
    count: count + 1,
    unseated: unseated + (before.player ? 1 : 0),
    removed: [...removed, ...(out ? [out] : [])].filter((id) => id !== invited),
  };
  setSeat(next, seat, { ...EMPTY_SEAT, invited, bot });
  if (bot === "hard") next.memory ??= blankMemory(next.seats.length);
}

export function resigned(next: Next, event: Event<"playerResigned">): void {
  const seat = seatAt(next, event.seat);
  const hand = handOf(next);
  // A client isn't shown which of another seat's moves were autoplay's, so its count may be short.
  const ranOut = next.turn?.timedOut && next.turn.seat === event.seat;
  const timeouts = ranOut ? timeoutLimit(next.settings) : seat.timeouts;
  setSeat(next, event.seat, {
    ...withLeads(seat, []),
    ...NO_OFFER,
    ...(event.reason && { forfeited: true }),
    cards: [],
    resigned: true,
    timeouts,
  });
  next.hand = { ...hand, aside: [...hand.aside, ...seat.cards] };
  if (!canGoOn(next.seats)) next.turn = null;
  else if (next.turn?.seat === event.seat) startTurn(next, seatAfter(next.seats, event.seat));
}

/** The cards, the chips and the entropy stay with the seat. All else starts afresh. */
export function takenOver(next: Next, { seq, seat, player, bot }: Event<"seatTakenOver">): void {
  const { entropy, chips, cards, station, joinedAt, tenures, player: leaver } = seatAt(next, seat);
  const [hand, turn] = [handOf(next), turnOf(next)];
  const ending = {
    from: joinedAt ?? 0,
    cardsFrom: 0,
    ...tenures?.present,
    player: leaver?.id ?? "",
    until: seq,
  };
  setSeat(next, seat, {
    ...EMPTY_SEAT,
    ...{ player, bot, entropy, chips, cards, station },
    tenures: {
      past: [...(tenures?.past ?? []), ending],
      present: { from: seq, cardsFrom: hand.since },
    },
  });
  if (bot === "hard")
    next.memory ??= {
      ...blankMemory(next.seats.length),
      total: hand.total ?? 0,
      turns: hand.turnsPlayed,
    };
  if (turn.seat !== seat) return;
  // The substitute gets a whole turn of their own, in the position as it stands.
  const { phase, since } = turn;
  next.turn = {
    number: ++next.turnsStarted,
    seat,
    phase,
    startedAt: next.updatedAt,
    since,
    timedOut: false,
  };
}

export function autoplaySet(next: Next, event: Event<"autoplaySet">): void {
  const seat = seatAt(next, event.seat);
  const turn = next.turnsStarted;
  const earlier = seat.autoplayChanges.turn === turn ? seat.autoplayChanges.count : 0;
  setSeat(next, event.seat, {
    ...seat,
    autoplay: event.forced,
    autoplaySettings: event.settings,
    unseenWins: undefined,
    autoplayChanges: { turn, count: earlier + 1 },
  });
}

export function ended(next: Next): void {
  next.turn = null;
  next.seats = next.seats.map((seat) => (seat.offeredBy ? { ...seat, ...NO_OFFER } : seat));
}
