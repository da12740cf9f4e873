import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { newToken } from "../../../../../api/operator/index.ts";
import { DAY, MINUTE } from "../../../../../api/platform/time.ts";
import { APP, approvedCode, connectApp, postForm, redeem } from "../../../../kit/apps.ts";
import { keyed, outcome } from "../../../../kit/client.ts";
import { schemaErrors } from "../../../../kit/contract.ts";
import { seat, signUpPlayers } from "../../../../kit/games.ts";
import { startReceiver } from "../../../../kit/receiver.ts";
import { faultsOf, itemsWith } from "../../../../kit/traces.ts";
import { createWorld } from "../../../../kit/world.ts";
import { exportOf, importInto, quietly } from "../../../operator/kit.ts";

const HOOKS = "/v1/webhooks";
const secretOf = (bytes, fill = 7) => `whsec_${Buffer.alloc(bytes, fill).toString("base64")}`;
const SECRET = secretOf(32);

async function linked(options = {}) {
  const world = await createWorld();
  const receiver = await startReceiver();
  const [ada, ben] = await signUpPlayers(world.api);
  const code = await approvedCode(ada);
  const app = ada.as((await redeem(ada, code)).body.access_token);
  const wanted = {
    url: receiver.url,
    secret: SECRET,
    events: ["game.started", "grant.revoked"],
    metadata: { chat: "room-7" },
    ...options,
  };
  const webhook = await app.ok("POST", HOOKS, wanted);
  const disconnect = () => ada.ok("DELETE", `/v1/me/grants/${webhook.tokenId}`);
  return {
    world,
    receiver,
    ada,
    ben,
    app,
    code,
    wanted,
    webhook,
    path: `${HOOKS}/${webhook.id}`,
    disconnect,
  };
}

function expectSigned({ headers, body }) {
  const at = new Date(headers["webhook-timestamp"] * 1000);
  expect(headers["webhook-signature"]).toBe(
    new Webhook(SECRET).sign(headers["webhook-id"], at, body),
  );
}

test("one address and one secret serve every player, each with their own metadata", async () => {
  const { world, receiver, ada, ben, wanted } = await linked();
  await (await connectApp(ben)).ok("POST", HOOKS, { ...wanted, metadata: { chat: "room-8" } });
  await seat([ada, ben]);
  await world.settle();
  const heard = receiver.received.map(({ json: { data } }) => [data.playerId, data.metadata.chat]);
  expect(Object.fromEntries(heard)).toEqual({ [ada.id]: "room-7", [ben.id]: "room-8" });
  receiver.received.forEach(expectSigned);
});

test("a secret is 24 to 64 bytes in exact base64, and metadata is bounded and can be replaced", async () => {
  const { app, wanted, path } = await linked();
  const add = async (change) => outcome(await app.post(HOOKS, { ...wanted, ...change }));
  for (const secret of [secretOf(24), `${secretOf(64)}\n`])
    expect(await add({ secret })).toBe("201");
  for (const secret of [
    secretOf(23),
    secretOf(65),
    SECRET.slice(6),
    SECRET.slice(0, -1),
    `whsec_${"-".repeat(44)}`,
  ])
    expect(await add({ secret })).toBe("422 invalid_request");
  expect(await add({ metadata: { chat: "x".repeat(1024) } })).toBe("422 invalid_request");
  expect((await app.ok("PATCH", path, { delaySeconds: 1 })).metadata).toEqual(wanted.metadata);
  expect((await app.ok("PATCH", path, { metadata: {} })).metadata).toEqual({});
});

test("linking again replaces the webhook, loses no delivery, and outlasts the old grant", async () => {
  const { world, receiver, ada, ben, app, wanted, disconnect } = await linked();
  receiver.answerWith(500);
  await seat([ada, ben]);
  await world.settle();
  const again = await connectApp(ada);
  const link = () => again.post(HOOKS, { ...wanted, metadata: { chat: "room-9" } }, keyed("link"));
  const { body: made } = await link();
  expect((await link()).body).toEqual(made);
  expect(await app.all(HOOKS)).toEqual([]);
  await disconnect();
  receiver.answerWith(204);
  receiver.received.length = 0;
  await world.pass(MINUTE);
  expect(receiver.received.map(({ json }) => [json.type, json.data.metadata.chat])).toEqual([
    ["game.started", "room-9"],
  ]);
  expect(await ada.all(HOOKS)).toMatchObject([{ id: made.id, tokenId: made.tokenId }]);
});

test("another secret or address replaces nothing, and a replacement needs no room", async () => {
  const { ada, app, wanted } = await linked();
  await app.ok("POST", HOOKS, { ...wanted, url: `${wanted.url}/other` });
  for (let fill = 10; fill < 18; fill++)
    await app.ok("POST", HOOKS, { ...wanted, secret: secretOf(32, fill) });
  expect(outcome(await app.post(HOOKS, wanted))).toBe("201");
  expect(await ada.all(HOOKS)).toHaveLength(10);
});

test("the player can see, turn off and delete an app's webhook, and only the app can change or test it", async () => {
  const { ada, app, path, wanted } = await linked();
  const ping = await app.ok("POST", `${path}/ping`);
  const requests = [
    ["PATCH", "", { url: `${wanted.url}/mine` }],
    ["PATCH", "", { status: "active", metadata: { chat: "another's" } }],
    ["PATCH", "", { events: ["turn.started"] }],
    ["POST", "/ping", { event: "grant.revoked" }],
    ["POST", `/deliveries/${ping.id}/retry`],
    ["POST", "/secret"],
  ];
  for (const [method, rest, body] of requests)
    expect(outcome(await ada.request(method, path + rest, body))).toBe("403 not_allowed");
  expect(await ada.ok("PATCH", path, { status: "disabled" })).toMatchObject({
    url: wanted.url,
    status: "disabled",
  });
  for (const [method, rest, body] of requests) await app.ok(method, path + rest, body);
  await ada.ok("DELETE", path);
});

test.each(
  Object.entries({
    "the player disconnects it": ({ disconnect }) => disconnect(),
    "it ends its own token": ({ app }) => app.ok("DELETE", "/v1/me/tokens/current"),
    "it revokes by OAuth": ({ app }) =>
      postForm(app, "revoke", { client_id: APP.client_id, token: app.token }),
    "its code is used again": ({ ada, code }) => redeem(ada, code),
    "the host revokes all": ({ world, ada }) =>
      newToken(world.services, { player: ada.id, revokeOthers: true }, quietly),
    "the account is deleted": ({ ada }) => ada.ok("DELETE", "/v1/me"),
    "the player turns it off first": ({ ada, path, disconnect }) =>
      ada.ok("PATCH", path, { status: "disabled" }).then(disconnect),
    "the account is deleted just after": ({ ada, disconnect }) =>
      disconnect().then(() => ada.ok("DELETE", "/v1/me")),
  }),
)("an app is told once that its grant has ended, where %s", async (_, end) => {
  const scene = await linked();
  const { world, receiver, ada, webhook } = scene;
  await end(scene);
  await world.pass(DAY);
  expect(receiver.types()).toEqual(["grant.revoked"]);
  const [{ json }] = receiver.received;
  expect(json.data).toEqual({
    playerId: ada.id,
    grantId: webhook.tokenId,
    metadata: { chat: "room-7" },
  });
  expect(schemaErrors({ $ref: "#/components/schemas/GrantPayload" }, json)).toBeNull();
  expectSigned(receiver.received[0]);
  expect(await itemsWith(world, /room-7/)).toEqual([]);
});

test("a webhook that didn't ask, a chat, and another app aren't told", async () => {
  const { world, receiver, ada, app, wanted, disconnect } = await linked({ events: undefined });
  const asking = { url: wanted.url, events: ["grant.revoked"] };
  await app.ok("POST", HOOKS, { ...asking, format: "slack" });
  await (await connectApp(ada)).ok("POST", HOOKS, asking);
  await ada.ok("POST", HOOKS, asking);
  await disconnect();
  await world.pass(DAY);
  expect(receiver.received).toEqual([]);
});

test("after a deletion it is tried ten times under one id, and then only the tombstone stays", async () => {
  const { world, receiver, ada } = await linked();
  receiver.answerWith(500);
  await ada.ok("DELETE", "/v1/me");
  await world.pass(4 * DAY);
  const ids = receiver.received.map(({ headers }) => headers["webhook-id"]);
  expect(ids).toEqual(Array(10).fill(ids[0]));
  const left = await itemsWith(world, new RegExp(`${ada.id}|room-7`));
  // The app's code goes by its TTL, which this clock doesn't run.
  expect(left.filter((key) => !key.startsWith("code#"))).toEqual([`player#${ada.id} account`]);
});

test.each([0, 1])(
  "one that is on its way after %i attempts passes check, and is sent after an import",
  async (attempts) => {
    const { world, receiver, disconnect } = await linked();
    receiver.answerWith(500);
    await disconnect();
    if (attempts) await world.settle();
    expect(await faultsOf(world)).toEqual([]);
    const copy = await createWorld();
    await importInto(copy, (await exportOf(world)).text);
    receiver.answerWith(204);
    await copy.pass(DAY);
    expect(receiver.types()).toEqual(Array(attempts + 1).fill("grant.revoked"));
  },
);
