import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { checkFairness } from "../../../../clients/web/after/fairness.ts";
import { withShown } from "../../../../clients/web/game/feed/shown.ts";
import { commitmentOf, DEFAULT_RULES, redact, redactFor } from "../../../../engine/index.ts";
import { playOut } from "../../../engine/kit/random-games.ts";
import { started } from "../../../engine/kit/table.ts";

const SEED = "ab".repeat(32);

function recordOf({ seed = SEED, entropy = "mine", choiceSeed = 1 } = {}) {
  const rules = { ...DEFAULT_RULES, handsToWin: 1, handTurnLimit: 10 };
  const setup = { players: 2, bots: [], rules, seed, entropy: ["", entropy] };
  return { id: "game", seed, events: playOut({ setup, choiceSeed }).table.log };
}

/** What a browser keeps that saw the first deal, and later came back for the rest. */
function shownOf(events) {
  const seen = events.map((event) => redact(event, 1));
  return withShown(withShown(undefined, seen.slice(0, 5)), seen);
}

test("a game checks out for a substitute, and for the player who left", () => {
  const table = started({ seed: SEED, entropy: ["", "mine"], rules: { handsToWin: 2 } });
  const playOn = (hands) => {
    while (table.state.turn && table.hand.number <= hands) table.play(table.legalMoves[0]);
  };
  playOn(1);
  table.do({ type: "handOver", seat: 1, invited: "sub", bot: null, by: "player" }).join("sub");
  playOn(3);
  const outcomesFor = (playerId) => {
    const seen = table.log.map((event) => redactFor(table.state, event, playerId));
    const shown = withShown(withShown(undefined, seen.slice(0, -1)), seen);
    const evidence = { playerId, shown, entropy: "mine", commitment: commitmentOf(SEED) };
    return checkFairness(table.record, evidence).map(({ outcome }) => outcome);
  };
  expect(outcomesFor("p1")).toEqual(["passed", "passed", "passed", "passed"]);
  expect(outcomesFor("sub")).toEqual(["passed", "passed", "passed", "unknown"]);
});

function outcomes(record, change = {}) {
  const evidence = {
    playerId: "p1",
    shown: shownOf(record.events),
    commitment: commitmentOf(SEED),
    entropy: "mine",
    seatedBy: "joining",
    ...change,
  };
  return checkFairness(record, evidence)
    .map(({ outcome }) => outcome)
    .join(" ");
}

test("an honest record passes every check", () => {
  expect(outcomes(recordOf())).toBe("passed passed passed passed");
});

test("a sound record of other moves than were shown fails", () => {
  const events = recordOf({ choiceSeed: 99 }).events;
  expect(outcomes(recordOf(), { shown: shownOf(events) })).toBe("passed failed passed passed");
});

test("a sound record from another seed than was committed to fails", () => {
  expect(outcomes(recordOf({ seed: "cd".repeat(32) }))).toBe("passed passed failed passed");
});

test("a sound record without this browser's entropy fails", () => {
  expect(outcomes(recordOf({ entropy: "theirs" }))).toBe("passed passed passed failed");
});

test("a rematch may have been taken on another device, with other entropy", () => {
  const record = recordOf({ entropy: "phone" });
  expect(outcomes(record, { seatedBy: "rematch" })).toBe("passed passed passed unknown");
});

test("what this browser never saw is not counted as passed", () => {
  const unseen = { shown: undefined, commitment: undefined, entropy: undefined };
  expect(outcomes(recordOf(), unseen)).toBe("passed unknown unknown unknown");
});

test("a browser that didn't see the end doesn't vouch for it", () => {
  const record = recordOf();
  const shown = shownOf(record.events.slice(0, -1));
  expect(outcomes(record, { shown })).toBe("passed unknown passed passed");
});

test("a name that is erased later fails nothing", () => {
  const record = recordOf();
  const events = record.events.map((event) =>
    event.player ? { ...event, player: { ...event.player, name: "Deleted player" } } : event,
  );
  const shown = shownOf(record.events);
  expect(outcomes({ ...record, events }, { shown })).toBe("passed passed passed passed");
});

test("a feed that contradicts what was shown can't replace the digest", () => {
  const shown = shownOf(recordOf().events.slice(0, 6));
  const other = recordOf({ entropy: "other" }).events.map((event) => redact(event, 1));
  expect(withShown(shown, other)).toEqual(shown);
});

test("the digest stays as browsers have stored it", () => {
  const events = [
    { seq: 1, at: "then", type: "playerJoined", seat: 0, player: { id: "a", name: "Ada" } },
    { seq: 2, at: "then", type: "cardsPlayed", total: 10, cards: [4, 6], seat: 0, later: true },
  ];
  const text = `[{"type":"playerJoined","seat":0,"player":{"id":"a"}},{"type":"cardsPlayed","seat":0,"cards":[4,6],"total":10}]`;
  expect(withShown(undefined, events)).toEqual({ version: 2, digest: hash("sha256", text) });
});
