import { expect, test } from "vitest";
import { rows, TURN } from "../../../../api/features/lists/rows.ts";
import { migrate, rewindMigrations } from "../../../../api/migrations/run.ts";
import { SECOND } from "../../../../api/platform/time.ts";
import { startGame } from "../../../kit/games.ts";
import { itemsOf } from "../../../kit/tables.ts";
import { faultsOf } from "../../../kit/traces.ts";
import { createWorld } from "../../../kit/world.ts";

async function playing(humans = 2) {
  const world = await createWorld();
  const game = await startGame(world.api, {}, humans);
  await world.settle();
  async function passTurn() {
    const { number } = (await game.view()).turn;
    await world.pass(SECOND);
    await game.play(({ turn }) => turn.number > number);
    await world.settle();
  }
  return { world, game, passTurn };
}

/** What each list that can show a turn says of the player's games. */
async function turnsOf(player) {
  const queries = ["filter=active", "filter=turn", "filter=turn&order=deadline"];
  const lists = await Promise.all(queries.map((query) => player.all(`/v1/me/games?${query}`)));
  return lists.map((list) => list.map(({ yourTurn }) => yourTurn));
}

const [WAITED_ON, WAITING] = [
  [[true], [true], [true]],
  [[false], [], []],
];

test("a turn that passes writes one row, and every player's lists show it", async () => {
  const { world, game, passTurn } = await playing(3);
  const stored = async () => (await itemsOf(world.table)).filter(rows.match);
  const before = await stored();
  await passTurn();
  const written = (await stored()).filter((row, place) => row.version !== before[place].version);
  expect(written.map(({ sk }) => sk)).toEqual([TURN]);

  const { mover, game: seen } = await game.turn();
  for (const player of game.players) {
    expect(await turnsOf(player)).toEqual(player === mover ? WAITED_ON : WAITING);
    expect(await player.all("/v1/me/games")).toMatchObject([
      { updatedAt: seen.updatedAt, deadline: player === mover ? seen.turn.deadline : null },
    ]);
  }
});

test("a player's row that holds the turn, as older releases wrote it, misleads no list before its migration", async () => {
  const { world, game, passTurn } = await playing();
  const { mover, next } = await game.turn();
  const own = await world.table.get(rows.key({ game: game.id, reader: mover.id }));
  const turn = await world.table.get(rows.key({ game: game.id, reader: TURN }));
  await world.table.put({ ...own, ...turn, sk: mover.id });
  await world.table.delete(turn);

  for (const [waitedOn, waiting] of [
    [mover, next],
    [next, mover],
    [mover, next],
  ]) {
    expect([await turnsOf(waitedOn), await turnsOf(waiting)]).toEqual([WAITED_ON, WAITING]);
    await passTurn();
  }
  await rewindMigrations(world.services, 0);
  await migrate(world.services, () => {});
  expect((await itemsOf(world.table)).filter(({ turnPk }) => turnPk)).toMatchObject([
    { sk: TURN, turnPk: next.id },
  ]);
  expect(await faultsOf(world)).toEqual([]);
});

test("a game that is over is sound with the tombstone of its turn, and without", async () => {
  const { world, game } = await playing();
  await game.players[0].ok("POST", `${game.path}/resign`);
  await world.settle();
  expect(await faultsOf(world)).toEqual([]);
  await world.table.delete(rows.key({ game: game.id, reader: TURN }));
  expect(await faultsOf(world)).toEqual([]);
});
