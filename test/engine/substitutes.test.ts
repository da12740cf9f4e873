import { expect, test } from "vitest";
import { deadlineOf, view } from "../../engine/index.ts";
import { given, START, started } from "./kit/table.ts";

const handOver = (seat, to = {}) => ({
  type: "handOver",
  seat,
  invited: null,
  bot: null,
  by: "player",
  ...to,
});
const offer = (seat, invited) => handOver(seat, { invited });

test("a substitute gets the seat's cards and chips, a whole turn, and none of its autoplay or timeouts", () => {
  const table = given({ total: 5, cards: "7 9", pile: "1 2" }).autoplay(0).settle().wait(50);
  table.do(offer(0, "sub"));
  expect(table.state.seats[0].player.id).toBe("p0");
  const { you, seats, turn } = view(table.join("sub").state, 0);
  expect(you.cards).toEqual([1, 2, 7, 9]);
  expect(seats[0]).toMatchObject({ player: { id: "sub" }, invited: null, autoplay: false });
  expect([turn.phase, deadlineOf(table.state)]).toEqual(["drawn", START + 110_000]);
});

test("a bot takes over at once, unless only bots would be left", () => {
  const table = given({ total: 5, cards: "5 9" })
    .do(handOver(0, { bot: "hard" }))
    .settle();
  expect(table.stationAt(0)).toEqual(["5"]);
  expect(table.refusal(handOver(1, { bot: "easy" }))).toBe("not_allowed");
});

test("nobody who has sat in the game, or has another offer, is offered a seat", () => {
  const table = started({ players: 3 }).do(offer(0, "sub")).join("sub").do(offer(1, "next"));
  for (const id of ["p0", "p1", "sub", "next"])
    expect(table.refusal(offer(2, id))).toBe("not_allowed");
  expect(table.refusal({ type: "join", player: { id: "p0", name: "" }, entropy: "" })).toBe(
    "game_full",
  );
});

test.each([
  ["it is withdrawn", handOver(0)],
  ["it is declined", { type: "declineOffer", seat: 0 }],
  ["the seat resigns", { type: "resign", seat: 0 }],
  ["the game is called off", { type: "cancel", reason: "operator" }],
])("an offer ends when %s", (_, command) => {
  const table = started({ players: 3 }).do(offer(0, "sub")).do(command);
  expect(table.state.seats[0]).toMatchObject({ player: { id: "p0" }, invited: null });
  expect(
    table.refusal({ type: "join", player: { id: "sub", name: "" }, entropy: "" }),
  ).not.toBeNull();
});

test("a game's seats can be offered only so often", () => {
  const table = started();
  for (let count = 0; count < 50; count++) table.do(offer(0, `sub${count}`));
  expect(table.refusal(offer(0, "more"))).toBe("limit_reached");
});
