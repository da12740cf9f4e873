import { expect, test } from "vitest";
import { extend, lastTurnOf, takenOverAt } from "../../../clients/viewer/timeline.ts";
import { narrate } from "../../../clients/web/game/feed/narration.ts";
import { openingVersion } from "../../../clients/web/game/feed/pace.ts";
import { evolve, redact, redactFor, seatOf, view } from "../../../engine/index.ts";
import { forGames, withSubstitutes } from "../../engine/kit/random-games.ts";

function feedOf(table, viewer) {
  return table.log.map((event) => redact(event, viewer));
}

test("from the feed alone, the mat shows each version just as the server would", () => {
  forGames(40, ({ table }, randomInt) => {
    const viewer = [null, 0, 1][randomInt(3)];
    const timeline = extend([], feedOf(table, viewer), viewer);
    let state = null;
    const served = table.log.map((event) => {
      state = evolve(state, event);
      return JSON.stringify(view(state, viewer));
    });
    expect(timeline.map((moment) => JSON.stringify(view(moment.state, viewer)))).toEqual(served);
  });
});

test("where seats change hands, so it does for the one who has a seat at the end, and the one who left", () => {
  let substitutes = 0;
  const check = ({ table: { log, state: end } }) => {
    for (const id of ["p0", ...end.seats.flatMap(({ player }) => player?.id ?? [])]) {
      const viewer = seatOf(end, id);
      const timeline = extend(
        [],
        log.map((event) => redactFor(end, event, id)),
        viewer,
      );
      const from = takenOverAt(timeline, viewer);
      substitutes += Number(from > 0);
      let state = null;
      for (const event of log) {
        state = evolve(state, event);
        if (event.seq < from || event.seq % 7 > 0) continue;
        expect(view(timeline[event.seq - 1].state, viewer)).toEqual(view(state, viewer));
      }
    }
  };
  forGames(15, check, withSubstitutes());
  expect(substitutes).toBeGreaterThan(0);
});

test("events that come twice, or ahead of a gap, are left out", () => {
  forGames(3, ({ table }) => {
    const feed = feedOf(table, 0);
    const start = extend([], feed.slice(0, 3), 0);
    expect(extend(start, feed.slice(0, 3), 0)).toBe(start);
    expect(extend(start, feed.slice(4), 0)).toBe(start);
    expect(extend(start, feed, 0).map(({ event }) => event)).toEqual(feed);
  });
});

test("an event of an unknown type is passed over in silence", () => {
  forGames(1, ({ table }) => {
    const feed = feedOf(table, 0).slice(0, 2);
    const [, before, after] = extend([], [...feed, { seq: 3, type: "chatted", at: "" }], 0);
    expect(after.state).toEqual({ ...before.state, version: 3 });
    expect(narrate(after, before)).toBeNull();
  });
});

test("a play that the server made for you is not your last turn", () => {
  let madeForYou = 0;
  forGames(30, ({ table }) => {
    const timeline = extend([], feedOf(table, 0), 0);
    for (const { type, seat, forced, seq } of table.log) {
      if (type !== "cardsPlayed" || seat !== 0) continue;
      if (!forced && !timeline[seq - 2].state.turn.timedOut) continue;
      madeForYou++;
      expect(lastTurnOf(timeline.slice(0, seq), 0)).toBeLessThan(seq);
    }
  });
  expect(madeForYou).toBeGreaterThan(0);
});

test("a first visit starts before the deal, a second where the first left off", () => {
  forGames(3, ({ table }) => {
    const cut = table.log.find(({ type }) => type === "deckCut").seq;
    const timeline = extend([], feedOf(table, 0).slice(0, cut), 0);
    expect(timeline[openingVersion(timeline, 0)].event.type).toBe("handDealt");
    expect(openingVersion(timeline, 0, cut)).toBe(cut);
    expect(openingVersion(timeline, null)).toBe(cut);
  });
});
