import { describe, expect, test } from "vitest";
import { automaticMove, deadlineOf, redact } from "../../engine/index.ts";
import { given, START, started, Table } from "./kit/table.ts";

describe("resigning", () => {
  const threeSeats = () => given({ cards: "5 5 9", others: ["5 6 7", "5 8"], pile: "1 2 3 4" });

  test("the seat is skipped, its cards lie aside and its station stays", () => {
    const table = threeSeats().play("5", "5").resign(1);
    expect(table.turn).toMatchObject({ number: 3, seat: 2 });
    expect([table.cardsAt(1), table.stationAt(1), table.hand.aside]).toEqual(["", ["5"], [6, 7]]);
    expect(table.play("5", "5").turn.seat).toBe(2);
  });

  test("in turn, before there is a total, the next seat opens", () => {
    expect(threeSeats().resign(0).turn).toMatchObject({ number: 2, seat: 1, phase: "open" });
  });

  test("after a draw, the next seat must match, and the broken turn isn't counted", () => {
    const table = threeSeats().play("9").draw().resign(1);
    expect(table.turn).toMatchObject({ seat: 2, phase: "match" });
    expect(table.hand.turnsPlayed).toBe(1);
  });

  test("the seat neither cuts nor is dealt again, and its cards go back in the deck", () => {
    const table = given({ cards: "5", others: ["1", "1"] })
      .resign(1)
      .play("5");
    expect(table.state.seats.map((seat) => seat.cards.length)).toEqual([5, 0, 5]);
    expect(table.hand.pile).toHaveLength(44);
    const cut = table.last.find((event) => event.type === "deckCut");
    expect(cut?.rounds[0]?.map(({ seat }) => seat)).toEqual([0, 2]);
  });

  test.each([
    [{ players: 2 }, 1, "resignation"],
    [{ players: 2, bots: ["easy"] }, 1, "resignation"],
    [{ players: 3, bots: ["easy", "normal"] }, null, "abandoned"],
  ] as const)("in a game of %j, seat 0 leaves the win to %s, by %s", (setup, winner, reason) => {
    const table = started(setup).resign(0);
    expect(table.last.at(-1)).toMatchObject({ type: "gameFinished", winner, reason });
    expect(table.state).toMatchObject({ status: "finished", winner, turn: null });
  });

  test("only a player in a running game can resign, and only once", () => {
    expect(new Table().refusal({ type: "resign", seat: 0 })).toBe("game_not_playing");
    expect(started().resign(0).refusal({ type: "resign", seat: 1 })).toBe("game_not_playing");
    expect(threeSeats().resign(1).refusal({ type: "resign", seat: 1 })).toBe("not_seated");
    expect(started({ bots: ["easy"] }).refusal({ type: "resign", seat: 1 })).toBe("not_seated");
  });
});

describe("the clock", () => {
  const fives = (onTimeout: "autoplay" | "resign" = "autoplay") =>
    given({ total: 5, cards: "5 5 5 5 5 5 9", others: ["5 5 5 5 5 5 9"], onTimeout });

  test("the deadline is fixed when the turn starts", () => {
    const table = given({ total: 5, cards: "9", others: ["1", "1"] });
    table.wait(10).autoplay(1).resign(2).draw();
    expect(deadlineOf(table.state)).toBe(START + 60_000);
    expect(deadlineOf(table.play("9").state)).toBe(START + 70_000);
  });

  test("nothing times out before the deadline, or without a clock", () => {
    expect(fives().wait(59.999).do({ type: "timeOut" }).happened).toEqual([]);
    expect(started({ turnTimeoutSeconds: null }).wait(1e9).timeOut().happened).toEqual([]);
  });

  test("a late move counts if no timeout came first", () => {
    expect(fives().wait(3600).refusal("5")).toBeNull();
  });

  test("the normal bot finishes a turn that timed out, draw and all", () => {
    const table = given({ total: 5, cards: "9", pile: "2 3" }).timeOut();
    expect(table.last).toMatchObject([{ type: "turnTimedOut", seat: 0 }]);
    expect(table.settle().stationAt(0)).toEqual(["2 3"]);
    expect(table.turn).toMatchObject({ seat: 1, timedOut: false });
  });

  test("a turn times out once", () => {
    expect(fives().timeOut().timeOut().happened).toEqual([]);
  });

  const missTwo = () => fives().timeOut().settle().play("5").timeOut().settle().play("5");

  test("the third timeout in a row resigns the seat", () => {
    const { happened } = missTwo().timeOut();
    expect(happened).toEqual(["turnTimedOut", "playerResigned", "gameFinished"]);
  });

  test("a move of the player's own starts the count again", () => {
    expect(missTwo().play("5", "5").timeOut().happened).toEqual(["turnTimedOut"]);
  });

  test("a move by autoplay does not", () => {
    const table = missTwo().autoplay(0).settle().autoplay(0, false).play("5").timeOut();
    expect(table.happened).toContain("playerResigned");
  });

  test("under onTimeout resign, the first timeout resigns the seat", () => {
    expect(fives("resign").timeOut().state).toMatchObject({ status: "finished", winner: 1 });
  });

  test("a seat isn't timed out over a move that the server owes", () => {
    const bot = given({ cards: "5 9", bots: ["easy"], onTimeout: "resign" }).play("5");
    expect(bot.timeOut().happened).toEqual([]);
    expect(fives("resign").autoplay(0).timeOut().happened).toEqual([]);
  });
});

describe("autoplay", () => {
  test("makes the only legal move, and waits where there is a choice", () => {
    const table = given({ total: 5, cards: "9", pile: "7 8" });
    expect(automaticMove(table.state)).toBeNull();
    expect(table.autoplay(0).settle().turn).toMatchObject({ seat: 0, phase: "drawn" });
  });

  test.each(["5 9", "9"])("is marked in the record and its own feed alone, holding %s", (cards) => {
    const { last } = given({ total: 5, cards }).autoplay(0).settle();
    expect(last).toMatchObject([{ forced: true }]);
    expect(redact(last[0], 0)).toMatchObject({ autoplay: "forced" });
    const seen = [1, null].flatMap((viewer) => last.map((event) => redact(event, viewer)));
    expect(JSON.stringify(seen)).not.toContain("forced");
  });

  test("setting it as it is records nothing", () => {
    expect(started().autoplay(0, false).happened).toEqual([]);
  });

  test("a seat may change it four times in a turn", () => {
    const table = given({ cards: "5 9" });
    table.autoplay(1).autoplay(1, false).autoplay(1).autoplay(1, false);
    const fifth = { type: "setAutoplay", seat: 1, forced: true } as const;
    expect(table.refusal(fifth)).toBe("limit_reached");
    expect(table.refusal({ ...fifth, seat: 0 })).toBeNull();
    expect(table.play("5").refusal(fifth)).toBeNull();
  });

  test("is not for a bot, a resigned seat or a finished game", () => {
    const on = { type: "setAutoplay", seat: 1, forced: true } as const;
    expect(started({ bots: ["easy"] }).refusal(on)).toBe("not_seated");
    expect(started({ players: 3 }).resign(1).refusal(on)).toBe("not_seated");
    expect(started().resign(0).refusal(on)).toBe("game_not_playing");
  });
});
