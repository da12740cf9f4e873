import { expect, test } from "vitest";
import { FEATURES } from "../../../api/app.ts";
import { operationsOf } from "../../../api/feature.ts";
import { startTestServer } from "../../kit/server.ts";
import { answerLost, bare, neverAnswered, startGateway } from "./gateway.ts";
import { signedUp } from "./players.ts";

async function behindGateway(options = {}) {
  const gateway = await startGateway((await startTestServer()).url);
  const pauses = [];
  const onRetry = ({ code }, delayMs) => pauses.push({ code, delayMs });
  const ada = await signedUp(gateway.url, { onRetry, ...options });
  return { ada, pauses, faults: gateway.faults, requests: gateway.requests };
}

test("a move whose answers are lost is made once", async () => {
  const { ada, faults } = await behindGateway();
  const game = await ada.createGame({ bots: ["easy"] });
  const { expectedVersion, ...move } = game.you.legalMoves[0];
  faults.push(answerLost, bare(504), answerLost);
  const { events } = await ada.makeMove(game.id, move);
  expect(events[0].seq).toBe(expectedVersion + 1);
  expect((await ada.getGame(game.id)).version).toBe(events.at(-1).seq);
});

test("a key of the caller's own makes two calls one", async () => {
  const { ada } = await behindGateway();
  const create = (idempotencyKey?) => ada.createGame({}, { idempotencyKey });
  expect((await create("a")).id).toBe((await create("a")).id);
  expect((await create()).id).not.toBe((await create()).id);
});

test("a key among the client's own options is not used", async () => {
  const { ada } = await behindGateway({ idempotencyKey: "a" });
  expect((await ada.createGame()).id).not.toBe((await ada.createGame()).id);
});

test("pauses grow, and the last failure is thrown", async () => {
  const { ada, faults, pauses } = await behindGateway({ retries: 4, retryDelayMs: 8 });
  faults.push(...[500, 502, 429, 504, 503].map((status) => bare(status)));
  await expect(ada.getMe()).rejects.toMatchObject({ code: "gateway_error", status: 503 });
  expect(pauses.map(({ delayMs }) => 2 ** Math.floor(Math.log2(delayMs)))).toEqual([4, 8, 16, 32]);
});

test("Retry-After is waited out, unless it is too long to wait", async () => {
  const { ada, faults, pauses } = await behindGateway();
  faults.push(bare(429, { "Retry-After": "1" }));
  await ada.getMe();
  faults.push(bare(429, { "Retry-After": new Date(Date.now() + 7_200_000).toUTCString() }));
  const error = await ada.getMe().catch((error) => error);
  expect(error.retryAfterMs).toBeGreaterThan(3_600_000);
  expect(pauses).toEqual([{ code: "gateway_error", delayMs: 1000 }]);
});

test("what a second copy would do twice is sent again only after a 429", async () => {
  const { ada, faults } = await behindGateway();
  const create = () => ada.signInWithKey();
  faults.push(answerLost);
  await expect(create()).rejects.toMatchObject({ code: "network_error", status: null });
  faults.push(bare(504));
  await expect(create()).rejects.toMatchObject({ code: "gateway_error" });
  faults.push(bare(429));
  await create();
  expect((await ada.listTokens()).items).toHaveLength(3);
});

test("a token whose answer is lost is made once, and its secret comes with the repeat", async () => {
  const { ada, faults } = await behindGateway();
  faults.push(answerLost);
  const { id, token } = await ada.createToken({ name: "Laptop", scopes: [] });
  expect(await ada.withToken(token).getCurrentToken()).toMatchObject({ id });
  expect((await ada.listTokens()).items).toHaveLength(2);
});

test("pauses never grow past five seconds, so a follower is back soon after a long outage", async () => {
  const { ada, faults } = await behindGateway();
  const stop = new AbortController();
  const pauses = [];
  const onRetry = (_error, delayMs) => {
    pauses.push(delayMs);
    stop.abort();
  };
  faults.push(bare(502));
  await ada.getMe({ retryDelayMs: 60_000, onRetry, signal: stop.signal }).catch(() => {});
  expect(pauses[0]).toBeLessThanOrEqual(5000);
});

test("each operation is retried after a gateway's error, under one key, or not at all", async () => {
  const { ada, faults, requests } = await behindGateway({ retries: 1, retryDelayMs: 0 });
  const seen = { safe: [], keyed: [], unsafe: [] };
  for (const { id, method, path } of operationsOf(FEATURES)) {
    faults.splice(0, Infinity, bare(504), bare(504));
    requests.length = 0;
    const ids = path.match(/\{/g)?.map(() => "unknown") ?? [];
    await expect(ada[id](...ids)).rejects.toMatchObject({ status: 504 });
    const keys = requests.map(({ headers }) => headers["idempotency-key"]);
    expect(new Set(keys).size).toBe(1);
    seen[keys.length === 1 ? "unsafe" : keys[0] ? "keyed" : "safe"].push({ id, method, path });
  }
  const idsOf = (operations) => operations.map(({ id }) => id).sort();
  const isPost = ({ method }) => method === "POST";
  const lasting = [
    "createToken",
    "createRecoveryKey",
    "proposeRecoveryKey",
    "createWebhook",
    "rotateWebhookSecret",
    "createReport",
    "setAutoplay",
    "setSeat",
  ];
  expect(idsOf(seen.keyed)).toEqual(
    idsOf(
      operationsOf(FEATURES).filter(
        (one) =>
          (isPost(one) && /^\/v1\/(games|tournaments)/.test(one.path)) || lasting.includes(one.id),
      ),
    ),
  );
  expect(idsOf(seen.unsafe.filter((one) => !isPost(one)))).toEqual([
    "deleteMe",
    "revokeCurrentToken",
    "setEmail",
  ]);
  expect(idsOf(seen.safe.filter(isPost))).toEqual([
    "confirmRecoveryKey",
    "createDeviceAuthorization",
    "createGrant",
    "createPasskeyOptions",
    "createPasskeySignInOptions",
    "createStreamTicket",
    "previewGrant",
    "recoverWebhook",
    "revokeAccessToken",
    "unsubscribeEmail",
  ]);
});

test("a deletion whose answer is lost succeeds", async () => {
  const { ada, faults } = await behindGateway();
  const { id } = await ada.createToken({ name: "Laptop", scopes: [] });
  faults.push(answerLost);
  await ada.revokeToken(id);
  await expect(ada.revokeToken(id)).rejects.toMatchObject({ code: "not_found" });
});

test("a request that hangs times out", async () => {
  const { ada, faults } = await behindGateway();
  faults.push(neverAnswered);
  await expect(ada.getMe({ timeoutMs: 50, retries: 0 })).rejects.toThrow("didn't answer in time");
});

test("a signal ends a request, and a pause, with its own reason", async () => {
  const { ada, faults } = await behindGateway();
  const [first, second] = [new AbortController(), new AbortController()];
  faults.push(() => first.abort("left"), bare(503, { "Retry-After": "59" }));
  await expect(ada.getMe({ signal: first.signal })).rejects.toBe("left");
  const onRetry = () => setImmediate(() => second.abort("gone"));
  await expect(ada.getMe({ signal: second.signal, onRetry })).rejects.toBe("gone");
});

test("a redirect or a web page is no success, and isn't tried again", async () => {
  const { ada, faults, pauses } = await behindGateway();
  faults.push(bare(302, { Location: "/v1/games" }), (response) => response.end("<html>"));
  await expect(ada.createGame()).rejects.toThrow("redirects to /v1/games");
  await expect(ada.getMe()).rejects.toMatchObject({ code: "unexpected_answer" });
  expect(pauses).toEqual([]);
});
