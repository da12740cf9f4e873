import fc from "fast-check";
import { expect, test } from "vitest";
import { BOT_LEVELS, honestName, seatNames } from "../../engine/index.ts";
import { passesForLabel } from "../../engine/seat-names.ts";

function table(...sitters) {
  return sitters.map((sitter) =>
    sitter === null || BOT_LEVELS.includes(sitter)
      ? { player: null, bot: sitter }
      : { player: { name: sitter }, bot: null },
  );
}

test.each([
  ["different names stay as they are", "Ann|Bo|easy|hard", "Ann|Bo|easy bot|hard bot"],
  ["equal names get their seat's number", "Kim|Bo|Kim", "Kim #1|Bo|Kim #3"],
  ["so do bots of one level", "Ann|easy|easy", "Ann|easy bot #2|easy bot #3"],
  ["a player named like a bot is marked", "Easy Bot|easy", "Easy Bot (nickname)|easy bot"],
  ["so is a player called You", "Ann|you", "Ann|you (nickname)"],
  ["a name can't copy another's number", "Kim|Kim|Kim #2", "Kim #1|Kim #2|Kim #2 #3"],
])("%s", (_, sitters, labels) => {
  expect(seatNames(table(...sitters.split("|")))).toEqual(labels.split("|"));
});

test.each([
  ["case", "Straße", "STRASSE"],
  ["normalization", "Zo\u00eb", "Zoe\u0308"],
  ["width", "Kim", "Ｋｉｍ"],
  ["an invisible character", "Kim", "K\u200bim\u2060"],
  ["a character that is drawn blank", "Kim", "Kim\u{13441}\ufffc\ufff9"],
  ["spacing", "Kim Li", "Kim \u00a0Li"],
])("names that differ only in %s count as equal", (_, one, other) => {
  expect(seatNames(table(one, other))).toEqual([`${one} #1`, `${other} #2`]);
});

test.each([
  ...["You", "ＹＯＵ", "Y\u200bou", "You #2", "hard bot", "the hard\u3164bot", "Pip the bot"],
  ...["Y\u043eu", "Pip the b\u03bft", "You\u{13441}"],
  ...["Open seat", "an open seat", "Invited", "An invited player", "Deleted player", "\u2800"],
])("a person called %s can't be taken for that, whoever else is there", (name) => {
  expect(seatNames(table(name, null))).toEqual([`${name} (nickname)`, null]);
});

test.each(["Young", "Abbot", "Richard Bot", "🂡", "You 李", "Вера"])("%s needs no mark", (name) => {
  expect(honestName({ name })).toBe(name);
});

test("only a player who is deleted has the plain label", () => {
  const seats = [{ player: { name: "Deleted player", deleted: true } }, ...table("Deleted player")];
  expect(seatNames(seats)).toEqual(["Deleted player", "Deleted player (nickname)"]);
});

test("an empty seat has no name", () => {
  expect(seatNames(table("Ann", null, null))).toEqual(["Ann", null, null]);
});

test("no two seats ever share a label", () => {
  const sitter = fc.constantFrom("Kim", "kim", "Kim #1", "Kim #2", "Kim #2 #3", "easy", "easy bot");
  const distinct = fc.property(fc.array(sitter, { minLength: 2, maxLength: 4 }), (sitters) => {
    const labels = seatNames(table(...sitters)).map((label) => label.toLowerCase());
    expect(new Set(labels).size).toBe(sitters.length);
  });
  fc.assert(distinct, { seed: 1, numRuns: 500 });
});

test("a name passes for a label in the reader's language, however it is written", () => {
  const passes = (name) => passesForLabel(name, ["Tú", "Asiento libre"]);
  expect(["tu", "TÚ!", "asiento-libre", "You"].filter((name) => !passes(name))).toEqual([]);
  expect(["Tula", "42"].filter(passes)).toEqual([]);
});
