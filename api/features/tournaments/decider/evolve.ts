import { layOut } from "./draw.ts";
import type { TournamentEvent } from "./events.ts";
import type { Pair, Pairing, TournamentState } from "./state.ts";
import { pairingAt } from "./state.ts";

function withSide<Value>([first, second]: Pair<Value>, side: 0 | 1, value: Value): Pair<Value> {
  return side === 0 ? [value, second] : [first, value];
}

function changeOf(
  state: TournamentState,
  event: TournamentEvent,
  at: string,
): Partial<TournamentState> {
  const inPairing = (
    index: number,
    change: (pairing: Pairing) => Partial<Pairing>,
  ): Partial<TournamentState> => {
    const pairing = pairingAt(state, index);
    return { pairings: state.pairings.with(index, { ...pairing, ...change(pairing) }) };
  };
  switch (event.type) {
    case "created":
      throw new RangeError("A tournament is created once.");
    case "entered":
      return {
        entrants: [...state.entrants, event.player],
        entries: [...state.entries, event.player],
      };
    case "left":
      return {
        entrants: state.entrants.filter((id) => id !== event.player),
        removed: event.removed ? [...state.removed, event.player] : state.removed,
      };
    case "started": {
      const { seeds: entrants, groups } = event;
      return { status: "playing", startedAt: at, entrants, groups, ...layOut(event) };
    }
    case "withdrew":
      return { withdrawn: { ...state.withdrawn, [event.player]: event.reason } };
    case "placed":
      return inPairing(event.pairing, ({ players, placed }) => ({
        players: withSide(players, event.side, event.player),
        placed: withSide(placed, event.side, true),
      }));
    case "gameBegun":
      return inPairing(event.pairing, ({ games }) => ({ games: [...games, event.gameId] }));
    case "replayOrdered":
      return inPairing(event.pairing, ({ attempt }) => ({ attempt: attempt + 1 }));
    case "decided": {
      const { winner, walkover, chips } = event;
      return inPairing(event.pairing, () => ({ result: { winner, walkover, chips } }));
    }
    case "finished":
      return { status: "finished", winner: event.winner, endedAt: at };
    case "cancelled":
      return { status: "cancelled", cancelReason: event.reason, endedAt: at };
  }
}

export function evolve(
  state: TournamentState | null,
  event: TournamentEvent,
  at: string,
): TournamentState {
  if (state)
    return { ...state, ...changeOf(state, event, at), version: state.version + 1, updatedAt: at };
  if (event.type !== "created") throw new RangeError("A tournament begins by being created.");
  const { terms, organizer, secret } = event;
  return {
    version: 1,
    status: "waiting",
    terms,
    organizer,
    secret,
    entrants: [],
    entries: [],
    removed: [],
    withdrawn: {},
    groups: [],
    pairings: [],
    title: null,
    winner: null,
    cancelReason: null,
    createdAt: at,
    startedAt: null,
    endedAt: null,
    updatedAt: at,
  };
}
