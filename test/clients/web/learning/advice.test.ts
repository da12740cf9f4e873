import { expect, test } from "vitest";
import { extend } from "../../../../clients/viewer/timeline.ts";
import { choicesOf, hintIn } from "../../../../clients/web/learning/advice.ts";
import { marksAmong, markWords } from "../../../../clients/web/learning/marks.ts";
import { BOTS, legalMoves, redact, view } from "../../../../engine/index.ts";
import { writtenMove } from "../../../engine/kit/notation.ts";
import { started, type Table } from "../../../engine/kit/table.ts";

/** As the mat asks for it: from the seat's own feed, with stand-ins for the hidden cards. */
function hintAt({ log, turn: { seat } }: Table) {
  const feed = log.map((event) => redact(event, seat));
  return hintIn(extend([], feed, seat).at(-1).state, feed);
}

const YOU = { who: "you", name: "You" };

/** So few cards that the pile is reshuffled, and a draw is always a choice. */
const THIN = {
  handsToWin: 2,
  handTurnLimit: 30,
  drawRule: "anyTime",
  deck: { 3: 4, 5: 4, 7: 4, 9: 4, wild: 1 },
};

test.each([
  ["the default rules", { handsToWin: 2 }],
  ["a thin deck", THIN],
])(
  "under %s a hint is the move of hard with its memory, and the replay marks none that was taken",
  (_, rules) => {
    // A game keeps a memory of its own only where a hard bot sits.
    const table = started({ bots: ["hard"], rules }).settle();
    let choices = 0;
    while (table.state.turn) {
      const { move } = hintAt(table);
      expect(writtenMove(move)).toBe(
        writtenMove(BOTS.hard(view(table.state, 0), table.state.memory)),
      );
      if (table.legalMoves.length > 1) choices++;
      table.do({ type: "move", seat: 0, move }).settle();
    }
    expect(choices).toBeGreaterThan(1);
    expect([...choicesOf(table.log, "p0")].map(({ advice }) => advice)).toEqual(
      Array(choices).fill(null),
    );
  },
);

test("the replay finds just those of a player's moves that differ from the hint at the time", () => {
  const table = started({ rules: THIN });
  const differing = [];
  while (table.state.turn) {
    const { seat } = table.turn;
    const move = legalMoves(table.state, seat).at(-1);
    const hinted = seat === 1 ? hintAt(table).move : move;
    if (writtenMove(hinted) !== writtenMove(move))
      differing.push([table.state.version, move, hinted]);
    table.do({ type: "move", seat, move });
  }
  expect(table.log.map(({ type }) => type)).toContain("pileReshuffled");
  expect(differing.length).toBeGreaterThan(0);
  const marks = [...choicesOf(table.log, "p1")].filter(({ advice }) => advice);
  expect(marks.map(({ version, made, advice }) => [version, made, advice.move])).toEqual(differing);
});

test("a move that a timeout made is not told as the player's", () => {
  const table = started();
  const { seat } = table.turn;
  table.timeOut().settle();
  const [choice] = choicesOf(table.log, `p${seat}`);
  const advice = { move: { type: "draw" }, reason: { kind: "search" } };
  expect(markWords(choice, advice, YOU).join("")).toMatch(/^You ran out of time, so a bot played/);
});

test("of many differences, five are marked, and drawing in place of going out is one", () => {
  const table = started({ rules: { drawRule: "anyTime" } });
  const goesOut = (move: string) => move === table.cardsAt(table.turn.seat);
  while (!table.legalMoves.some(goesOut))
    table.play(writtenMove(BOTS.normal(view(table.state, table.turn.seat))));
  const [{ version }, { seat }] = [table.state, table.turn];
  for (let moves = 0; moves < 40; moves++) table.play(table.legalMoves.at(-1));
  const choices = [...choicesOf(table.log, `p${seat}`)];
  expect(choices.filter(({ advice }) => advice).length).toBeGreaterThan(10);
  expect(marksAmong(choices)).toHaveLength(5);
  expect(marksAmong(choices).map((mark) => mark.version)).toContain(version);
});

test("a move that autoplay made is not told as the player's", () => {
  const table = started().autoplay(0, { matches: true }).autoplay(1, { matches: true });
  const byHand = new Set();
  while (table.settle().state.turn) {
    byHand.add(table.state.version);
    table.play(writtenMove(BOTS.normal(view(table.state, table.turn.seat))));
  }
  const choices = [...choicesOf(table.log, "p0")];
  expect(choices.map(({ by }) => by)).toEqual(
    choices.map(({ version }) => (byHand.has(version) ? "player" : "autoplay")),
  );
  const automatic = choices.find(({ by, advice }) => by === "autoplay" && advice);
  expect(markWords(automatic, automatic.advice, YOU).join("")).toMatch(
    /^You had autoplay on, which played/,
  );
});

test("a bot that takes over a seat makes no choice of its former player's", () => {
  const table = started();
  const { seat } = table.turn;
  table.do({ type: "handOver", seat, invited: null, bot: "easy", by: "player" }).settle();
  expect(table.log.at(-1)).toMatchObject({ type: "cardsPlayed", seat });
  expect([...choicesOf(table.log, `p${seat}`)]).toEqual([]);
});
