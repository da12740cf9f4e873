import { describe, expect, test } from "vitest";
import { automaticMove, redact, verify, view } from "../../engine/index.ts";
import { writtenMove } from "./kit/notation.ts";
import { forGames } from "./kit/random-games.ts";
import { given, started, Table } from "./kit/table.ts";

const MATCHES = { matches: true };
const KEEP = { matches: true, keepWilds: true };
const leadsOf = (table) => view(table.state, 0).you.autoplay.leads;

describe("with matches on", () => {
  test.each([
    ["match", 10, "1 2 3 4 6 10", MATCHES, {}, "1 2 3 4 by matches"],
    ["match", 10, "3 4 6 7 W", MATCHES, {}, "3 7 by matches"],
    ["match", 10, "10 9", MATCHES, { drawRule: "anyTime" }, "10 by matches"],
    ["match", 10, "9", MATCHES, {}, "draw by matches"],
    ["match", 10, "9", { ...MATCHES, forced: true }, {}, "draw by forced"],
    ["match", 10, "9 W", MATCHES, {}, "W by matches"],
    ["match", 10, "9 W", KEEP, {}, "draw by keepWilds"],
    ["match", 10, "9 W", KEEP, { drawRule: "noMatch" }, "W by matches"],
    ["match", 10, "W", KEEP, {}, "W by matches"],
    ["match", 10, "9 W", { keepWilds: true }, {}, null],
    ["drawn", 3, "3 9 W", { ...MATCHES, leads: [9] }, {}, "3 by matches"],
    ["drawn", 3, "4 9 W", MATCHES, {}, null],
    ["drawn", 3, "4 9", { ...MATCHES, leads: [4, 9] }, {}, "4 by leads"],
    ["open", null, "4 9", MATCHES, {}, null],
    ["open", null, "4 4", MATCHES, {}, "4 by matches"],
    ["open", null, "4 9", { ...MATCHES, leads: [9] }, {}, "9 by leads"],
  ])(
    "in phase %s on %s, holding %s, %j under %j plays %s",
    (phase, total, cards, settings, rules, wanted) => {
      const next = automaticMove(given({ phase, total, cards, rules }).autoplay(0, settings).state);
      expect(next && `${writtenMove(next.move)} by ${next.autoplay}`).toBe(wanted);
    },
  );

  test("a game never waits for that seat in phase match", () => {
    let positions = 0;
    forGames(15, ({ states }) => {
      for (const state of states) {
        if (state.turn?.phase !== "match") continue;
        if (!view(state, state.turn.seat).you.autoplay.matches) continue;
        positions++;
        expect(automaticMove(state)).not.toBeNull();
      }
    });
    expect(positions).toBeGreaterThan(0);
  });

  test("its plays don't end a run of timeouts", () => {
    const table = given({ cards: "5 5 5 9", others: ["9 9 9"] })
      .timeOut()
      .settle()
      .play("9");
    table.autoplay(0, MATCHES).settle();
    expect(table.log.some(({ autoplay }) => autoplay === "matches")).toBe(true);
    expect(table.state.seats[0].timeouts).toBe(1);
  });
});

describe("leads", () => {
  const leading = (leads, position = {}) =>
    given({ cards: "4 9 9 10", others: ["1 1 9"], ...position }).autoplay(0, { ...MATCHES, leads });

  test("each is used once, though another copy is held", () => {
    const table = leading([9, 4]).settle();
    expect([table.stationAt(0), leadsOf(table)]).toEqual([["9"], [4]]);
  });

  test("one goes when its card is played in a match", () => {
    expect(leadsOf(leading([4, 10], { total: 4 }).settle())).toEqual([10]);
  });

  test("the rest lapse with the hand", () => {
    const table = leading([9, 4, 10], { others: ["9"] })
      .settle()
      .play("9");
    expect([table.hand.number, leadsOf(table)]).toEqual([2, []]);
  });

  test.each([[[7]], [[4, 4]], [[9, 9, 9]]])("%j is refused as not held", (leads) => {
    const command = { type: "setAutoplay", seat: 0, matches: true, leads };
    expect(given({ cards: "4 9 9" }).refusal(command)).toBe("cards_not_held");
  });
});

test("others see that autoplay is on, and nothing of which kind", () => {
  const [forced, matches] = [true, KEEP].map((settings) => started().autoplay(0, settings));
  for (const viewer of [1, null]) {
    expect(redact(matches.last[0], viewer)).toEqual(redact(forced.last[0], viewer));
    expect(view(matches.state, viewer)).toEqual(view(forced.state, viewer));
  }
  expect(redact(matches.last[0], 0).settings).toEqual({ ...KEEP, forced: false, leads: [] });
});

test("a player's own default is on before the first move", () => {
  const player = { id: "p1", name: "p1" };
  const table = new Table().do({ type: "join", player, entropy: "", autoplay: KEEP });
  expect(table.happened).toEqual(["playerJoined", "handDealt", "deckCut", "autoplaySet"]);
  expect(view(table.state, 1).you.autoplay).toMatchObject(KEEP);
});

test("a record that names the wrong setting for a play doesn't verify", () => {
  const table = started({ rules: { handsToWin: 1 } })
    .autoplay(0, MATCHES)
    .autoplay(1, MATCHES);
  while (table.settle().state.turn) table.play(table.legalMoves[0]);
  expect(verify(table.record).ok).toBe(true);
  const play = table.log.find(({ autoplay }) => autoplay === "matches");
  play.autoplay = "leads";
  expect(verify(table.record)).toMatchObject({ ok: false, seq: play.seq });
});
