import { expect, test } from "vitest";
import { describeGame, parseMove } from "../../../clients/sdk/index.ts";
import { startGame } from "../../kit/games.ts";
import { createWorld } from "../../kit/world.ts";

test.each([
  [" 4 + 6\n", { type: "play", cards: [4, 6] }],
  ["W", { type: "play", cards: ["wild"] }],
  ["Draw ", { type: "draw" }],
  ["resign", null],
  ["see you at 5", null],
  ["", null],
])("%j is read as %j", (line, move) => {
  expect(parseMove(line)).toEqual(move);
});

test("a game's text gives the mover their moves, the others whom they wait for, and the end once", async () => {
  const game = await startGame((await createWorld()).api);
  const { seat, mover, game: view } = await game.turn();
  const offered = /You can: (.*)$/.exec(describeGame(view))[1].split(" | ");
  expect(view.you.legalMoves).toMatchObject(offered.map(parseMove));
  const { name } = view.seats[seat].player;
  expect(
    describeGame(await game.view(1 - seat))
      .split("\n")
      .at(-1),
  ).toBe(`Waiting for ${name}.`);

  const ended = await mover.ok("POST", `${game.path}/resign`);
  expect(describeGame(ended.game, ended.events).match(/w\w+ the game/g)).toEqual(["wins the game"]);
  expect(describeGame(await game.view(1 - seat))).toMatch(/You won the game\.$/);
});
