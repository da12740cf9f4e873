import fc from "fast-check";
import { rating } from "openskill";
import { expect, test } from "vitest";
import { NEWEST_FORMULA, ratingsAfter } from "../../../../api/features/ratings/formulas.ts";
import { inPoints, UNRATED } from "../../../../api/features/ratings/rating.ts";

const RUNS = { seed: 20_300_101, numRuns: 400 };

const anySeat = fc.record({
  mu: fc.double({ min: -10, max: 70, noNaN: true }),
  sigma: fc.double({ min: 0.7, max: UNRATED.sigma, noNaN: true }),
  // A resignation, or so many chips.
  score: fc.integer({ min: -1, max: 2 }),
  moved: fc.boolean(),
});

/** The first seat wins. */
const anyTable = fc
  .array(anySeat, { minLength: 2, maxLength: 4 })
  .map(([winner, ...others]) => [{ ...winner, score: 3 }, ...others]);

/** What the game adds to each seat's rating. */
async function gainsAt(table, formula = NEWEST_FORMULA) {
  const places = table.map(({ score, moved }, seat) => ({
    player: String(seat),
    place: 1 + table.filter((other) => other.score > score).length,
    ...(!moved && { neverMoved: true }),
  }));
  const after = await ratingsAfter({ formula, places }, async (seat) => ({
    ...UNRATED,
    mu: table[seat].mu,
    sigma: table[seat].sigma,
  }));
  return table.map(({ mu }, seat) => (after.get(String(seat))?.mu ?? mu) - mu);
}

const forAnyTable = (holds) =>
  fc.assert(
    fc.asyncProperty(anyTable, async (table) => holds(table, await gainsAt(table))),
    RUNS,
  );

test("last place always loses, alone or in a tie, whether or not anyone moved", () =>
  forAnyTable((table, gains) => {
    const lowest = Math.min(...table.map(({ score }) => score));
    return table.every(({ score }, seat) => score > lowest || gains[seat] < 0);
  }));

test("a winner never loses, and gains where someone whom they beat has moved", () =>
  forAnyTable(([, ...beaten], [gain]) =>
    beaten.some(({ moved }) => moved) ? gain > 0 : gain === 0,
  ));

test("nobody gains from a player who never moved: those who beat them fare as if they weren't there", () =>
  forAnyTable(async (table, gains) => {
    for (const [idle, { moved, score }] of table.entries()) {
      if (moved) continue;
      const without = await gainsAt(table.toSpliced(idle, 1));
      for (const [seat, other] of table.entries())
        if (other.score > score) expect(gains[seat]).toBe(without[seat - Number(seat > idle)]);
    }
    const beatNoMover = ({ score }) => !table.some((other) => other.score < score && other.moved);
    return table.every((own, seat) => !beatNoMover(own) || gains[seat] <= 0);
  }));

test("a newcomer who resigns with two strong players loses, where formula 1 had them gain", async () => {
  const strong = { mu: 45, sigma: 2, moved: true, score: -1 };
  const table = [{ ...strong, score: 3 }, strong, strong, { ...UNRATED, moved: true, score: -1 }];
  expect(inPoints((await gainsAt(table, 1))[3])).toBeGreaterThan(0);
  expect(inPoints((await gainsAt(table))[3])).toBeLessThan(0);
});

test("two who both moved are rated as under formula 1, from OpenSkill's own start", async () => {
  expect(UNRATED).toMatchObject(rating());
  const table = [3, 0].map((score) => ({ ...UNRATED, score, moved: true }));
  expect(await gainsAt(table)).toEqual(await gainsAt(table, 1));
});
