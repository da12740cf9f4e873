import { expect, test } from "vitest";
import { MINUTE } from "../../../../../api/platform/time.ts";
import { seat } from "../../../../kit/games.ts";
import { webhookFixture } from "../webhook-fixture.ts";

async function chatFixture(...events) {
  const fixture = await webhookFixture("embedded", { format: "ntfy", delaySeconds: 0, events });
  async function said() {
    await fixture.world.settle();
    return fixture.receiver.received.map(({ body }) =>
      body.replace(/^MATCH'EM: | https:\S+$|\u200b/g, ""),
    );
  }
  return { ...fixture, said };
}

test.each([
  [["Bo"], 1, "Ada, you lost your game with Bo."],
  [["Bo"], 0, "Ada, you won your game with Bo."],
  [["Kim", "Kim"], 2, "Ada, you lost your game with Kim #2 and Kim #3. The winner is Kim #3."],
  [["Ada"], 0, "Ada #1, you won your game with Ada #2."],
  [["Bo and Cy"], 0, "Ada, you won your game with “Bo and Cy”."],
])("against %j, seat %i wins: %s", async (names, winner, sentence) => {
  const { world, ada, said } = await chatFixture("game.finished");
  const players = [ada];
  for (const name of names) players.push(await world.api.signUp(name));
  const game = await seat(players);
  for (const loser of players.toSpliced(winner, 1)) await loser.ok("POST", `${game.path}/resign`);
  expect(await said()).toEqual([sentence]);
});

test("an invitation, a refusal, a cancellation and a resignation each say who", async () => {
  const { world, ada, ben, said } = await chatFixture(
    "game.invited",
    "invitation.declined",
    "game.cancelled",
    "player.resigned",
  );
  const bens = await seat([ben], { players: 3, invite: [ada.id] });
  await ada.ok("POST", `${bens.path}/join`);
  await said();
  await ben.ok("POST", `${bens.path}/leave`);
  await said();
  await ben.ok("POST", `${(await seat([ada], { players: 2, invite: [ben.id] })).path}/leave`);
  await said();
  const three = await seat([ada, ben, await world.api.signUp("Cy")]);
  await ben.ok("POST", `${three.path}/resign`);
  expect(await said()).toEqual([
    "Ada, you are invited to a game by Ben.",
    "Ada, your game with Ben was cancelled.",
    "Ada, the invitation to your game was declined by Ben.",
    "Ada, your opponent Ben has resigned. The game goes on.",
  ]);
});

test("each timeout warns of what comes next", async () => {
  const { world, ada, said } = await chatFixture("turn.timedOut");
  await seat([ada], { bots: ["easy"], turnTimeoutSeconds: 60 });
  await world.pass(3 * MINUTE);
  const start = "Ada, your time ran out in your game with the easy bot, so";
  expect(await said()).toEqual([
    `${start} a move was made for you. 2 more missed turns in a row, and you are out.`,
    `${start} a move was made for you. One more missed turn in a row, and you are out.`,
    `${start} you are out of it.`,
  ]);
});

test("a test says that notifications work only while they are on", async () => {
  const { ada, path, ping, said } = await chatFixture("turn.started");
  await ping();
  await ada.ok("PATCH", path, { status: "disabled" });
  await ping();
  expect(await said()).toEqual([
    "Ada, this is a test. Your notifications work.",
    "Ada, this is a test. It arrived, but notifications to here are turned off.",
  ]);
});

test("a turn that is over is not called yours, even in a retry by hand", async () => {
  const { ada, path, deliveries, said } = await chatFixture("turn.started");
  const game = await seat([ada], { bots: ["easy"] });
  await said();
  await ada.ok("POST", `${game.path}/resign`);
  const delivery = `${path}/deliveries/${(await deliveries())[0].id}`;
  expect((await ada.read(delivery)).body).toContain("it's your turn");
  await ada.ok("POST", `${delivery}/retry`);
  expect((await said())[1]).toBe(
    "Ada, this was about a turn in your game with the easy bot, which is over by now.",
  );
});
