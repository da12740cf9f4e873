import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { greedyMove, ONE_HAND, seat, signUpPlayers } from "../kit/games.ts";
import { eventually, startReceiver } from "../kit/receiver.ts";
import { withMoto } from "./kit/cloud.ts";

const startCloud = withMoto();

/** A short game, as each turn is a trip through the stream and the queue. */
const SHORT = { rules: { ...ONE_HAND.rules, handSize: 3, handTurnLimit: 20 } };

async function listen(player, receiver, events?) {
  return player.ok("POST", "/v1/webhooks", { url: receiver.url, events });
}

async function listed(player, filter: string) {
  return (await player.all(`/v1/me/games?filter=${filter}`)).map(({ id }) => id);
}

test("two players who move only when told finish a game, with one signed notification a turn", async () => {
  const cloud = await startCloud();
  cloud.run();
  const players = await signUpPlayers(cloud.api);
  const receiver = await startReceiver();
  const secrets = {};
  for (const player of players) secrets[player.id] = (await listen(player, receiver)).secret;
  const game = await seat(players, SHORT);

  const turns = [];
  for (let next = 0; ; next++) {
    await eventually(() => expect(receiver.distinct().length).toBeGreaterThan(next));
    const { body, headers, json } = receiver.distinct()[next];
    new Webhook(secrets[json.data.playerId]).verify(body, headers);
    if (json.type === "game.finished") break;
    let view = json.data.game;
    const { number, seat } = view.turn;
    turns.push(number);
    while (view.turn?.number === number)
      view = (await players[seat].ok("POST", `${game.path}/moves`, greedyMove(view))).game;
  }

  expect(turns).toEqual(turns.map((_, index) => index + 1));
  await eventually(async () => {
    expect(receiver.distinct().filter(({ json }) => json.type === "game.finished")).toHaveLength(2);
    for (const player of players) expect(await listed(player, "finished")).toEqual([game.id]);
  });
  expect(await listed(players[0], "turn")).toEqual([]);
  expect(cloud.stream.passed.length).toBeLessThan(cloud.stream.seen.length);
  for (const { eventName, dynamodb } of cloud.stream.passed)
    expect(`${eventName} ${dynamodb.Keys.pk.S}`).toBe(`INSERT game#${game.id}`);

  const logged = Object.values(cloud.functions).flatMap(({ output }) => output);
  const { seed } = await players[0].read(`${game.path}/record`);
  for (const secret of [seed, players[0].token, ...Object.values(secrets)])
    expect(logged.join()).not.toContain(secret);
}, 240_000);

test("a failed delivery comes again under its id, and an absent player times out, with no sweep", async () => {
  const cloud = await startCloud();
  cloud.run();
  const players = await signUpPlayers(cloud.api);
  const receiver = await startReceiver((response) =>
    response.writeHead(receiver.received.length === 1 ? 500 : 204).end(),
  );
  const hook = await listen(players[0], receiver, ["game.finished"]);
  const game = await seat(players, { turnTimeoutSeconds: 5, onTimeout: "resign" });

  await eventually(() => expect(receiver.received).toHaveLength(1));
  expect((await game.events()).slice(-3).map(({ type }) => type)).toEqual([
    "turnTimedOut",
    "playerResigned",
    "gameFinished",
  ]);
  await eventually(async () =>
    expect(await players[0].all(`/v1/webhooks/${hook.id}/deliveries`)).toMatchObject([
      { status: "delivered", attempts: [{ statusCode: 500 }, { statusCode: 204 }] },
    ]),
  );
  const [first, second] = receiver.received.map(({ headers }) => headers["webhook-id"]);
  expect(second).toBe(first);
}, 120_000);

test("the schedule's sweep makes up for lost messages: it runs the clock and queues the delivery", async () => {
  const cloud = await startCloud();
  const players = await signUpPlayers(cloud.api);
  const receiver = await startReceiver();
  await listen(players[0], receiver, ["game.started"]);
  const game = await seat(players, { turnTimeoutSeconds: 5, onTimeout: "resign" });
  await cloud.drain(cloud.stream);
  await cloud.queue.loseMessages();

  await eventually(async () => {
    await cloud.fireSchedule();
    expect((await game.view()).status).toBe("finished");
  });
  expect(receiver.received).toEqual([]);
  await cloud.drain(cloud.queue);
  expect(receiver.types()).toEqual(["game.started"]);
}, 120_000);

test("a chat message links to the stack's own address, where the mat answers", async () => {
  const cloud = await startCloud();
  const players = await signUpPlayers(cloud.api);
  const receiver = await startReceiver();
  const hook = { url: receiver.url, format: "ntfy", events: ["game.started"] };
  await players[0].ok("POST", "/v1/webhooks", hook);
  const game = await seat(players);
  await cloud.drain(cloud.stream);
  cloud.run();

  await eventually(() => expect(receiver.received).toHaveLength(1));
  const { click } = receiver.received[0].headers;
  expect(click).toBe(`${cloud.url}/play/${game.id}`);
  expect((await fetch(click)).headers.get("content-type")).toContain("text/html");
}, 120_000);

test("receivers that hang hold up no other player's delivery, though they fill the queue's cap", async () => {
  const cloud = await startCloud();
  const [stuck, other] = await signUpPlayers(cloud.api);
  let givenUp = 0;
  const hanging = await startReceiver((response) => response.on("close", () => givenUp++));
  const prompt = await startReceiver();
  const [slowHook, quickHook] = [await listen(stuck, hanging), await listen(other, prompt)];
  for (let ping = 0; ping < 40; ping++) await stuck.ok("POST", `/v1/webhooks/${slowHook.id}/ping`);
  await other.ok("POST", `/v1/webhooks/${quickHook.id}/ping`);
  cloud.run();

  await eventually(() => expect(prompt.types()).toEqual(["ping"]));
  expect(hanging.received.length).toBeGreaterThan(0);
  expect(givenUp).toBe(0);
  await eventually(() =>
    expect(cloud.functions.jobs.calls.map(({ action }) => action)).toContain("sqs:ReceiveMessage"),
  );
}, 120_000);
