import { expect, onTestFinished, test } from "vitest";
import { QUICK } from "../../../../api/features/notifications/deliveries/pace.ts";
import { runMessages } from "../../../../api/hosts/lambda/messages.ts";
import { reactToRecords } from "../../../../api/hosts/lambda/stream.ts";
import { createSender } from "../../../../api/platform/outbound/sender.ts";
import { TableUnavailable } from "../../../../api/platform/table/table.ts";
import { HOUR, SECOND } from "../../../../api/platform/time.ts";
import { createLambdaWorld, INVOCATION } from "../../../infra/kit/host.ts";
import { seat, signUpPlayers, startGame } from "../../../kit/games.ts";
import { eventually, startReceiver } from "../../../kit/receiver.ts";
import { withMethods } from "../../../kit/traces.ts";

/** Ada, whose webhook has answered one ping quickly, and Ben, who has none. Only Lambda's handlers run. */
async function stack(hook = {}) {
  const world = await createLambdaWorld();
  const receiver = await startReceiver();
  const settings = { ...world.services.settings, attemptsInReact: true };
  const host = (changes = {}) => world.host({ settings, ...changes });
  const [ada, ben] = await signUpPlayers(world.api);
  const { id } = await ada.ok("POST", "/v1/webhooks", { url: receiver.url, ...hook });
  const path = `/v1/webhooks/${id}`;
  const deliveries = () => ada.all(`${path}/deliveries`);
  const run = (bodies: string[]) =>
    runMessages(
      host(),
      bodies.map((body) => ({ messageId: body, body })),
      INVOCATION,
    );
  const queued = () => world.woken().filter(({ pk }) => pk.startsWith("delivery#"));
  const runQueue = () => run(world.messages.splice(0).map(({ body }) => body));
  const ping = await ada.ok("POST", `${path}/ping`);
  await run([JSON.stringify({ pk: `delivery#${ada.id}#${id}`, sk: ping.id })]);
  receiver.received.length = 0;

  /** A new game that has just come to wait on Ada, and the record of that commit. */
  async function herTurn() {
    world.clock.now += SECOND;
    const game = await seat([ada, ben]);
    await game.play(({ turn }) => turn.seat === 0);
    world.tasks.length = 0;
    const { Records } = await world.streamed();
    return {
      game,
      record: Records.findLast(({ dynamodb }) => dynamodb.SequenceNumber.includes(game.id)),
    };
  }
  const react = (Records, changes = {}) => reactToRecords(host(changes), { Records }, "id");
  const reactToHerTurn = async (changes = {}) => react([(await herTurn()).record], changes);
  return {
    world,
    receiver,
    ada,
    path,
    deliveries,
    queued,
    runQueue,
    herTurn,
    react,
    reactToHerTurn,
  };
}

test("react sends to a quick receiver itself, and stores the success once, with no job", async () => {
  const { world, receiver, ada, path, deliveries, queued, reactToHerTurn } = await stack();
  const written = [];
  const put = (item, options) => written.push(item) && world.table.put(item, options);
  await reactToHerTurn({ table: withMethods(world.table, { put }) });

  expect(receiver.types()).toEqual(["turn.started"]);
  expect(written.filter(({ pk }) => pk.startsWith("delivery#")).map(({ duePk }) => duePk)).toEqual([
    undefined,
  ]);
  expect(queued()).toEqual([]);
  const [{ id, ...delivery }] = await deliveries();
  expect(delivery).toMatchObject({ status: "delivered", attempts: [{ statusCode: 204 }] });
  expect((await ada.read(`${path}/deliveries/${id}`)).body).toBe(receiver.received[0].body);
  expect(
    world.lines.filter(({ Deliveries }) => Deliveries).map(({ key }) => key.split("/")[1]),
  ).toContain(id);
});

test("a record that comes again sends nothing more", async () => {
  const { receiver, herTurn, react, queued } = await stack();
  const { record } = await herTurn();
  await react([record]);
  await react([record]);
  expect([receiver.types(), queued()]).toEqual([["turn.started"], []]);
});

test("a turn that is over by then is listed as superseded, and isn't sent", async () => {
  const { receiver, herTurn, react, deliveries } = await stack();
  const { game, record } = await herTurn();
  await game.play(({ turn }) => turn.seat === 1);
  await react([record]);
  expect(receiver.received).toEqual([]);
  expect((await deliveries())[0]).toMatchObject({ type: "turn.started", status: "superseded" });
});

test.each([
  ["a chat's line", { format: "ntfy", delaySeconds: 0 }],
  ["a turn with a delay", { delaySeconds: 5 }],
])("%s is left to the queue", async (_what, hook) => {
  const { receiver, reactToHerTurn, queued } = await stack(hook);
  await reactToHerTurn();
  expect([receiver.received.length, queued().length]).toEqual([0, 1]);
});

test("a new address is left to the queue until it has answered quickly", async () => {
  const { receiver, ada, path, reactToHerTurn, queued, runQueue } = await stack();
  await ada.ok("PATCH", path, { url: `${receiver.url}/new` });
  await reactToHerTurn();
  expect([receiver.received.length, queued().length]).toEqual([0, 1]);
  await runQueue();
  await reactToHerTurn();
  expect([receiver.received.length, queued().length]).toEqual([2, 0]);
});

test("a receiver that has been slow stays with the queue for an hour, however quick it is", async () => {
  const { world, receiver, reactToHerTurn, queued, runQueue } = await stack();
  receiver.answer = (response) => {
    world.clock.now += QUICK + 1;
    response.writeHead(204).end();
  };
  await reactToHerTurn();
  receiver.answerWith(204);
  const queuedEach = [];
  for (const wait of [0, 0, HOUR, 0]) {
    world.clock.now += wait;
    await reactToHerTurn();
    queuedEach.push(queued().length);
    await runQueue();
  }
  expect(queuedEach).toEqual([1, 1, 1, 0]);
  expect(receiver.received).toHaveLength(5);
});

test("an attempt that outlasts its moment is no failure, and the queue repeats it at once", async () => {
  const { world, receiver, ada, path, deliveries, reactToHerTurn, queued, runQueue } =
    await stack();
  const hasty = createSender({ allowed: world.services.settings.webhookAllow, timeoutMs: 1 });
  onTestFinished(hasty.close);
  const silent = await startReceiver(() => {});
  await reactToHerTurn({ send: (message) => hasty.send({ ...message, url: silent.url }) });
  expect((await ada.read(path)).failingSince).toBeNull();

  await runQueue();
  expect((await deliveries())[0]).toMatchObject({
    id: receiver.received[0].headers["webhook-id"],
    status: "delivered",
    attempts: [{ statusCode: null }, { statusCode: 204 }],
  });
  await reactToHerTurn();
  expect(queued()).toHaveLength(1);
});

test("an answer that is a failure counts as any other: it is retried when it asks, and a 410 ends the webhook", async () => {
  const busy = await stack();
  busy.receiver.answerWith(429, { "Retry-After": "60" });
  await busy.reactToHerTurn();
  expect(busy.world.messages.at(-1).delaySeconds).toBe(60);
  expect((await busy.ada.read(busy.path)).failingSince).not.toBeNull();

  const gone = await stack();
  gone.receiver.answerWith(410);
  await gone.reactToHerTurn();
  expect(await gone.ada.read(gone.path)).toMatchObject({ disabledReason: "receiver_gone" });
});

test("while a receiver waits, the rest of the batch goes on, and its other deliveries go to the queue", async () => {
  const { world, receiver, herTurn, react, queued } = await stack();
  const held = [];
  receiver.answer = (response) => held.push(response);
  const hers = [];
  for (let count = 0; count < 8; count++) hers.push((await herTurn()).record);
  const other = await startGame(world.api);
  const theirs = (await world.streamed()).Records.filter(({ dynamodb }) =>
    dynamodb.SequenceNumber.includes(other.id),
  );

  const batch = react([...hers, ...theirs]);
  await eventually(async () => {
    expect(await other.players[0].all("/v1/me/games")).toMatchObject([{ status: "playing" }]);
    expect([held.length, queued().length]).toEqual([1, 7]);
  });
  held[0].writeHead(204).end();
  expect(await batch).toEqual({ batchItemFailures: [] });
});

test("where the success can't be stored, its commit becomes a job, which sends it again under the same id", async () => {
  const { world, receiver, reactToHerTurn, deliveries } = await stack();
  const put = (item, options) =>
    item.pk.startsWith("delivery#")
      ? Promise.reject(new TableUnavailable("down"))
      : world.table.put(item, options);
  const table = withMethods(world.table, { put });
  expect(await reactToHerTurn({ table })).toEqual({ batchItemFailures: [] });

  await world.pass(SECOND);
  const [{ id, status }] = await deliveries();
  expect(status).toBe("delivered");
  expect(receiver.received.map(({ headers }) => headers["webhook-id"])).toEqual([id, id]);
});

test("where no job can be stored either, the record goes back to the stream", async () => {
  const { world, herTurn, react } = await stack();
  const { record } = await herTurn();
  const down = () => Promise.reject(new TableUnavailable("down"));
  const put = (item, options) =>
    item.pk.startsWith("delivery#") ? down() : world.table.put(item, options);
  expect(await react([record], { table: withMethods(world.table, { put, update: down }) })).toEqual(
    {
      batchItemFailures: [{ itemIdentifier: record.dynamodb.SequenceNumber }],
    },
  );
});
