import { expect, test } from "vitest";
import { gatewayApi } from "../../../../api/hosts/lambda/api.ts";
import { httpHandler } from "../../../../api/hosts/lambda/http-handler.ts";
import { gatewayEvent } from "../../../infra/kit/gateway-event.ts";
import { serve } from "../../../infra/kit/loopback.ts";
import { forThisTest } from "../../../kit/cleanup.ts";
import { Client, outcome } from "../../../kit/client.ts";
import { startTestServer } from "../../../kit/server.ts";
import { createWorld } from "../../../kit/world.ts";

async function lambdaHost() {
  const { services, runTasks } = await createWorld();
  const handler = httpHandler(gatewayApi(services));
  const { url } = await forThisTest(
    serve(async ({ method, url, headers }, sent) => {
      const answer = await handler(gatewayEvent(method, url, headers, sent));
      await runTasks();
      const body = Buffer.from(answer.body, answer.isBase64Encoded ? "base64" : "utf8");
      return { status: answer.statusCode, headers: answer.headers, body };
    }),
  );
  return new Client(url);
}

const nodeHost = async () => (await startTestServer()).api;

const named = (name) => JSON.stringify({ name });
const utf16 = (name) => Buffer.from(`\ufeff${named(name)}`, "utf16le");
const inHeader = (text) => Buffer.from(text).toString("latin1");
const [JSON_TYPE, BYTES] = ["application/json", "application/octet-stream"];

const BODIES = [
  [utf16("Анна"), BYTES, "Анна"],
  [utf16("Zoë"), BYTES, "Zoë"],
  [utf16("Zoë").swap16(), "application/x-www-form-urlencoded", "Zoë"],
  [Buffer.from(`\ufeff${named("Zoë")}`), JSON_TYPE, "Zoë"],
  [Buffer.from(named("Zo\ufffd")), JSON_TYPE, "Zo\ufffd"],
  [Buffer.from(named("Zoë"), "latin1"), JSON_TYPE, "400 malformed_body"],
  [utf16("Ada").subarray(0, -1), JSON_TYPE, "400 malformed_body"],
  [utf16("Ada").subarray(2), JSON_TYPE, "400 malformed_body"],
  [utf16("ë".repeat(9000)), JSON_TYPE, "413 body_too_large"],
];

const KEYS = [
  ["", "422 invalid_request"],
  ['""', "422 invalid_request"],
  ["é", "a game"],
  ["%C3%A9", "a game"],
  ["ключ", "a game"],
  ['"ключ"', "the same game"],
  ["é".repeat(255), "a game"],
  ["鍵".repeat(255), "a game"],
  ["鍵".repeat(255), "the same game"],
  ["é".repeat(256), "422 invalid_request"],
  ["鍵".repeat(256), "422 invalid_request"],
];

test.each([
  ["Node", nodeHost],
  ["Lambda", lambdaHost],
])("the %s host gives the same answers to odd bodies and keys", async (_name, start) => {
  const api = await start();
  for (const [body, type, expected] of BODIES) {
    const answer = await api.post("/v1/players", body, { "Content-Type": type });
    expect(answer.body.player?.name ?? outcome(answer)).toBe(expected);
  }
  expect(outcome(await api.get("/v1/games", { Authorization: "" }))).toBe("401 unauthorized");
  const ada = await api.signUp();
  for (const [key, expected] of KEYS) {
    const answer = await ada.post("/v1/games", {}, { "Idempotency-Key": inHeader(key) });
    const game = answer.headers.has("Idempotent-Replayed") ? "the same game" : "a game";
    expect(answer.status === 201 ? game : outcome(answer), key).toBe(expected);
  }
});

test.each([
  ["Node", nodeHost],
  ["Lambda", lambdaHost],
])("the %s host reads odd paths and queries in the same way", async (_name, start) => {
  const ada = await (await start()).signUp();
  const { id } = (await ada.post("/v1/games", {})).body;
  const escaped = `%${id.charCodeAt(0).toString(16)}${id.slice(1)}`;
  const statusOf = async (path) => (await ada.get(path)).status;

  expect(await statusOf(`/v1/games/${id}/`)).toBe(200);
  expect(await statusOf(`/v1/games/${escaped}`)).toBe(200);
  expect(await statusOf(`/v1/games/${escaped.replace("%", "%25")}`)).toBe(404);
  expect(await statusOf("/v1/games/%E0%A4%A")).toBe(404);
  expect(await statusOf("/v1/games?limit=1&limit=none")).toBe(200);
  expect(await statusOf("/v1/games?limit=none&limit=1")).toBe(422);
});

test("the Lambda host answers HEAD as it does GET, with no body", async () => {
  const handler = httpHandler(gatewayApi((await createWorld()).services));
  expect(await handler(gatewayEvent("HEAD", "/v1/health"))).toMatchObject({
    statusCode: 200,
    headers: { "content-type": "application/json" },
    body: "",
  });
});

test("the Lambda host compresses a long answer, for a caller who takes gzip", async () => {
  const ada = await (await lambdaHost()).signUp();
  for (let count = 0; count < 12; count++)
    await ada.ok("POST", "/v1/games", { visibility: "public" });
  const { id } = await ada.ok("POST", "/v1/games", {});
  const get = (path, accepted) => ada.get(path, { "Accept-Encoding": accepted });
  const encodingOf = ({ headers }) => headers.get("Content-Encoding");

  const [packed, plain] = [await get("/v1/games", "br, gzip"), await get("/v1/games", "gzip;q=0")];
  expect([packed, plain].map(encodingOf)).toEqual(["gzip", null]);
  expect(packed.headers.get("Vary")).toBe("Authorization, Accept-Encoding");
  expect(packed.body).toEqual(plain.body);
  expect(encodingOf(await get(`/v1/games/${id}`, "gzip"))).toBeNull();
});

test.each([
  ["UTF-16", utf16("Ada")],
  ["UTF-16 with accents", utf16("Zoë").swap16()],
  ["Latin-1", Buffer.from(named("Zoë"), "latin1")],
])("%s that the gateway has damaged is refused, with the cause and the cure", async (_, body) => {
  const api = await lambdaHost();
  const answer = await api.post("/v1/players", body, { "Content-Type": JSON_TYPE });
  expect(outcome(answer)).toBe("400 malformed_body");
  expect(answer.body.detail).toMatch(/gateway has damaged it.*application\/octet-stream/);
});
