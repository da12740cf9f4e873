import fc from "fast-check";
import { expect, test } from "vitest";
import { standingsOf } from "../../../../../api/features/tournaments/decider/standings.ts";
import { isIn, openPairings } from "../../../../../api/features/tournaments/decider/state.ts";
import { accept, ended, range, started, won } from "./kit.ts";

/** "12" is a win of p1 over p2 by a chip to none, and "12:31" one by three chips to one. */
function roundRobin(entrants, results, begun = started("roundRobin", entrants)) {
  return results.split(" ").reduce((state, result) => {
    const [winner, loser, , most = 1, fewer = 0] = result;
    const pairing = state.pairings.findIndex(
      ({ players }) => players.includes(`p${winner}`) && players.includes(`p${loser}`),
    );
    const { players } = state.pairings[pairing];
    return ended(state, pairing, won(players, `p${winner}`, [Number(most), Number(fewer)]));
  }, begun);
}

test.each([
  ["wins", 3, "32 31 21", "p3 p2 p1"],
  [
    "wins among those tied, before chips",
    4,
    "21:32 13:30 14:30 23:32 42:30 34:32",
    "p2>headToHead p1 p3>headToHead p4",
  ],
  ["chip difference, in a ring", 3, "12:32 23:32 31:30", "p3>chips p2>chips p1"],
  ["seed, where all else is level", 3, "21 32 13", "p1>seed p2>seed p3"],
])("a group is ranked by %s", (_, entrants, results, expected) => {
  const state = roundRobin(entrants, results);
  const ranked = standingsOf(state).map(({ player, tieBreak }) =>
    tieBreak ? `${player}>${tieBreak}` : player,
  );
  expect(ranked.join(" ")).toBe(expected);
  expect(state.winner).toBe(expected.slice(0, 2));
});

test("whoever withdraws keeps their results, and the next in the group goes on", () => {
  const leading = roundRobin(4, "12 13 14", started("groups", 4, { size: 4, advance: 2 }));
  const left = accept(leading, { type: "withdraw", player: "p1", reason: "left" });
  const state = roundRobin(4, "23 24 34", left);
  expect(standingsOf(state)[0]).toMatchObject({ player: "p1", won: 3 });
  expect(state.pairings.at(-1).players).toEqual(["p2", "p3"]);
});

/** One thing that can happen to an open pairing, or to any entrant. */
function mishap(state, pick) {
  const choose = (values) => values[pick() % values.length];
  const pairing = choose(openPairings(state));
  const { players } = state.pairings[pairing];
  const player = choose(players);
  const luck = pick() % 20;
  if (luck < 2)
    return accept(state, { type: "withdraw", player: choose(state.entrants), reason: "left" });
  // The server ends a game that has lost a player.
  if (luck < 5 || !players.every((id) => isIn(state, id)))
    return ended(state, pairing, { type: "calledOff" });
  if (luck < 6) return ended(state, pairing, { type: "stalled", heldUpBy: player });
  const noShows = luck < 7 ? choose([players, [player], [choose(players)]]) : [];
  return ended(state, pairing, { ...won(players, player, [3, pick() % 3]), noShows });
}

/** What is wrong with one step. Plain checks, since `expect` would be slow over so many steps. */
function faultIn(before, after) {
  for (const [index, pairing] of after.pairings.entries()) {
    const earlier = before.pairings[index];
    if (pairing === earlier) continue;
    const { players, result, attempt, games, sources, placed } = pairing;
    if (earlier.result) return "A result has changed.";
    if (attempt > 1 || games.length > attempt + 1) return "A pairing has too many games.";
    if (result?.winner && !(players.includes(result.winner) && isIn(after, result.winner)))
      return "Someone has won who wasn't in.";
    if (result && !result.winner && result.walkover && players.every((id) => isIn(after, id)))
      return "Nobody has won, though both were in.";
    for (const side of [0, 1]) {
      if (earlier.placed[side] || !placed[side]) continue;
      const { winnerOf, group } = sources[side];
      if (
        group &&
        players[side] &&
        !(isIn(after, players[side]) && after.groups[group - 1].includes(players[side]))
      )
        return "The wrong player has advanced.";
      if (!group && after.pairings[winnerOf].result.winner !== players[side])
        return "A loser has gone on.";
    }
  }
  return after.status === "playing" && openPairings(after).length === 0 ? "It has stalled." : null;
}

test.each([
  ["roundRobin", range(2, 16)],
  ["knockout", range(2, 128)],
  ["groups", range(2, 128)],
])("a %s of any size comes to its end, whatever happens and in any order", (format, counts) => {
  for (const count of counts) {
    const luck = fc.sample(fc.noBias(fc.nat()), { seed: count, numRuns: 997 });
    let draws = 0;
    const pick = () => luck[draws++ % luck.length];
    const size = 3 + (pick() % 6);
    let state = started(
      format,
      count,
      format === "groups" ? { size, advance: 1 + (pick() % (size - 1)) } : null,
    );
    while (state.status === "playing") {
      const before = state;
      state = mishap(state, pick);
      const fault = faultIn(before, state);
      if (fault) expect.fail(`${count} entrants: ${fault}`);
    }
    const { pairings, winner } = state;
    expect(pairings.filter(({ result }) => !result)).toEqual([]);
    const knockout = pairings.filter(({ group }) => group === null);
    const places = knockout.flatMap(({ round, players }) =>
      players.flatMap((id) => (id ? `${round} ${id}` : [])),
    );
    expect(new Set(places).size).toBe(places.length);
    const standings = standingsOf(state);
    const best = standings.find(({ player }) => isIn(state, player))?.player ?? null;
    expect(winner).toBe(knockout.length > 0 ? knockout.at(-1).result.winner : best);
    const counted = pairings.filter(
      ({ group, result }) => result.winner && (group || format === "knockout"),
    );
    expect(standings.reduce((sum, standing) => sum + standing.won, 0)).toBe(counted.length);

    const end = won(pairings[0].players, pairings[0].players[1]);
    expect(
      accept(state, { type: "countGame", pairing: 0, gameId: pairings[0].games[0], end }),
    ).toBe(state);
  }
});

test("a game's end is counted once, and a called-off game's not against its replay", () => {
  const count = (state, gameId) =>
    accept(state, { type: "countGame", pairing: 0, gameId, end: { type: "calledOff" } });
  const replaying = ended(started("knockout", 4), 0, { type: "calledOff" });
  expect(count(replaying, "game 0 0")).toBe(replaying);
  const decided = ended(replaying, 0, won(["p1", "p4"], "p4"));
  expect(count(decided, "game 0 1")).toBe(decided);
});
