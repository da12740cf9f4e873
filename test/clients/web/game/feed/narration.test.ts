import { expect, test } from "vitest";
import { narrate } from "../../../../../clients/web/game/feed/narration.ts";

test.each([
  [true, "Ben ran out of time. A bot matched the 7."],
  [false, "Ben matched the 7."],
])("where the turn's timing out is %s, the caption says %j", (timedOut, text) => {
  const event = { type: "cardsPlayed", seat: 1, cards: [7], total: 7 };
  const before = { state: { turn: { timedOut }, hand: { total: 7 } } };
  const words = narrate({ event }, before)(() => ({ who: "other", name: "Ben" }));
  expect([words].flat().join("")).toBe(text);
});

test.each([
  ["you", "other", "You took over from Ada."],
  ["other", "you", "Ben took over from you."],
  ["other", "other", "Ben took over from Ada."],
])("a seat that %s took from %s is told as %j", (now, then, text) => {
  const moment = { event: { type: "seatTakenOver", seat: 0, by: "player" } };
  const cast = (at) => (at === moment ? { who: now, name: "Ben" } : { who: then, name: "Ada" });
  expect(narrate(moment, {})(cast)).toBe(text);
});
