import { expect, test } from "vitest";
import { whyCancelled } from "../../../clients/viewer/cancellation.ts";

const TAKEN = { player: { name: "Ada" }, bot: null };
const OPEN = { player: null, bot: null };
const EARLY = {
  createdAt: "2030-01-01",
  updatedAt: "2030-01-02",
  waitSeconds: 604_800,
  seats: [TAKEN, OPEN],
};
const LATE = { ...EARLY, updatedAt: "2030-01-09" };

test.each([
  ["a host who leaves", EARLY, undefined, null],
  [
    "a week that ran out",
    { ...LATE, revision: 0 },
    undefined,
    "Its seats weren't filled within a week.",
  ],
  [
    "a shorter wait that ran out",
    { ...EARLY, waitSeconds: 600, revision: 0 },
    undefined,
    "Its seats weren't filled within 10 minutes.",
  ],
  [
    "a week that may have been extended",
    { ...LATE, revision: 1 },
    undefined,
    "It was still short of players when it was closed.",
  ],
  ["a host who calls off an extended week", { ...LATE, revision: 1 }, "host", null],
  [
    "the operator, in a list",
    { ...EARLY, cancelReason: "operator" },
    undefined,
    "Whoever runs this server called it off.",
  ],
  ["an organized table", { ...EARLY, organizer: {} }, undefined, "Its organizer called it off."],
  [
    "a dealt game in a list",
    { ...EARLY, seats: [TAKEN, TAKEN] },
    undefined,
    "It was called off after it began.",
  ],
  [
    "a stalled game",
    { ...EARLY, seats: [TAKEN, TAKEN] },
    "stalled",
    "It was called off because a player held it up.",
  ],
])("the cause of a cancellation: %s", (_, game, reason, words) => {
  expect(whyCancelled(game, reason)).toBe(words);
});
