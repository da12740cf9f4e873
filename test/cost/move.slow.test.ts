import { expect, test } from "vitest";
import { SNAPSHOT_EVERY } from "../../api/features/games/log/snapshot.ts";
import { dollarsFor } from "./kit/prices.ts";
import { average, playGames, total } from "./kit/workload.ts";

const played = { cold: await playGames(2, "cold"), warm: await playGames(1, "warm") };

test.each(["cold", "warm"])(
  "in a %s process every move makes four calls in two round trips, however long the game",
  (warmth) => {
    const { moves } = played[warmth];
    expect(moves.length).toBeGreaterThan(3 * SNAPSHOT_EVERY);
    const shapes = new Set(moves.map(({ calls, roundTrips }) => `${calls} in ${roundTrips}`));
    expect([...shapes]).toEqual(["4 in 2"]);
  },
);

test("a move reads a unit for the other player's name, and beside it 4 or fewer in a cold process and 2 in a warm one", () => {
  expect(average(played.cold.moves, "reads") - 1).toBeLessThanOrEqual(4);
  expect(average(played.warm.moves, "reads") - 1).toBeLessThanOrEqual(2);
});

test("a move writes 1.2 units or fewer on average, and nothing to an index", () => {
  expect(average(played.cold.moves, "writes")).toBeLessThanOrEqual(1.2);
  expect(average(played.cold.moves, "indexWrites")).toBe(0);
});

test("the units counted for a cold move are those that the stand-in reports", () => {
  const { moves } = played.cold;
  const counted = average(moves, ({ reads, writes }) => reads + writes);
  expect(counted).toBeCloseTo(average(moves, "reportedUnits"), 1);
});

test("a million moves cost $6.20 or less, with a webhook each and nothing cached or batched", () => {
  const { all, moves } = played.cold;
  expect(average(all, "webhooks") * all.length).toBeGreaterThan(moves.length / 2);
  expect((dollarsFor(all) / moves.length) * 1e6).toBeLessThanOrEqual(6.2);
});

test("a turn's delivery is written once and its row once, and neither needs the queue", () => {
  const { all } = played.cold;
  const aTurn = (figure) => total(all, figure) / total(all, "webhooks");
  const unitsOf = (wanted: string) => (made) =>
    total(made.charges, ({ call, units }) => (call === wanted ? units : 0));
  expect(aTurn(unitsOf("Put delivery"))).toBeLessThan(1.1);
  // One for the table, and two for moving in the index.
  expect(aTurn(unitsOf("Put row"))).toBeLessThan(3.5);
  expect(aTurn("messages")).toBeLessThan(0.1);
});

test("a million finished games with matches on cost $400 or less", async () => {
  const { all, games } = await playGames(3, "cold", { matches: true });
  expect(
    total(
      all,
      ({ charges }) =>
        charges.filter(({ call, figure }) => call === "Put result" && figure === "writes").length,
    ),
  ).toBe(2 * games);
  expect((dollarsFor(all) / games) * 1e6).toBeLessThanOrEqual(400);
}, 120_000);
