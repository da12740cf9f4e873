import { expect, test } from "vitest";
import { seatsThatNeverMoved } from "../../../api/features/games/log/never-moved.ts";
import { extend, hasMoved, takenOverAt } from "../../../clients/viewer/timeline.ts";
import { evolve, redact } from "../../../engine/index.ts";
import { forGames } from "../../engine/kit/random-games.ts";

test("from the feed alone, a player counts their missed turns as the server does", () => {
  let missed = 0;
  forGames(60, ({ table }) => {
    const feed = table.log.map((event) => redact(event, 0));
    let state = null;
    const served = table.log.map((event) => {
      state = evolve(state, event);
      return state.seats[0].timeouts;
    });
    expect(extend([], feed, 0).map((moment) => moment.state.seats[0].timeouts)).toEqual(served);
    missed += Math.max(...served);
  });
  expect(missed).toBeGreaterThan(0);
});

test("from the feed alone, a player tells who has moved as the server does", async () => {
  const openings = [];
  forGames(60, ({ table }) => void openings.push(table.log.slice(0, 30)));
  const verdicts = new Set();
  for (const log of openings) {
    const whole = extend(
      [],
      log.map((event) => redact(event, 0)),
      0,
    );
    for (const [index, { state }] of whole.entries()) {
      const timeline = whole.slice(0, index + 1);
      for (const seat of state.seats.keys()) {
        const own = log.slice(takenOverAt(timeline, seat), index + 1);
        const moved = (await seatsThatNeverMoved([own], [seat])).size === 0;
        expect(hasMoved(timeline, seat)).toBe(moved);
        verdicts.add(moved);
      }
    }
  }
  expect(verdicts.size).toBe(2);
});
