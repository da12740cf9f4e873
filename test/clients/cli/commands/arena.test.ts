import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { outsideEntrant } from "../../../../engine/arena/entrants.ts";
import { playArenaGame } from "../../../../engine/arena/play.ts";
import { BOTS, DEFAULT_RULES } from "../../../../engine/index.ts";
import { scratchFolder } from "../../../kit/cleanup.ts";
import { CLI } from "../../../kit/server.ts";
import { launch } from "../kit.ts";

async function arena(source, ...args) {
  const folder = await scratchFolder();
  await writeFile(join(folder, "mine.mjs"), source);
  return launch(process.execPath, [CLI, "arena", "--hands", "1", ...args], {}, folder).ended;
}

test("a module plays built-in bots, with the same result for the same seed", async () => {
  const greedy =
    "export default async ({ you }) => you.legalMoves.toSorted((a, b) => b.cards?.length - a.cards?.length)[0];";
  const run = async (seed) =>
    JSON.parse(
      (
        await arena(
          greedy,
          "--bots",
          "mine.mjs,easy,normal",
          "--games",
          "30",
          "--seed",
          seed,
          "--json",
        )
      ).stdout,
    );
  const [first, again, other] = await Promise.all(["a", "a", "b"].map(run));
  expect(again).toEqual(first);
  expect(other.bots).not.toEqual(first.bots);
  expect(first.bots.reduce((sum, { wins }) => sum + wins, 0)).toBe(30);
  for (const { wins, forfeits, interval } of first.bots)
    expect([forfeits, interval[0] <= wins / 30, interval[1] >= wins / 30]).toEqual([0, true, true]);
});

test.each([
  [
    'export default () => {\n  throw new Error("Oops\\u001b[2J");\n};',
    /It threw Error: Oops.\[2J, at .*mine\.mjs:2/,
  ],
  ['export default () => ({ type: "play", cards: [99] });', /is illegal\. You don't hold 99/],
  ["export default () => 7;", /Its answer is no move/],
])("a bot that can't move loses each game, and is told where: %s", async (source, reason) => {
  const { code, stdout, stderr } = await arena(
    source,
    "--bots",
    "./mine.mjs,normal",
    "--games",
    "4",
  );
  expect([code, stderr.includes("\u001b")]).toEqual([0, false]);
  expect(stderr).toMatch(/mine\.mjs lost game 1 in seat 1 after event \d+, holding/);
  expect(stderr).toMatch(reason);
  expect(stdout).toMatch(/normal +4 \(100\.0%\) +51\.0% to 100\.0% +0/);
});

test.each([
  [["--bots", "hard"], 2, "two to four"],
  [["--bots", "hard,missing.js"], 1, "nor a module that loads"],
  [["--bots", "hard,mine.mjs"], 1, "must be a function"],
])("%j is refused", async (args, code, cause) => {
  expect(await arena("export const bot = 1;", ...args)).toMatchObject({
    code,
    stderr: expect.stringContaining(cause),
  });
});

test("seats rotate, and a bot gets only its own cards, in copies that it can't spoil the game with", async () => {
  const seats = [];
  const spy = outsideEntrant((game, events) => {
    const { seat, cards } = game.you;
    seats.push(seat);
    expect(JSON.stringify([game, events])).not.toMatch(/"pile"|"hands"|"seed"/);
    expect(
      events.filter((event) => event.type === "cardsDrawn" && event.seat !== seat && event.cards),
    ).toEqual([]);
    expect(events.map(({ seq }) => seq)).toEqual(
      Array.from({ length: game.version }, (_, index) => index + 1),
    );
    const move = structuredClone(BOTS.normal(game));
    cards.length = 0;
    game.rules.handsToWin = 0;
    events.length = 0;
    return move;
  });
  const plain = outsideEntrant((game) => BOTS.normal(game));
  const rules = { ...DEFAULT_RULES, handsToWin: 1 };
  for (const number of [0, 1, 2]) {
    const result = await playArenaGame([spy, plain, plain], rules, "test", number);
    expect(result).toEqual(await playArenaGame([plain, plain, plain], rules, "test", number));
  }
  expect([...new Set(seats)]).toEqual([0, 2, 1]);
});
