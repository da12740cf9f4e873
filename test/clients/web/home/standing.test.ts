import { expect, test } from "vitest";
import {
  needsProgress,
  ownNews,
  whoIsMissing,
  whoseTurn,
} from "../../../../clients/web/home/standing.ts";

const PERSON = { player: { id: "p" } };
const BOT = { bot: "easy" };

function row(seats, fields = {}) {
  return {
    status: "playing",
    vacations: false,
    seats: seats.map((one, seat) => ({ seat, ...one })),
    ...fields,
  };
}

const NAMING = { seat: String, player: (id) => (id === "unknown" ? null : id) };

function words(shown) {
  return [shown]
    .flat()
    .map((part) =>
      typeof part === "string" ? part : words(Array.isArray(part) ? part : part.props.children),
    )
    .join("");
}

test.each([
  [{ resigned: true, resignReason: "timeout", missedTurns: 3 }, "You ran out of time"],
  [{ resigned: true, resignReason: "resigned", missedTurns: 1 }, "You resigned"],
  [{ missedTurns: 1 }, "You missed a turn"],
  [{ missedTurns: 2 }, "You missed 2 turns"],
  [{ missedTurns: 0 }, null],
])("a player's own seat of %j is told as %j", (own, news) => {
  expect(ownNews(row([own, PERSON]), 0)).toBe(news);
});

test("a row needs its game only where several could be awaited, or one could be away", () => {
  const alone = row([PERSON, BOT, PERSON, { ...PERSON, resigned: true }]);
  expect([needsProgress(alone, 0), words(whoseTurn(alone, 0, NAMING))]).toEqual([
    false,
    "Waiting for 2",
  ]);
  expect(needsProgress({ ...alone, vacations: true }, 0)).toBe(true);
  expect(needsProgress(alone, null)).toBe(true);
  expect(needsProgress(row([PERSON, PERSON, PERSON], { yourTurn: true }), 0)).toBe(false);
});

test("a row names whom its game waits for, and their vacation while it lasts", () => {
  const game = row([PERSON, PERSON, PERSON]);
  const progress = (awayUntil) => ({ turn: { seat: 2 }, seats: [{}, {}, { awayUntil }] });
  expect(words(whoseTurn(game, 0, NAMING))).toBe("Their turn");
  expect(words(whoseTurn(game, 0, NAMING, progress("2001-03-05T12:00:00Z")))).toBe("Waiting for 2");
  expect(words(whoseTurn(game, null, NAMING, progress("2999-03-05T12:00:00Z")))).toMatch(
    /^Waiting for 2, on vacation until \d Mar$/,
  );
});

test("a waiting table says who declined and who has yet to answer", () => {
  expect(words(whoIsMissing(row([{ invited: "Ben" }, { invited: "Cy" }]), NAMING))).toBe(
    "Waiting for Ben and Cy",
  );
  expect(words(whoIsMissing(row([PERSON, { declined: "Ben" }]), NAMING))).toBe(
    "Ben declined · 1 seat of 2 open",
  );
  expect(words(whoIsMissing(row([{ declined: "unknown" }, { invited: "unknown" }]), NAMING))).toBe(
    "A player declined · Waiting for a player · 1 seat of 2 open, 1 invited",
  );
});
