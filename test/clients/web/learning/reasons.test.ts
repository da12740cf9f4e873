import { expect, test } from "vitest";
import { reasonWords } from "../../../../clients/web/learning/reason-words.ts";
import { reasonFor } from "../../../../clients/web/learning/reasons.ts";
import { blankMemory } from "../../../../engine/bots/memory.ts";
import { move } from "../../../engine/kit/notation.ts";
import { given } from "../../../engine/kit/table.ts";

function reason(position, chosen: string, memory = blankMemory(2)) {
  const table = given(position);
  const others = table.legalMoves.filter((other) => other !== chosen).map(move);
  expect(table.legalMoves).toContain(chosen);
  return reasonWords(reasonFor(table.state, memory, move(chosen), others));
}

test.each([
  ["7 8 9", 6, "draw", "It is the only move."],
  ["4 6", 10, "4 6", "It is the only move."],
  ["3 4 9", null, "9", "What is left goes out in one play on a total of 7."],
  ["6 W", 6, "6", "That leaves only a wild, which goes out on any total."],
  ["1 4 5 8 9 10", 10, "1 4 5", "That sheds 3 cards at once."],
  ["3 9 W", 6, "draw", "That saves a wild for later."],
  ["7 8 9 W", 6, "W", "The numbers that are left can match 3 of the 10 totals."],
  ["7 8 9 10", null, "10", "That sheds the highest card, and high cards fit the fewest totals."],
  [
    "7 8 9 10",
    null,
    "8",
    "It came out ahead when the hand was played on with guesses at the hidden cards.",
  ],
])("holding %s on %s, the reason for %s is: %s", (cards, total, chosen, words) => {
  expect(reason({ cards, total }, chosen)).toBe(words);
});

test("a reason may be what the next player couldn't match", () => {
  const drewOnEight = { total: 9, turns: 2, seats: ["", "829"] };
  expect(reason({ cards: "7 8 9 10" }, "8", drewOnEight)).toBe(
    "The next player drew on a total of 8 in their last turn.",
  );
});
