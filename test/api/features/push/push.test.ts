import { webcrypto } from "node:crypto";
import { expect, test } from "vitest";
import { exportData } from "../../../../api/operator/backup/export.ts";
import { importData } from "../../../../api/operator/backup/import.ts";
import { HOUR, MINUTE, SECOND } from "../../../../api/platform/time.ts";
import { outcome } from "../../../kit/client.ts";
import { seat, signUpPlayers } from "../../../kit/games.ts";
import { startPushService } from "../../../kit/push-service.ts";
import { createWorld, PUBLIC_URL } from "../../../kit/world.ts";

async function subscribed(options = {}, seed = "push", environment = {}) {
  const [world, service] = [
    await createWorld("embedded", environment, seed),
    await startPushService(),
  ];
  const [ada, ben] = await signUpPlayers(world.api);
  const { pushKey } = await world.api.read("/v1/server");
  const { id } = await ada.ok("POST", "/v1/webhooks", {
    ...service.subscription,
    delaySeconds: 0,
    ...options,
  });
  return { world, service, ada, ben, pushKey, path: `/v1/webhooks/${id}` };
}

/** The token's claims, where a push service would accept it for this key. */
async function verifiedClaims({ headers }, pushKey) {
  const [, signed, signature, key] = /^vapid t=(\S+)\.([\w-]+), k=(\S+)$/.exec(
    headers.authorization,
  );
  expect(key).toBe(pushKey);
  const bytes = (text) => Buffer.from(text, "base64url");
  const algorithm = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
  const publicKey = await webcrypto.subtle.importKey("raw", bytes(key), algorithm, false, [
    "verify",
  ]);
  expect(
    await webcrypto.subtle.verify(algorithm, publicKey, bytes(signature), Buffer.from(signed)),
  ).toBe(true);
  return JSON.parse(bytes(signed.split(".")[1]));
}

test("a turn's push has the total, the cards and a move that can be posted", async () => {
  const { world, service, ada, ben, pushKey } = await subscribed();
  const game = await seat([ada, ben], { turnTimeoutSeconds: 600 });
  const seen = await game.play(({ turn, hand }) => turn.seat === 0 && hand.total !== null);
  await world.settle();

  const [message] = service.messages();
  expect(service.messages()).toMatchObject([
    {
      type: "turn.started",
      title: "MATCH'EM",
      body: `It's your turn in your game with Ben. The total is ${seen.hand.total}. Your cards: ${seen.you.cards.join(", ")}.`,
      url: seen.url,
      gameId: game.id,
      total: seen.hand.total,
      cards: seen.you.cards,
      moves: seen.you.legalMoves,
    },
  ]);
  const [request] = service.received;
  expect(request.headers).toMatchObject({
    "content-encoding": "aes128gcm",
    ttl: "600",
    urgency: "high",
  });
  expect(await verifiedClaims(request, pushKey)).toEqual({
    aud: new URL(service.url).origin,
    sub: PUBLIC_URL,
    // By the real clock, which `web-push` reads, to within 500 seconds.
    exp: expect.closeTo((Date.now() + 12 * HOUR) / 1000, -3),
  });
  expect(outcome(await ada.post(`${game.path}/moves`, message.moves[0]))).toBe("200");
});

test("messages share a token while it is fresh, and have no topic, which Google would throttle", async () => {
  const { world, service, ada } = await subscribed();
  const first = await seat([ada], { bots: ["easy"] });
  await world.pass(2 * HOUR);
  await ada.ok("POST", `${first.path}/resign`);
  await world.pass(5 * HOUR);
  await seat([ada], { bots: ["easy"] });
  await world.settle();
  const [a, b, c] = service.received.map(({ headers }) => headers.authorization);
  expect([a === b, b === c]).toEqual([true, false]);
  expect(service.received.filter(({ headers }) => "topic" in headers)).toEqual([]);
});

test("a turn that follows a timeout repeats its warning", async () => {
  const { world, service, ada } = await subscribed({ events: ["turn.started"] });
  await seat([ada], { bots: ["easy"], turnTimeoutSeconds: 60 });
  await world.pass(MINUTE);
  expect(service.messages().map(({ body }) => body.includes("2 more missed turns"))).toEqual([
    false,
    true,
  ]);
});

test("with more moves than fit, the message stays within what every browser takes", async () => {
  const { world, service, ada, ben } = await subscribed();
  const deck = Object.fromEntries([...Array(12).keys()].map((value) => [value + 1, 12]));
  const rules = { deck, handSize: 10, drawCount: 4, drawRule: "anyTime" };
  const game = await seat([ada, ben], { rules });
  const hoard = ({ you }) =>
    you.legalMoves.find(({ type }) => type === "draw") ?? you.legalMoves.at(-1);
  const seen = await game.play(
    ({ turn, you }) => turn.seat === 0 && you.legalMoves.length > 80,
    hoard,
  );
  await world.settle();
  expect(service.messages()[0].moves.length).toBeGreaterThan(20);
  expect(service.messages()[0].moves.length).toBeLessThan(seen.you.legalMoves.length);
  expect(service.received[0].bytes.length).toBeLessThanOrEqual(3070);
});

test.each([
  [404, "receiver_gone", "failed"],
  [410, "receiver_gone", "failed"],
  [403, undefined, "failed"],
  [413, undefined, "failed"],
  [429, undefined, "pending"],
])(
  "a push service answering %i: disabled as %s, and the delivery is %s",
  async (code, reason, status) => {
    const { world, service, ada, path } = await subscribed();
    service.answerWith(code);
    const { id } = await ada.ok("POST", `${path}/ping`);
    await world.settle();
    expect((await ada.read(path)).disabledReason).toBe(reason);
    expect(await ada.read(`${path}/deliveries/${id}`)).toMatchObject({
      status,
      body: service.plaintexts()[0],
    });
  },
);

test("a subscription is listed with the webhooks, hides its address, and is replaced by the same one", async () => {
  const { service, ada, path } = await subscribed();
  const { id } = await ada.ok("POST", "/v1/webhooks", service.subscription);
  const { items } = await ada.read("/v1/webhooks");
  expect(await ada.all("/v1/webhooks?channels=all")).toEqual(items);
  expect(items).toMatchObject([{ id, format: "webpush" }]);
  expect(JSON.stringify(items)).not.toMatch(new RegExp(`/hook|${service.keys.auth}`));
  expect(outcome(await ada.get(path))).toBe("404 not_found");
});

test("push has a cap of its own, in which a subscription whose token has ended takes no room", async () => {
  const { world, service, ada } = await subscribed({ events: ["game.finished"] });
  const phone = await ada.withScopes(["webhooks"], { expiresInSeconds: 60 });
  const add = async (player, device) =>
    outcome(
      await player.post("/v1/webhooks", {
        ...service.subscription,
        url: `${service.url}/${device}`,
      }),
    );
  for (let device = 1; device < 10; device++) expect(await add(phone, device)).toBe("201");
  expect(await add(ada, 10)).toBe("409 limit_reached");
  expect(
    outcome(await ada.post("/v1/webhooks", { url: service.url, events: ["game.finished"] })),
  ).toBe("201");

  await world.pass(MINUTE);
  await seat([ada], { bots: ["easy"] });
  await world.settle();
  expect(service.received).toEqual([]);
  expect(await add(ada, 10)).toBe("201");
  expect((await ada.read("/v1/webhooks")).items).toHaveLength(3);
});

test("a bad subscription is refused, with the field that is wrong", async () => {
  const { service, ada, path } = await subscribed();
  const { subscription, keys } = service;
  const pointer = ({ body }) => body.errors?.[0].pointer ?? body.code;
  const offCurve = Buffer.alloc(65, 4).toString("base64url");
  const answers = [];
  for (const change of [
    { keys: null },
    { url: null },
    { keys: { ...keys, p256dh: offCurve } },
    { keys: { ...keys, auth: "short" } },
    { format: "standard" },
    { url: service.url.replace("http", "ftp") },
  ]) {
    answers.push(await ada.post("/v1/webhooks", { ...subscription, ...change }));
  }
  answers.push(
    await ada.patch(path, { format: "standard" }),
    await ada.patch(path, { url: `${service.url}/2` }),
  );
  expect(answers.map(pointer)).toEqual([
    "/keys",
    "/url",
    "/keys/p256dh",
    "/keys/auth",
    "/keys",
    "url_not_allowed",
    "/format",
    "/url",
  ]);
});

test("processes that start together agree on one key", async () => {
  const world = await createWorld();
  const answers = await Promise.all(
    [1, 2, 3, 4].map(() => world.newProcess().api.read("/v1/server")),
  );
  expect(new Set(answers.map(({ pushKey }) => pushKey)).size).toBe(1);
  expect(Buffer.from(answers[0].pushKey, "base64url")).toHaveLength(65);
});

test("after a move into a host that has made its own key, the subscriptions of both still work", async () => {
  const [from, to] = [await subscribed({}, "from"), await subscribed({}, "to")];
  expect(to.pushKey).not.toBe(from.pushKey);
  const pieces = [];
  const { faults } = await exportData(
    from.world.services,
    async (text) => pieces.push(text),
    () => {},
  );
  expect(faults).toEqual([]);
  await importData(
    to.world.services,
    {
      text: async function* () {
        yield* pieces;
      },
    },
    () => {},
  );

  expect((await to.world.api.read("/v1/server")).pushKey).toBe(from.pushKey);
  for (const { ada, path, service, pushKey } of [from, to]) {
    await ada.at(to.world.api).ok("POST", `${path}/ping`);
    await to.world.settle();
    await verifiedClaims(service.received[0], pushKey);
    expect(service.messages()).toMatchObject([{ type: "ping" }]);
  }
});

test("a subscription ends with the device that made it, whoever has turned it off and on", async () => {
  const { world, service, ada } = await subscribed();
  const { token } = await ada.ok("POST", "/v1/sign-in/key", {});
  const phone = ada.as(token);
  const { id } = await phone.ok("POST", "/v1/webhooks", service.subscription);
  const path = `/v1/webhooks/${id}`;
  await ada.ok("PATCH", path, { status: "disabled" });
  expect(await ada.ok("PATCH", path, { status: "active" })).toMatchObject({ status: "active" });
  await phone.ok("DELETE", "/v1/me/tokens/current");

  expect(outcome(await ada.patch(path, { status: "active" }))).toBe("422 invalid_request");
  expect((await ada.read(path)).disabledReason).toBe("token_revoked");
  await seat([ada], { bots: ["easy"] });
  await world.settle();
  expect(service.received).toEqual([]);
});

test.each([
  ["http://127.0.0.1:8080", "mailto:postmaster@example.com"],
  ["https://localhost", "mailto:postmaster@example.com"],
  ["https://nas.local", "mailto:postmaster@example.com"],
  ["http://cards.example.org", "mailto:postmaster@cards.example.org"],
])("a server at %s gives the contact %s", async (MATCHEM_PUBLIC_URL, sub) => {
  const { world, service, ada, path, pushKey } = await subscribed({}, "push", {
    MATCHEM_PUBLIC_URL,
  });
  await ada.ok("POST", `${path}/ping`);
  await world.settle();
  expect(await verifiedClaims(service.received[0], pushKey)).toMatchObject({ sub });
});

test("a player who is at the table, moving and reading, gets no push", async () => {
  const events = ["turn.started", "message.posted"];
  const { world, service, ada, ben } = await subscribed({ delaySeconds: undefined, events });
  const game = await seat([ada, ben]);
  for (let moves = 0; moves < 6; moves++) {
    const { id } = await ben.ok("POST", `${game.path}/messages`, { text: `Line ${moves}` });
    await world.pass(5 * SECOND);
    await ada.ok("PUT", `${game.path}/messages/read`, { upTo: id });
    await game.move();
  }
  await game.play(({ turn }) => turn.seat === 0);
  expect(service.received).toEqual([]);
  await world.pass(20 * SECOND);
  expect(service.messages()).toMatchObject([{ type: "turn.started" }]);
});

test("a short turn's push leaves most of its time, and a late one has a TTL above 0", async () => {
  const { world, service, ada } = await subscribed({
    delaySeconds: undefined,
    events: ["turn.started"],
  });
  await seat([ada], { bots: ["easy"], turnTimeoutSeconds: 12 });
  await world.pass(3 * SECOND);
  expect(service.received.map(({ headers }) => headers.ttl)).toEqual(["9"]);

  const late = await subscribed({ events: ["turn.started"] });
  await seat([late.ada], { bots: ["easy"], turnTimeoutSeconds: 12 });
  await late.world.settle();
  const [{ id }] = await late.ada.all(`${late.path}/deliveries`);
  await late.ada.ok("POST", `${late.path}/deliveries/${id}/retry`);
  late.world.clock.now += 12 * SECOND;
  await late.world.settle();
  expect(late.service.received[1].headers.ttl).toBe("1");
});
