import { describe, expect, test } from "vitest";
import { SCOPES } from "../../../../api/features/players/tokens/token.ts";
import { HOUR } from "../../../../api/platform/time.ts";
import { signUpPlayers } from "../../../kit/games.ts";
import { createWorld } from "../../../kit/world.ts";
import { exportOf } from "../../operator/kit.ts";

const KEY = { "Idempotency-Key": "one" };
const TOKEN = { name: "Robo", scopes: ["play"], expiresInSeconds: 86_400 };
const WEBHOOK = { url: "http://127.0.0.1:9/turns" };

async function start() {
  const world = await createWorld();
  const [ada, ben] = await signUpPlayers(world.api);
  return { world, ada, ben };
}

const REQUESTS = {
  "a token": async () => ["/v1/me/tokens", TOKEN],
  "a recovery key": async () => ["/v1/me/recovery-key", {}],
  "a proposed recovery key": async () => ["/v1/me/recovery-key/proposal", {}],
  "a webhook": async () => ["/v1/webhooks", WEBHOOK],
  "a webhook's secret": async ({ ada }) => [
    `/v1/webhooks/${(await ada.ok("POST", "/v1/webhooks", WEBHOOK)).id}/secret`,
    {},
  ],
  "a report": async ({ ben }) => ["/v1/reports", { playerId: ben.id, text: "Rude" }],
};

describe.each(Object.entries(REQUESTS))("%s under an idempotency key", (_name, requestIn) => {
  test("is made once, by copies at the same moment or within the hour, even across midnight", async () => {
    const { world, ada, ben } = await start();
    world.clock.now = new Date(world.clock.now).setUTCHours(47, 30);
    const [path, body] = await requestIn({ ada, ben });
    const lists = () => Promise.all([ada.all("/v1/me/tokens"), ada.all("/v1/webhooks")]);
    const copies = await Promise.all([1, 2, 3].map(() => ada.post(path, body, KEY)));
    const made = await lists();
    world.clock.now += HOUR;
    const late = await ada.post(path, body, KEY);

    expect(late.status).toBeLessThan(300);
    for (const copy of copies) expect([copy.status, copy.body]).toEqual([late.status, late.body]);
    const replayed = [...copies, late].filter(({ headers }) => headers.has("idempotent-replayed"));
    expect(replayed).toHaveLength(3);
    expect(await lists()).toEqual(made);
    expect(Math.max(made[0].length - 1, made[1].length)).toBeLessThanOrEqual(1);
  });

  test("refuses a key that was used for another request", async () => {
    const { ada, ben } = await start();
    const [path, body] = await requestIn({ ada, ben });
    await ada.ok("POST", "/v1/me/tokens", { ...TOKEN, name: "Other" }, KEY);
    expect((await ada.post(path, body, KEY)).body.code).toBe("idempotency_key_reused");
  });
});

test("a key belongs to one token for one hour, and a refused request leaves it unused", async () => {
  const { world, ada } = await start();
  const other = await ada.withScopes(SCOPES);
  expect((await ada.post("/v1/webhooks", { url: "nowhere" }, KEY)).status).toBe(422);
  const tokens = [
    await ada.ok("POST", "/v1/me/tokens", TOKEN, KEY),
    await other.ok("POST", "/v1/me/tokens", TOKEN, KEY),
  ];
  world.clock.now += HOUR + 1;
  tokens.push(await ada.ok("POST", "/v1/me/tokens", TOKEN, KEY));
  expect(new Set(tokens.map(({ token }) => token)).size).toBe(3);
});

test("a repeat doesn't bring back a revoked token, and no secret is stored for it", async () => {
  const { world, ada } = await start();
  const { id, token } = await ada.ok("POST", "/v1/me/tokens", TOKEN, KEY);
  expect((await exportOf(world)).text).not.toContain(token.slice(-32));
  await ada.ok("DELETE", `/v1/me/tokens/${id}`);
  await ada.ok("POST", "/v1/me/tokens", TOKEN, KEY);
  expect((await ada.as(token).get("/v1/me")).status).toBe(401);
  expect(await ada.all("/v1/me/tokens")).toHaveLength(1);
});
