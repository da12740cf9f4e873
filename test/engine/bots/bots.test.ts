import { describe, expect, test } from "vitest";
import { recall } from "../../../engine/bots/memory.ts";
import { automaticMove, BOT_LEVELS, BOTS, evolve, replay, view } from "../../../engine/index.ts";
import { disguised, disguisedEvent } from "../kit/disguise.ts";
import { writtenMove } from "../kit/notation.ts";
import { forGames, scripts, some } from "../kit/random-games.ts";
import { type Given, given, started } from "../kit/table.ts";

function choice(level: keyof typeof BOTS, position: Given): string {
  return writtenMove(BOTS[level](view(given(position).state, 0)));
}

/** Short games, each with a hard bot, under any other house rules. */
const hardGames = scripts(["hard"])
  .filter(({ setup }) => Boolean(setup.bots?.length))
  .map(({ setup, choiceSeed }) => ({
    choiceSeed,
    setup: { ...setup, rules: { ...setup.rules, handsToWin: 1, handTurnLimit: 16 } },
  }));

test.each(BOT_LEVELS)("the %s bot goes out when it can", (level) => {
  expect(choice(level, { phase: "drawn", total: 9, cards: "2 3 4" })).toBe("2 3 4");
});

describe("the normal bot", () => {
  test.each<[string, Given, string]>([
    ["plays as many cards as it can", { total: 10, cards: "1 4 5 5 10" }, "1 4 5"],
    ["then the highest card", { total: 10, cards: "3 4 6 7 9" }, "3 7"],
    ["keeps a wild while it has a number to play", { total: 6, cards: "6 9 W" }, "6"],
    ["plays a wild before it draws", { total: 6, cards: "3 9 W" }, "W"],
  ])("%s", (_, position, move) => {
    expect(choice("normal", position)).toBe(move);
  });
});

describe("the hard bot", () => {
  test("counts cards: it sets no total that the last card out can match", () => {
    // It holds the only 2 and the only 5, so the rival's card is a 9.
    const rules = { deck: { 2: 1, 5: 1, 9: 4 }, handSize: 2 };
    const position: Given = { rules, cards: "2 5 9", others: ["9"], pile: "9 9" };
    expect(choice("normal", position)).toBe("9");
    expect(choice("hard", position)).not.toBe("9");
  });

  test("makes legal moves under any house rules, and hidden cards don't change them", () => {
    let compared = 0;
    forGames(
      20,
      ({ table, states }, randomInt) => {
        const turns = states.filter(({ turn, seats }) => turn && seats[turn.seat]?.bot);
        for (const state of some(turns, 4, randomInt)) {
          const twin = disguised(state, state.turn?.seat ?? null, randomInt);
          const command = automaticMove(state);
          expect(automaticMove(twin)).toEqual(command);
          expect(command && table.attempt(command, state).ok).toBe(true);
          compared++;
        }
      },
      hardGames,
    );
    expect(compared).toBeGreaterThan(50);
  });

  test("remembers only what a watcher sees, and a snapshot keeps it", () => {
    forGames(
      10,
      ({ table: { log } }) => {
        let state = replay(log.slice(0, 1));
        for (const event of log.slice(1)) {
          const twin = evolve(JSON.parse(JSON.stringify(state)), disguisedEvent(event, null));
          state = evolve(state, event);
          expect(state.memory).toBeDefined();
          expect(twin.memory).toEqual(state.memory);
        }
      },
      hardGames,
    );
  });

  test("remembers the total that a seat faced, its draw and its play", () => {
    const table = given({ bots: ["hard"], cards: "7 7", others: ["1 2"], pile: "9 10 3" });
    const { memory } = table.play("7", "draw", "10").state;
    expect(memory && recall(memory, 1)).toEqual([{ total: 7, drawn: 2, cards: [10] }]);
  });

  test("costs a game without one no memory", () => {
    expect(JSON.stringify(started({ bots: ["normal"] }).state)).not.toContain("memory");
  });
});
