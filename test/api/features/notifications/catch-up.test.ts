import { expect, test } from "vitest";
import { TableUnavailable } from "../../../../api/platform/table/table.ts";
import { DAY, iso, MINUTE, SECOND } from "../../../../api/platform/time.ts";
import { outcome } from "../../../kit/client.ts";
import { seat } from "../../../kit/games.ts";
import { faultsOf } from "../../../kit/traces.ts";
import { webhookFixture } from "./webhook-fixture.ts";

async function hearing(options = {}) {
  const fixture = await webhookFixture("embedded", options);
  const { world, receiver, ada, ben, path } = fixture;
  const untimed = { turnTimeoutSeconds: null };
  async function later(made) {
    await world.pass(SECOND);
    return made;
  }
  return {
    ...fixture,
    /** A new game that waits on Ada. */
    turn: async () => later(await seat([ada], { ...untimed, bots: ["easy"] })),
    invitation: async () =>
      later(await ben.ok("POST", "/v1/games", { ...untimed, invite: [ada.id] })),
    setStatus: (status) => ada.ok("PATCH", path, { status }),
    recover: async (since) => (await ada.ok("POST", `${path}/recover`, { since })).count,
    comeBack() {
      receiver.answerWith(204);
      receiver.received.length = 0;
    },
    heard: () => receiver.received.map(({ json }) => json.data.game?.id ?? json.type),
  };
}

test.each(["ping", "turn"])(
  "the success of a %s wakes pending deliveries, oldest first",
  async (success) => {
    const scene = await hearing();
    const { world, receiver, turn, comeBack, heard, deliveries } = scene;
    receiver.answerWith(503);
    const games = [await turn(), await turn(), await turn()];
    await world.pass(9 * SECOND);
    comeBack();
    await scene[success]();
    expect(heard().slice(1)).toEqual(games.map(({ id }) => id));
    expect((await deliveries()).map(({ status }) => status)).toEqual(Array(4).fill("delivered"));
    await world.pass(DAY);
    expect(heard()).toHaveLength(4);
  },
);

test("a ping wakes them after a change of address too, but not a turn that is being held back", async () => {
  const { world, receiver, ada, path, turn, ping, comeBack, heard } = await hearing();
  receiver.answerWith(503);
  const game = await turn();
  await world.pass(9 * SECOND);
  await ada.ok("PATCH", path, { url: `${receiver.url}/moved`, delaySeconds: 60 });
  await turn();
  comeBack();
  await ping();
  expect(heard()).toEqual(["ping", game.id]);
});

test("a payload that is always refused keeps its schedule, and is woken only so often", async () => {
  const { world, receiver, turn, ping, deliveries } = await hearing();
  receiver.answer = (response, { json }) =>
    response.writeHead(json.type === "ping" ? 204 : 500).end();
  await turn();
  await world.pass(9 * SECOND);
  const [{ nextAttemptAt }] = await deliveries();
  for (let count = 0; count < 22; count++) await ping();
  expect(receiver.ofType("turn.started")).toHaveLength(20);
  expect((await deliveries()).at(-1)).toMatchObject({ status: "pending", nextAttemptAt });
});

test("recovering waits as long as the receiver asks, and then loses nothing", async () => {
  const { world, receiver, turn, recover, comeBack, heard } = await hearing();
  receiver.answerWith(500);
  const games = [await turn(), await turn(), await turn()];
  await world.pass(9 * SECOND);
  comeBack();
  receiver.answerWith(429, { "Retry-After": "60" });
  await recover(iso(world.clock.now - MINUTE));
  await world.pass(59 * SECOND);
  expect(heard()).toEqual([games[0].id]);
  comeBack();
  await world.pass(2 * SECOND);
  expect(heard()).toEqual(games.map(({ id }) => id));
});

test("a retry by hand that is asked to wait puts off the next attempt", async () => {
  const { world, receiver, ada, path, turn, deliveries } = await hearing();
  receiver.answerWith(500);
  await turn();
  receiver.answerWith(429, { "Retry-After": "3600" });
  const [{ id }] = await deliveries();
  await ada.ok("POST", `${path}/deliveries/${id}/retry`);
  await world.settle();
  expect((await deliveries())[0].nextAttemptAt).toBe(iso(world.clock.now + 60 * MINUTE));
});

test("recovering sends, in order, what was missed since then and still matters", async () => {
  const { world, receiver, ada, ben, path, turn, invitation, ping, recover, comeBack, heard } =
    await hearing({ events: ["turn.started", "game.invited"] });
  receiver.answerWith(500);
  await turn();
  const since = iso(world.clock.now);
  const [first, resigned, withdrawn, second] = [
    await turn(),
    await turn(),
    await invitation(),
    await invitation(),
  ];
  await ping();
  await world.pass(4 * DAY);
  const pending = await turn();
  await ada.ok("POST", `${resigned.path}/resign`);
  await ben.ok("POST", `/v1/games/${withdrawn.id}/cancel`);
  await world.settle();
  comeBack();
  expect(await recover(since)).toBe(3);
  expect(await faultsOf(world)).toEqual([]);
  await world.settle();
  expect(heard()).toEqual([first.id, second.id, pending.id]);
  expect(await recover(since)).toBe(0);
  expect((await ada.read(path)).failingSince).toBeNull();
});

test("recovering from failingSince includes a turn that was held back until then", async () => {
  const { world, receiver, ada, path, turn, recover } = await hearing({ delaySeconds: 60 });
  receiver.answerWith(500);
  await turn();
  await world.pass(2 * MINUTE);
  expect(await recover((await ada.read(path)).failingSince)).toBe(1);
});

test("recovering gives up on a receiver that is still down, and is refused while the webhook is off", async () => {
  const { world, receiver, ada, path, webhook, turn, recover, setStatus } = await hearing();
  receiver.answerWith(500);
  for (let count = 0; count < 7; count++) await turn();
  await world.pass(9 * SECOND);
  receiver.received.length = 0;
  expect(await recover(webhook.createdAt)).toBe(7);
  await world.settle();
  expect(receiver.received).toHaveLength(5);
  await setStatus("disabled");
  expect(outcome(await ada.post(`${path}/recover`, { since: webhook.createdAt }))).toBe(
    "409 webhook_disabled",
  );
});

test("turning a webhook on announces each turn and invitation that waits, however many", async () => {
  const { world, receiver, ada, turn, invitation, setStatus, heard } = await hearing();
  await setStatus("disabled");
  const waiting = [await invitation()];
  for (let count = 0; count < 26; count++) waiting.push(await turn());
  await ada.ok("POST", `${(await turn()).path}/resign`);
  await ada.ok("POST", "/v1/games", {});
  await world.pass(SECOND);
  await setStatus("active");
  await world.pass(SECOND);
  await setStatus("active");
  await world.pass(MINUTE);
  expect(heard().sort()).toEqual(waiting.map(({ id }) => id).sort());
  expect(receiver.ofType("game.invited")).toHaveLength(1);
  expect(receiver.ofType("turn.started")[0].json.data.game.you.legalMoves).not.toEqual([]);
});

test("the write that turns a webhook on is enough, though the process dies right after it", async () => {
  const { world, ada, path, turn, setStatus, heard } = await hearing();
  await setStatus("disabled");
  const game = await turn();
  let isDead = false;
  const table = new Proxy(world.table, {
    get:
      (real, call) =>
      async (...given) => {
        if (isDead) throw new TableUnavailable("dead");
        isDead = call === "put" && given[0].sk === "account";
        return real[call](...given);
      },
  });
  await world.newProcess({ table }).app.request(
    path,
    {
      method: "PATCH",
      headers: { authorization: `Bearer ${ada.token}` },
      body: JSON.stringify({ status: "active" }),
    },
    { address: "192.0.2.1" },
  );
  expect(isDead).toBe(true);
  await world.pass(MINUTE);
  expect(heard()).toEqual([game.id]);
});

test("it announces only the events that were asked for", async () => {
  const { world, turn, invitation, setStatus, heard } = await hearing({ events: ["game.invited"] });
  await setStatus("disabled");
  await turn();
  const { id } = await invitation();
  await setStatus("active");
  await world.pass(MINUTE);
  expect(heard()).toEqual([id]);
});

test.each([500, 410])(
  "a turn that met a %i is sent once, though the webhook is turned on and recovered",
  async (status) => {
    const { world, receiver, webhook, turn, setStatus, recover, comeBack, heard } = await hearing();
    receiver.answerWith(status);
    const game = await turn();
    await setStatus("disabled");
    comeBack();
    await setStatus("active");
    await recover(webhook.createdAt);
    await world.settle();
    expect(heard()).toEqual([game.id]);
    await world.pass(DAY);
    expect(heard()).toEqual([game.id]);
  },
);

test("linking again in place of a webhook that is off announces what waits", async () => {
  const { world, ada, webhook, turn, setStatus, heard } = await hearing();
  await setStatus("disabled");
  const game = await turn();
  await ada.ok("POST", "/v1/webhooks", { url: webhook.url, secret: webhook.secret });
  await world.settle();
  expect(heard()).toEqual([game.id]);
});
