import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../../../api/platform/time.ts";
import { seat } from "../../../../kit/games.ts";
import { createMailWorld } from "../../../../kit/mail.ts";
import { startPushService } from "../../../../kit/push-service.ts";
import { startReceiver } from "../../../../kit/receiver.ts";

async function reachable(event) {
  const world = await createMailWorld("embedded", { MATCHEM_RATE_LIMITS: "on" });
  const [service, receiver] = [await startPushService(), await startReceiver()];
  const [ada, ben] = [await world.api.signUp(), await world.api.signUp("Ben")];
  await world.confirm(ada, "ada@example.com");
  for (const webhook of [{ format: "email" }, service.subscription, { url: receiver.url }])
    await ada.ok("POST", "/v1/webhooks", { ...webhook, events: [event] });
  const mails = world.smtp.received;
  mails.length = 0;
  /** How many mails, pushes and signed requests have come, an hour from now. */
  async function told() {
    await world.pass(HOUR);
    return [mails, service.received, receiver.received].map(({ length }) => length);
  }
  async function invite(sender, times) {
    const games = [];
    while (games.length < times)
      games.push(await sender.ok("POST", "/v1/games", { invite: [ada.id] }));
    return games;
  }
  return { world, ada, ben, mails, told, invite };
}

test("mail and push carry five strangers' invitations a day, and all from a past opponent", async () => {
  const { world, ada, ben, mails, told, invite } = await reachable("game.invited");
  await ben.ok("POST", `${(await seat([ada, ben])).path}/resign`);
  for (const expected of [
    [2, 2, 4],
    [4, 4, 8],
    [5, 5, 12],
    [5, 5, 16],
  ]) {
    await invite(await world.api.signUp("Cheap pills"), 4);
    expect(await told()).toEqual(expected);
  }
  expect(mails.filter(({ subject }) => subject.includes("pills"))).toEqual([]);
  expect(await ada.all("/v1/me/games?filter=invited")).toHaveLength(16);
  await invite(ben, 3);
  expect(await told()).toEqual([8, 8, 19]);
  await world.pass(DAY);
  await invite(await world.api.signUp("Cy"), 1);
  expect(await told()).toEqual([9, 9, 20]);
});

test("a sender whose invitation was accepted is no stranger that day", async () => {
  const { ada, ben, told, invite } = await reachable("game.invited");
  const [{ id }] = await invite(ben, 3);
  expect(await told()).toEqual([2, 2, 3]);
  await ada.ok("POST", `/v1/games/${id}/join`);
  await invite(ben, 3);
  expect(await told()).toEqual([5, 5, 6]);
});

test("a game's unread talk is one mail, and talk that is read in time is none", async () => {
  const { world, ada, ben, mails, told } = await reachable("message.posted");
  const game = await seat([ada, ben]);
  const say = (text) => ben.ok("POST", `${game.path}/messages`, { text });
  const read = ({ id }) => ada.ok("PUT", `${game.path}/messages/read`, { upTo: id });
  for (let line = 1; line < 6; line++) await say(`Line ${line}`);
  expect(await told()).toEqual([1, 5, 5]);
  const sixth = await say("Line 6");
  expect(await told()).toEqual([1, 6, 6]);

  await read(sixth);
  const seen = await say("Seen at once");
  await world.pass(MINUTE);
  await read(seen);
  await say("Not seen");
  await told();
  expect(mails.slice(1)).toMatchObject([{ text: expect.stringContaining("Not seen") }]);
});
