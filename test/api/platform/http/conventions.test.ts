import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { json, text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { outcome } from "../../../kit/client.ts";
import { ONE_HAND, startGame } from "../../../kit/games.ts";
import { eventually, startReceiver } from "../../../kit/receiver.ts";
import { SITE, startTestServer } from "../../../kit/server.ts";

test("an unknown path is a problem too, and a wrong method is told the right ones", async () => {
  const { api } = await startTestServer();
  expect(outcome(await api.get("/v1/nothing"))).toBe("404 not_found");
  const answer = await api.put("/v1/me");
  expect(outcome(answer)).toBe("405 method_not_allowed");
  expect(answer.headers.get("allow")).toBe("GET, HEAD, PATCH, DELETE, OPTIONS");
  expect(await api.request("HEAD", "/v1/health")).toMatchObject({ status: 200, text: "" });
});

test("any origin is let in, and may read the API's headers, on failures too", async () => {
  const { api } = await startTestServer();
  const asked = "authorization,idempotency-key";
  const preflight = await api.request("OPTIONS", "/v1/games/x/moves", undefined, {
    Origin: "https://example.com",
    "Access-Control-Request-Headers": asked,
  });
  expect([preflight.status, preflight.headers.get("access-control-allow-headers")]).toEqual([
    204,
    asked,
  ]);
  const { headers } = await api.get("/v1/me");
  expect(headers.get("access-control-allow-origin")).toBe("*");
  expect(headers.get("access-control-expose-headers").split(",")).toEqual(
    expect.arrayContaining([
      "ETag",
      "Idempotent-Replayed",
      "Location",
      "Retry-After",
      "X-Request-Id",
    ]),
  );
});

test.each([
  ["says that it is too large", { "Content-Length": String(2 ** 30) }, "{"],
  ["comes in chunks without end", {}, " ".repeat(17 * 1024)],
])("a body that %s is refused without reading the rest", async (_, headers, start) => {
  const { url } = await startTestServer();
  const unfinished = request(`${url}/v1/players`, { method: "POST", headers });
  unfinished.on("error", () => {}).write(start);
  const [response] = await once(unfinished, "response");
  expect(await json(response)).toMatchObject({ status: 413, code: "body_too_large" });
  unfinished.destroy();
});

test.each([
  ["GET /v1/health HTTP/1.0", "200"],
  ["GET http://localhost/v1/health HTTP/1.1\r\nHost: localhost", "200"],
  ["GET /v1/health HTTP/1.1\r\nHost: a b", "422"],
])("%j gets a %s with a request id", async (head, status) => {
  const { url } = await startTestServer({}, SITE);
  const socket = connect(new URL(url).port, "127.0.0.1");
  socket.write(`${head}\r\nConnection: close\r\n\r\n`);
  expect(await text(socket)).toMatch(new RegExp(`^HTTP/1.1 ${status} .*x-request-id`, "is"));
});

test("each request and job logs one line, with no token, secret, seed, card or query", async () => {
  const { api, log } = await startTestServer();
  const receiver = await startReceiver();
  const game = await startGame(api, ONE_HAND);
  const [ada] = game.players;
  const { secret } = await ada.ok("POST", "/v1/webhooks", { url: `${receiver.url}?key=hush` });
  const { fairness } = await game.play();
  const answer = await ada.get(`${game.path}?inviteCode=hush`);
  await api.get(`/v1/hush/${ada.token}`);
  await eventually(() =>
    expect(log).toContainEqual(expect.objectContaining({ kind: "job", name: "delivery" })),
  );

  expect(
    log.filter(({ requestId }) => requestId === answer.headers.get("x-request-id")),
  ).toMatchObject([
    { kind: "request", name: "getGame", status: 200, playerId: ada.id, gameId: game.id },
  ]);
  expect(log.filter(({ requestId }) => !requestId)).toEqual([]);
  for (const hidden of [ada.token.slice(-32), secret, fairness.seed, "hush", "cards", "["]) {
    expect(log.map((line) => JSON.stringify(line)).join()).not.toContain(hidden);
  }
});
