import { expect, test } from "vitest";
import { reactToRecords } from "../../../../api/hosts/lambda/stream.ts";
import { TableUnavailable } from "../../../../api/platform/table/table.ts";
import { createLambdaWorld } from "../../../infra/kit/host.ts";
import { startGame } from "../../../kit/games.ts";

async function active(game) {
  return (await game.players[0].all("/v1/me/games")).map(({ status }) => status);
}

/** The table, but its writes fail where `fails` says so. */
function failing(table, fails) {
  const write =
    (name) =>
    (key, ...rest) =>
      fails(key) ? Promise.reject(new TableUnavailable("down")) : table[name](key, ...rest);
  return {
    get: (key) => table.get(key),
    query: (query) => table.query(query),
    put: write("put"),
    update: write("update"),
    delete: write("delete"),
    add: write("add"),
  };
}

test("a batch's commits reach the lists in any order, with a log line each", async () => {
  const world = await createLambdaWorld();
  const games = [await startGame(world.api), await startGame(world.api)];
  const Records = (await world.streamed()).Records.reverse();

  expect(await reactToRecords(world.host(), { Records }, "id")).toEqual({ batchItemFailures: [] });
  for (const game of games) expect(await active(game)).toEqual(["playing"]);
  expect(world.lines).toMatchObject(Records.map(() => ({ kind: "react", requestId: "id" })));
});

test("a batch of many games keeps within the SDK's 50 sockets", async () => {
  const world = await createLambdaWorld();
  for (let count = 0; count < 60; count++) await startGame(world.api);
  const calls = { open: 0, most: 0 };
  const counted =
    (name) =>
    (...given) => {
      calls.most = Math.max(calls.most, ++calls.open);
      return world.table[name](...given).finally(() => calls.open--);
    };
  const table = new Proxy({}, { get: (_, name) => counted(name) });
  const answer = await reactToRecords(world.host({ table }), await world.streamed(), "id");
  expect(answer).toEqual({ batchItemFailures: [] });
  expect(calls.most).toBeGreaterThan(8);
  expect(calls.most).toBeLessThanOrEqual(50);
});

test("a commit whose react fails becomes a job, and holds up no other game", async () => {
  const world = await createLambdaWorld();
  const [unlucky, other] = [await startGame(world.api), await startGame(world.api)];
  const table = failing(world.table, ({ pk }) => pk === `row#${unlucky.id}`);

  const answer = await reactToRecords(world.host({ table }), await world.streamed(), "id");
  expect(answer).toEqual({ batchItemFailures: [] });
  expect([await active(unlucky), await active(other)]).toEqual([[], ["playing"]]);
  expect(world.woken().map(({ pk }) => pk)).toContain(`game#${unlucky.id}`);
  expect(world.lines).toContainEqual(
    expect.objectContaining({ gameId: unlucky.id, FailedJobs: 1 }),
  );

  // Only the job may do it now.
  world.tasks.length = 0;
  await world.pass(1000);
  expect(await active(unlucky)).toEqual(["playing"]);
});

test("while the table takes no write, each game's first record is handed back to the stream", async () => {
  const world = await createLambdaWorld();
  const game = await startGame(world.api);
  const table = failing(world.table, () => true);

  expect(await reactToRecords(world.host({ table }), await world.streamed(), "id")).toEqual({
    batchItemFailures: [{ itemIdentifier: `game#${game.id}/00000001` }],
  });
});

test.each([
  ["its newest commit", 0],
  ["a commit in the middle", 1],
])("react finds the state before a commit though a trailing read lacks %s", async (_what, lost) => {
  const world = await createLambdaWorld();
  const game = await startGame(world.api);
  await game.play(({ version }) => version > 8);
  await game.players[0].ok("POST", `${game.path}/resign`);
  let trailed = 0;
  const table = {
    ...failing(world.table, () => false),
    async query(query) {
      const items = await world.table.query(query);
      if (!query.mayTrail || query.pk !== `game#${game.id}`) return items;
      trailed++;
      return items.toSpliced(lost, 1);
    },
  };
  const Records = (await world.streamed()).Records.slice(-1);
  await reactToRecords(world.host({ table }), { Records }, "id");

  expect(trailed).toBe(1);
  expect(world.lines.filter(({ error }) => error)).toEqual([]);
  expect(await game.players[1].all("/v1/me/games?filter=finished")).toMatchObject([{ winner: 1 }]);
});
