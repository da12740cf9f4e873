import { expect, test } from "vitest";
import { playGames } from "../../bench/bot-games.ts";

test("the normal bot beats the easy bot in about three games of four", async () => {
  const { wins } = await playGames({ challenger: "normal", rivals: ["easy"] }, 300, "test");
  expect(wins / 300).toBeGreaterThan(0.68);
  expect(wins / 300).toBeLessThan(0.82);
});

test("the hard bot wins at least seven games of ten against the normal bot", async () => {
  const { wins } = await playGames({ challenger: "hard", rivals: ["normal"] }, 30, "test");
  expect(wins / 30).toBeGreaterThanOrEqual(0.7);
});
