import { expect, test } from "vitest";
import { FEATURES } from "../../../../api/app.ts";
import { runMessages } from "../../../../api/hosts/lambda/messages.ts";
import { sweep } from "../../../../api/hosts/lambda/sweep.ts";
import { itemKind } from "../../../../api/platform/items/item-kind.ts";
import { asJob } from "../../../../api/platform/jobs/due.ts";
import { dueJobs } from "../../../../api/platform/jobs/sweep.ts";
import { MINUTE, SECOND } from "../../../../api/platform/time.ts";
import { createLambdaWorld, INVOCATION } from "../../../infra/kit/host.ts";
import { startGame } from "../../../kit/games.ts";
import { eventually, startReceiver } from "../../../kit/receiver.ts";

const key = { pk: "job#game", sk: "clock" };

/** A new player's pings to the receiver, as the messages that would wake them. */
async function pings(world, receiver, count = 1) {
  const player = await world.api.signUp();
  const { id } = await player.ok("POST", "/v1/webhooks", { url: receiver.url });
  for (let ping = 0; ping < count; ping++) await player.ok("POST", `/v1/webhooks/${id}/ping`);
  return (await dueJobs(world.services, world.clock.now))
    .filter((job) => job.key.pk.includes(player.id))
    .map((job) => ({ messageId: job.key.sk, body: JSON.stringify(job.key) }));
}

test("a message never comes early, and a job past SQS's longest delay is left to the sweep", async () => {
  const world = await createLambdaWorld();
  for (const wait of [-5000, 0, 1, 900_000, 900_001])
    await world.host().wake({ key, dueAt: world.clock.now + wait });
  expect(world.messages.map(({ delaySeconds }) => delaySeconds)).toEqual([0, 0, 1, 900]);
});

test("a queue that fails is logged, and fails nothing else", async () => {
  const world = await createLambdaWorld();
  const queue = { send: () => Promise.reject(new Error("down")) };
  await world.host({ queue }).wake({ key, dueAt: world.clock.now });
  expect(world.lines).toMatchObject([{ name: "wake", level: "error" }]);
});

test("only a message that names no job is handed back, towards the dead letters", async () => {
  const world = await createLambdaWorld();
  const records = ["{", "null", '{"pk":1}', JSON.stringify(key)].map((body) => ({
    messageId: body,
    body,
  }));
  const { batchItemFailures } = await runMessages(world.host(), records, INVOCATION);
  expect(batchItemFailures.map(({ itemIdentifier }) => itemIdentifier)).toEqual([
    "{",
    "null",
    '{"pk":1}',
  ]);
});

test("an invocation that waits on a receiver serves the queue meanwhile, and ends after its last job", async () => {
  const world = await createLambdaWorld();
  const held = [];
  const [slow, prompt] = [
    await startReceiver((answer) => held.push(answer)),
    await startReceiver(),
  ];
  const batch = await pings(world, slow, 10);
  world.messages.push(...(await pings(world, prompt)));

  const invocation = runMessages(world.host(), batch, INVOCATION);
  await eventually(() => expect([prompt.received.length, held.length]).toEqual([1, 4]));
  slow.answerWith(204);
  for (const answer of held) answer.writeHead(204).end();
  await invocation;

  expect(slow.received).toHaveLength(10);
  expect(await dueJobs(world.services, world.clock.now + MINUTE)).toEqual([]);
});

test("a job for which the invocation has no time left stays due", async () => {
  const world = await createLambdaWorld();
  const receiver = await startReceiver();
  const late = { ...INVOCATION, lastStart: world.clock.now - 1 };
  await runMessages(world.host(), await pings(world, receiver), late);

  expect(receiver.received).toEqual([]);
  expect(await dueJobs(world.services, world.clock.now)).toHaveLength(1);
});

test("the sweep runs clocks itself, and queues only so much of one webhook's backlog", async () => {
  const world = await createLambdaWorld();
  const receiver = await startReceiver();
  const game = await startGame(world.api, { turnTimeoutSeconds: 5, onTimeout: "resign" });
  await world.runTasks();
  await pings(world, receiver, 60);
  await pings(world, receiver, 1);
  world.clock.now += 5 * SECOND;

  await sweep(world.host(), INVOCATION);
  expect((await game.view()).status).toBe("finished");
  expect([receiver.received.length, world.messages.length]).toEqual([0, 51]);
});

test("every sweep reports how many jobs are over five minutes late, but for a webhook's own backlog", async () => {
  const world = await createLambdaWorld();
  await pings(world, await startReceiver(), 2);
  await pings(world, await startReceiver(), 9);
  for (const wait of [5 * MINUTE, 1]) {
    world.clock.now += wait;
    await sweep(world.host(), INVOCATION);
  }
  expect(world.lines.map(({ OverdueJobs }) => OverdueJobs)).toEqual([0, 2]);
});

test("the sweep runs a clock while older bookkeeping hangs", async () => {
  const world = await createLambdaWorld();
  const game = await startGame(world.api, { turnTimeoutSeconds: 5, onTimeout: "resign" });
  await world.runTasks();
  const chores = itemKind()({
    name: "chore",
    pk: "chore#{n}",
    sk: "chore",
    patterns: { n: "\\d+" },
  });
  for (let n = 0; n < 600; n++)
    await world.table.put(asJob(world.services, chores.key({ n: String(n) })), { durable: false });
  world.clock.now += 5 * SECOND;

  const hanging = { name: "chores", jobs: [{ item: chores, run: () => new Promise(() => {}) }] };
  sweep(world.host({ features: [...FEATURES, hanging] }), INVOCATION);
  await eventually(async () => expect((await game.view()).status).toBe("finished"));
});
