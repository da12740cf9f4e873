import { decide } from "../../../../../api/features/tournaments/decider/decide.ts";
import { evolve } from "../../../../../api/features/tournaments/decider/evolve.ts";
import { gameOf, openPairings } from "../../../../../api/features/tournaments/decider/state.ts";

const AT = "2030-01-01T12:00:00.000Z";

export const range = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);
export const seedOf = (id) => Number(id.slice(1));

export function accept(state, command) {
  const decision = decide(state, command, AT);
  if (!decision.ok) throw new Error(decision.detail);
  return decision.state;
}

/** Started, with the entrants p1, p2 and so on, seeded in that order. */
export function started(format, entrants, groups = null) {
  const created = { type: "created", terms: { format, groups }, organizer: "olive", secret: "" };
  const players = range(1, entrants).map((seed) => `p${seed}`);
  const state = players.reduce(
    (sofar, player) => accept(sofar, { type: "enter", player }),
    evolve(null, created, AT),
  );
  const ratings = new Map(players.map((id) => [id, 1500]));
  return accept(state, { type: "start", ratings, onTime: true });
}

/** Begins the pairing's game, and counts its end. */
export function ended(state, pairing, end) {
  const { attempt } = state.pairings[pairing];
  const games = [{ pairing, attempt, gameId: `game ${pairing} ${attempt}` }];
  const begun = accept(state, { type: "noteGames", games });
  return accept(begun, {
    type: "countGame",
    pairing,
    gameId: gameOf(begun.pairings[pairing]),
    end,
  });
}

export function won(players, winner, [most, fewer] = [1, 0]) {
  const chips = players[0] === winner ? [most, fewer] : [fewer, most];
  return { type: "won", winner, chips, noShows: [] };
}

/** The better seed wins every game. */
export function bySeed(begun) {
  let state = begun;
  while (state.status === "playing") {
    for (const pairing of openPairings(state)) {
      const { players } = state.pairings[pairing];
      state = ended(state, pairing, won(players, `p${Math.min(...players.map(seedOf))}`));
    }
  }
  return state;
}
