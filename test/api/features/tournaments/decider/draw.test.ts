import { expect, test } from "vitest";
import { makeDraw } from "../../../../../api/features/tournaments/decider/draw.ts";
import {
  gamesAtStart,
  splitIntoGroups,
} from "../../../../../api/features/tournaments/decider/groups.ts";
import { openPairings } from "../../../../../api/features/tournaments/decider/state.ts";
import { bySeed, ended, range, seedOf, started, won } from "./kit.ts";

const powerOfTwoFrom = (count) => 2 ** Math.ceil(Math.log2(count));
const distinct = (values) => new Set(values).size;

test("in a round robin of any size, everyone meets everyone once, and once a round", () => {
  for (const count of range(2, 16)) {
    const state = started("roundRobin", count);
    const meetings = (count * (count - 1)) / 2;
    const { pairings } = state;
    expect(openPairings(state)).toHaveLength(meetings);
    expect(distinct(pairings.map(({ players }) => String(players.toSorted())))).toBe(meetings);
    const turns = pairings.flatMap(({ round, players }) => players.map((id) => `${round} ${id}`));
    expect(distinct(turns)).toBe(2 * meetings);
    expect(gamesAtStart(state.terms, count)).toBe(count - 1);
    expect(bySeed(state).winner).toBe("p1");
  }
});

test("in a knockout of any size, the best seeds get the byes, and meet last", () => {
  for (const count of range(2, 128)) {
    const { pairings, winner } = bySeed(started("knockout", count));
    const lines = powerOfTwoFrom(count);
    const opening = pairings.flatMap(({ round, players }) =>
      round === 1 ? players.map(seedOf) : [],
    );
    expect(opening.sort((a, b) => a - b)).toEqual(range(lines - count + 1, count));
    // With no upsets, the best who is left plays the worst who is left.
    expect(pairings.map(({ players: [a, b] }) => seedOf(a) + seedOf(b))).toEqual(
      pairings.map(({ round }) => lines / 2 ** (round - 1) + 1),
    );
    expect([pairings.length, winner]).toEqual([count - 1, "p1"]);
  }
});

test("a knockout game waits for its two players, and for no round", () => {
  let state = started("knockout", 8);
  for (const pairing of [0, 1]) {
    const { players } = state.pairings[pairing];
    state = ended(state, pairing, won(players, players[0]));
  }
  expect(openPairings(state).map((index) => state.pairings[index].round)).toEqual([1, 1, 2]);
});

test("groups of any size are even, and those of one group meet as late as they can", () => {
  const tried = new Set();
  for (const size of range(3, 8)) {
    for (const count of range(2, 128)) {
      const seeds = range(1, count).map((seed) => `p${seed}`);
      const groups = splitIntoGroups(seeds, size);
      const sizes = groups.map(({ length }) => length);
      expect(groups.flat().sort()).toEqual(seeds.toSorted());
      expect(groups.map(([best]) => best)).toEqual(seeds.slice(0, Math.ceil(count / size)));
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(2, Math.max(...sizes) - 1));
      expect(Math.max(...sizes)).toBeLessThanOrEqual(size);
      expect(gamesAtStart({ format: "groups", groups: { size } }, count)).toBe(
        Math.max(...sizes) - 1,
      );
      for (const advance of range(1, size - 1)) {
        const advancing = sizes.map((members) => Math.min(advance, members - 1));
        if (tried.has(String(advancing))) continue;
        tried.add(String(advancing));
        const { lines } = makeDraw({ format: "groups", groups: { size, advance } }, seeds);
        const spread = advancing.map((going, index) => {
          const own = lines.flatMap((line, at) =>
            line?.group === index + 1 ? { ...line, at } : [],
          );
          const parts = own.map(({ at }) =>
            Math.floor((at * powerOfTwoFrom(going)) / lines.length),
          );
          return [own.map(({ place }) => place).sort(), distinct(parts)];
        });
        expect(spread, `${count} in groups of ${size}`).toEqual(
          advancing.map((going) => [range(1, going), going]),
        );
        const placesWith = (bye) =>
          lines.flatMap((line, at) => (line && !lines[at ^ 1] === bye ? line.place : []));
        expect(Math.max(...placesWith(true))).toBeLessThanOrEqual(Math.min(...placesWith(false)));
      }
    }
  }
});
