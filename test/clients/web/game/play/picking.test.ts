import { expect, test } from "vitest";
import {
  completing,
  drawOffer,
  playOffer,
  toggle,
} from "../../../../../clients/web/game/play/picking.ts";
import { cards } from "../../../../engine/kit/notation.ts";

function position(phase, total, held) {
  return { phase, total, cards: cards(held), drawRule: "noNumberMatch" };
}

test.each([
  ["match", 10, "1 4 5 5 9 W", [], [0, 1, 2, 3, 4, 5]],
  ["match", 10, "1 4 5 5 9 W", [0], [1, 2, 3, 4]],
  ["match", 10, "1 4 5 5 9 W", [0, 1], [2, 3]],
  ["match", 10, "1 4 5 5 9 W", [2, 3], []],
  ["match", 10, "3 5 8", [], []],
  ["drawn", 10, "2 6 8 9", [], [0, 2]],
  ["open", null, "3 7 W", [], []],
])(
  "in %s at %s, holding %s with places %j picked, %j are marked",
  (phase, total, held, picks, marked) => {
    expect(completing(position(phase, total, held), picks)).toEqual(marked);
  },
);

test("a card that is played alone takes the place of those picked", () => {
  expect(toggle(position("open", null, "3 7"), [0], 1)).toEqual([1]);
  expect(toggle(position("match", 9, "3 6 W"), [0, 1], 2)).toEqual([2]);
  expect(toggle(position("match", 9, "3 6 W"), [2], 0)).toEqual([0]);
  expect(toggle(position("drawn", 9, "3 6 8"), [0], 2)).toEqual([2]);
  expect(toggle(position("drawn", 9, "3 6 8"), [0], 1)).toEqual([0, 1]);
  expect(toggle(position("drawn", 9, "2 3 6"), [0], 1)).toEqual([1]);
  expect(toggle(position("drawn", 9, "2 3 4"), [0], 1)).toEqual([0, 1]);
});

test.each([
  ["match", 6, "2 4 9", "2 4", "Match with 2 + 4", true],
  ["match", 6, "2 4 9", "2", "4 short", false],
  ["match", 6, "2 4 9", "9", "3 too many", false],
  ["match", 6, "7 9", "", "Nothing makes 6", false],
  ["match", 6, "7 W", "W", "Use your wild", true],
  ["drawn", 6, "7 9", "9", "Set the total to 9", true],
  ["open", null, "7 9", "", "Pick a card", false],
])(
  "in %s at %s, holding %s and picking %j, Play says %j",
  (phase, total, held, picked, note, allowed) => {
    const offer = playOffer(position(phase, total, held), cards(picked));
    expect([offer.note, offer.refusal === null]).toEqual([note, allowed]);
  },
);

test.each([
  ["match", 6, "7 W", "Take 2 from the pile", true],
  ["match", 6, "2 4", "You can match", false],
  ["drawn", 6, "7 9", "Already drawn", false],
  ["open", null, "7 9", "You must open", false],
])("in %s at %s, holding %s, Draw says %j", (phase, total, held, note, allowed) => {
  const offer = drawOffer(position(phase, total, held), 2);
  expect([offer.note, offer.refusal === null]).toEqual([note, allowed]);
});
