import { describe, expect, test } from "vitest";
import { runJob } from "../../../../../api/platform/jobs/run.ts";
import { dueJobs } from "../../../../../api/platform/jobs/sweep.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../../../api/platform/time.ts";
import { outcome } from "../../../../kit/client.ts";
import { seat } from "../../../../kit/games.ts";
import { eventually } from "../../../../kit/receiver.ts";
import { ADAPTERS, itemsOf } from "../../../../kit/tables.ts";
import { START } from "../../../../kit/world.ts";
import { webhookFixture } from "../webhook-fixture.ts";

const PAUSES = [
  5 * SECOND,
  5 * MINUTE,
  30 * MINUTE,
  ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR),
];

describe.each(ADAPTERS)("a delivery's attempts, on the %s table", (adapter) => {
  test("a failing receiver sees the whole schedule under one id, and is then disabled", async () => {
    const { world, receiver, ada, path, ping, deliveries } = await webhookFixture(adapter);
    receiver.answer = (response) => response.writeHead(500).end("the receiver's own words");
    const { id } = await ping();
    await world.pass(5 * DAY - 1);

    const [{ status, nextAttemptAt, attempts }] = await deliveries();
    expect([status, nextAttemptAt, attempts.length]).toEqual(["failed", null, 10]);
    for (const [index, pause] of PAUSES.entries()) {
      const taken = Date.parse(attempts[index + 1].at) - Date.parse(attempts[index].at);
      expect(taken / pause).toBeGreaterThanOrEqual(1);
      expect(taken / pause).toBeLessThanOrEqual(1.1);
    }
    const headers = (name) => new Set(receiver.received.map(({ headers }) => headers[name]));
    expect([headers("webhook-id"), headers("webhook-timestamp").size]).toEqual([new Set([id]), 10]);
    expect(JSON.stringify(await itemsOf(world.table))).not.toContain("own words");

    expect((await ada.read(path)).status).toBe("active");
    await world.pass(1);
    expect(await ada.read(path)).toMatchObject({
      status: "disabled",
      disabledReason: "receiver_failing",
    });
  });

  test("two short outages five days apart don't disable a webhook", async () => {
    const { world, receiver, ada, path, ping } = await webhookFixture(adapter, {
      events: ["turn.started"],
    });
    receiver.answerWith(503);
    const game = await seat([ada], { bots: ["easy"] });
    await world.settle();
    expect((await ada.read(path)).failingSince).toBe(new Date(START).toISOString());
    await ada.ok("POST", `${game.path}/resign`);
    await world.pass(5 * DAY);
    await ping();
    expect(await ada.read(path)).toMatchObject({
      status: "active",
      failingSince: new Date(START + 5 * DAY).toISOString(),
    });
    receiver.answerWith(200);
    await world.pass(MINUTE);
    expect(await ada.read(path)).toMatchObject({ status: "active", failingSince: null });
  });

  test("five days of failures disable a webhook, though every retry was superseded", async () => {
    const { world, receiver, ada, path } = await webhookFixture(adapter, {
      events: ["turn.started"],
    });
    receiver.answerWith(503);
    const statuses = [];
    for (let day = 0; day <= 5; day++) {
      const game = await seat([ada], { bots: ["easy"] });
      await world.settle();
      await ada.ok("POST", `${game.path}/resign`);
      statuses.push((await ada.read(path)).status);
      await world.pass(DAY);
    }
    expect(statuses).toEqual([...Array(5).fill("active"), "disabled"]);
  });

  test("one success in five days keeps a webhook on", async () => {
    const { world, receiver, ada, path, ping } = await webhookFixture(adapter);
    receiver.answerWith(503);
    await ping();
    await world.pass(4 * DAY);
    receiver.answerWith(200);
    await ping();
    await world.pass(10 * DAY);
    expect((await ada.read(path)).status).toBe("active");
  });

  test.each([
    ["standard", 410, "receiver_gone", "failed"],
    ["standard", 404, undefined, "pending"],
    ["standard", 302, undefined, "pending"],
    ["discord", 404, "receiver_gone", "failed"],
    ["discord", 401, "receiver_gone", "failed"],
    ["discord", 400, undefined, "failed"],
    ["slack", 404, "receiver_gone", "failed"],
    ["slack", 400, undefined, "failed"],
    ["slack", 403, undefined, "failed"],
  ])(
    "%s answering %i: disabled as %s, and the delivery is %s",
    async (format, statusCode, reason, status) => {
      const { receiver, ada, path, ping, deliveries } = await webhookFixture(adapter, { format });
      receiver.answerWith(statusCode, { Location: `${receiver.url}/moved` });
      await ping();
      expect(await deliveries()).toMatchObject([
        { status, attempts: [{ statusCode, error: expect.any(String) }] },
      ]);
      expect((await ada.read(path)).disabledReason).toBe(reason);
      expect(receiver.received).toHaveLength(1);
    },
  );

  test.each([
    ["120", 120 * SECOND],
    [new Date(START + HOUR).toUTCString(), HOUR],
    ["99999999999", DAY],
  ])("Retry-After: %s is honoured, up to a day", async (header, pause) => {
    const { world, receiver, ping } = await webhookFixture(adapter);
    receiver.answerWith(429, { "Retry-After": header });
    await ping();
    await world.pass(pause - 1);
    expect(receiver.received).toHaveLength(1);
    await world.pass(1);
    expect(receiver.received).toHaveLength(2);
  });

  test("a manual retry sends a delivery once more, under its id", async () => {
    const { world, receiver, ada, path, ping, deliveries } = await webhookFixture(adapter);
    const { id } = await ping();
    receiver.answerWith(500);
    expect(await ada.post(`${path}/deliveries/${id}/retry`)).toMatchObject({
      status: 202,
      body: { id, status: "pending" },
    });
    await world.pass(DAY);
    expect(receiver.received.map(({ headers }) => headers["webhook-id"])).toEqual([id, id]);
    expect(await deliveries()).toMatchObject([
      { attempts: [{ statusCode: 204 }, { statusCode: 500 }] },
    ]);
  });

  test("deliveries are listed newest first, and kept 30 days", async () => {
    const { world, ada, path, ping } = await webhookFixture(adapter);
    const sent = [];
    for (let day = 0; day < 3; day++) {
      sent.unshift((await ping()).id);
      await world.pass(DAY);
    }
    const listed = async () => (await ada.all(`${path}/deliveries`, 2)).map(({ id }) => id);
    expect(await listed()).toEqual(sent);
    await world.pass(27 * DAY + SECOND);
    expect(await listed()).toEqual(sent.slice(0, 2));
    expect(outcome(await ada.post(`${path}/deliveries/${sent[2]}/retry`))).toBe("404 not_found");
  });

  test("one runner has a delivery at a time, and a dead runner's lease runs out", async () => {
    const { world, receiver, ada, path, deliveries } = await webhookFixture(adapter);
    await ada.ok("POST", `${path}/ping`);
    const [{ key }] = await dueJobs(world.services, START);
    let taken = 0;
    const dying = () => new Promise(() => taken++);
    const runners = [1, 2, 3].map(() => runJob(world.newProcess({ send: dying }).services, key));
    let ended = 0;
    for (const runner of runners) runner.then(() => ended++);
    await eventually(() => expect([taken, ended]).toEqual([1, 2]));
    await runJob(world.services, key);
    expect(receiver.received).toEqual([]);
    world.clock.now += 30 * SECOND;
    await world.settle();
    expect(await deliveries()).toMatchObject([{ status: "delivered" }]);
  });
});
