import { expect, test } from "vitest";
import { playerName, seatName } from "../../../clients/text/names.ts";

test("the terminal tells people from the bots, empty seats and deleted players that they are named like", () => {
  const seats = [
    { player: { name: "hard bot", program: true }, bot: null },
    { player: null, bot: "hard" },
    { player: { name: "an open seat" }, bot: null },
    { player: null, bot: null },
  ];
  expect(seats.map((_, seat) => seatName(seats, seat))).toEqual([
    "hard bot (nickname) (program)",
    "hard bot",
    "an open seat (nickname)",
    "an open seat",
  ]);
  expect(playerName({ name: "Deleted player" })).toBe("Deleted player (nickname)");
  expect(playerName({ name: "Deleted player", deleted: true })).toBe("Deleted player");
});
