import { describe, expect, test } from "vitest";
import { DAY, MINUTE, SECOND } from "../../../../api/platform/time.ts";
import {
  APP,
  approvedCode,
  authorizationUrl,
  connectApp,
  postForm,
  redeem,
  VERIFIER,
} from "../../../kit/apps.ts";
import { outcome } from "../../../kit/client.ts";
import { startTestServer } from "../../../kit/server.ts";
import { completeEachFlow } from "../../../kit/standard-oauth.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { createWorld, PUBLIC_URL } from "../../../kit/world.ts";

const GRANTS = "/v1/me/grants";
const PREVIEW = "/v1/oauth/preview";

async function withAda(adapter?, environment?) {
  const world = await createWorld(adapter, environment);
  return { ...world, ada: await world.api.signUp("Ada") };
}

async function startDevice(api) {
  const { body } = await postForm(api, "device", APP);
  const form = {
    ...APP,
    grant_type: "urn:ietf:params:oauth:grant-type:device_code",
    device_code: body.device_code,
  };
  return {
    ...body,
    userCode: body.user_code,
    poll: async (changes = {}) => outcome(await postForm(api, "token", { ...form, ...changes })),
  };
}

test("oauth4webapi completes each flow against the Node server, from discovery alone", async () => {
  const { url, api } = await startTestServer();
  await completeEachFlow(url, await api.signUp());
});

describe.each(ADAPTERS)("on the %s table", (adapter) => {
  test("a code used twice is refused, and revokes the token that it gave", async () => {
    const { api, ada } = await withAda(adapter);
    const code = await approvedCode(ada);
    const { body, headers } = await redeem(api, code);
    expect(headers.get("cache-control")).toBe("no-store");
    expect(outcome(await redeem(api, code, { code_verifier: "seen the code" }))).toBe(
      "400 invalid_grant",
    );
    expect(outcome(await api.as(body.access_token).get("/v1/me"))).toBe("200");
    expect(outcome(await redeem(api, code))).toBe("400 invalid_grant");
    expect(outcome(await api.as(body.access_token).get("/v1/me"))).toBe("401 unauthorized");
  });

  test("two uses at once of a code leave no token, and of a device code one", async () => {
    const { api, ada } = await withAda(adapter);
    const code = await approvedCode(ada);
    const answers = await Promise.all([redeem(api, code), redeem(api, code)]);
    expect(answers.map(outcome).sort()).toEqual(["200", "400 invalid_grant"]);
    expect(await ada.all(GRANTS)).toEqual([]);
    const { userCode, poll } = await startDevice(api);
    await ada.ok("POST", GRANTS, { userCode });
    expect((await Promise.all([poll(), poll()])).sort()).toEqual(["200", "400 invalid_grant"]);
    expect(await ada.all(GRANTS)).toHaveLength(1);
  });
});

test("a code is exchanged only with all that it was issued for, and in five minutes", async () => {
  const { api, ada, pass } = await withAda();
  const [code, late] = [await approvedCode(ada), await approvedCode(ada)];
  for (const [changes, error] of [
    [{ code_verifier: "w".repeat(43) }, "invalid_grant"],
    [{ redirect_uri: `${APP.redirect_uri}/` }, "invalid_grant"],
    [{ client_id: "Another" }, "invalid_grant"],
    [{ code: "mc_wrong" }, "invalid_grant"],
    [{ code_verifier: "" }, "invalid_request"],
    [{ grant_type: "" }, "invalid_request"],
    [{ grant_type: "password" }, "unsupported_grant_type"],
    [{ padding: "x".repeat(20_000) }, "invalid_request"],
  ])
    expect(outcome(await redeem(api, code, changes))).toBe(`400 ${error}`);
  await pass(5 * MINUTE - 1);
  expect(outcome(await redeem(api, code, { unknown: "ignored" }))).toBe("200");
  await pass(1);
  expect(outcome(await redeem(api, late))).toBe("400 invalid_grant");
});

test("an approval ends with the token or the account that gave it", async () => {
  const { api, ada } = await withAda();
  const laptop = await ada.withScopes(["play", "webhooks", "account"]);
  const codes = [await approvedCode(laptop), await approvedCode(ada)];
  await laptop.ok("DELETE", "/v1/me/tokens/current");
  expect(outcome(await redeem(api, codes[0]))).toBe("400 invalid_grant");
  await ada.ok("DELETE", "/v1/me");
  expect(outcome(await redeem(api, codes[1]))).toBe("400 invalid_grant");
});

test("a denial goes back to the app with its state and its own query", async () => {
  const { api, ada } = await withAda();
  const body = { authorizationUrl: authorizationUrl({ redirect_uri: "http://[::1]:81/?a=%20" }) };
  const { redirectTo } = await ada.ok("POST", GRANTS, { ...body, approve: false });
  expect(redirectTo).toBe(
    `http://[::1]:81/?a=%20&error=access_denied&state=a+b%26c&iss=${encodeURIComponent(PUBLIC_URL)}`,
  );
  expect((await api.ok("POST", PREVIEW, body)).cancelUrl).toBe(redirectTo);
});

test("the API's reference may come back to its own server without HTTPS, and to no other page", async () => {
  const home = "http://192.168.1.20:8787";
  const { ada } = await withAda("embedded", { MATCHEM_PUBLIC_URL: home });
  const approve = (redirect_uri) =>
    ada.post(GRANTS, { authorizationUrl: authorizationUrl({ redirect_uri }) });
  const { body } = await approve(`${home}/oauth2-redirect.html`);
  expect(body.redirectTo).toContain(`${home}/oauth2-redirect.html?code=`);
  for (const other of [`${home}/docs`, "http://192.168.1.21:8787/oauth2-redirect.html"])
    expect(outcome(await approve(other))).toBe("422 invalid_request");
});

test("nobody is sent to a bad redirect_uri, and other faults are worded for the app", async () => {
  const { ada } = await withAda();
  async function errorSent(url) {
    const answer = await ada.post(GRANTS, { authorizationUrl: url });
    expect(outcome(answer), url).toBe("422 invalid_request");
    return answer.body.redirectTo && new URL(answer.body.redirectTo).searchParams.get("error");
  }
  for (const redirect_uri of [
    "",
    "/back",
    "http://app.example.com/",
    "http://127.0.0.1.example.com/",
    "javascript:alert(1)",
    "data:text/html,a.b",
    "myapp://back",
    "https:settings",
    "https://a.example/#x",
    "https://bank.example@a.example/",
    "https://a.example\\b",
    "java\nscript:a.b",
  ]) {
    expect(await errorSent(authorizationUrl({ redirect_uri }))).toBeUndefined();
  }
  expect(await errorSent(`${authorizationUrl()}&redirect_uri=https://b.example/`)).toBeUndefined();
  expect(await errorSent(authorizationUrl({ client_id: "a\u202eb" }))).toBeUndefined();
  expect(await errorSent(authorizationUrl({ code_challenge: "" }))).toBe("invalid_request");
  expect(await errorSent(authorizationUrl({ code_challenge_method: "plain" }))).toBe(
    "invalid_request",
  );
  expect(await errorSent(authorizationUrl({ response_type: "token" }))).toBe(
    "unsupported_response_type",
  );
  expect(await errorSent(authorizationUrl({ scope: "read account" }))).toBe("invalid_scope");
});

test("a device that polls too fast is slowed by five seconds each time, and its code expires", async () => {
  const { api, ada, pass } = await withAda();
  const { userCode, poll } = await startDevice(api);
  for (const [seconds, error] of [
    [0, "authorization_pending"],
    [1, "slow_down"],
    [5, "slow_down"],
    [15, "authorization_pending"],
    [579, "expired_token"],
  ]) {
    await pass(seconds * SECOND);
    expect(await poll()).toBe(`400 ${error}`);
  }
  expect(outcome(await ada.post(GRANTS, { userCode }))).toBe("422 not_verified");
});

test("a user code is answered once, however it is typed, and doesn't give the token", async () => {
  const { api, ada } = await withAda();
  const [denied, approved] = [await startDevice(api), await startDevice(api)];
  await ada.ok("POST", GRANTS, { userCode: denied.userCode, approve: false });
  expect(outcome(await ada.post(GRANTS, { userCode: denied.userCode }))).toBe("422 not_verified");
  expect(await denied.poll()).toBe("400 access_denied");

  await ada.ok("POST", GRANTS, { userCode: approved.userCode.toLowerCase().replace("-", " ") });
  expect(await approved.poll({ device_code: `md_${approved.userCode}_guess` })).toBe(
    "400 invalid_grant",
  );
  expect(await approved.poll({ client_id: "Another" })).toBe("400 invalid_grant");
  expect([await approved.poll(), await approved.poll()]).toEqual(["200", "400 invalid_grant"]);
  expect(await ada.all(GRANTS)).toMatchObject([{ clientId: APP.client_id, scopes: ["read"] }]);
  expect(outcome(await postForm(api, "device", { ...APP, scope: "account" }))).toBe(
    "400 invalid_scope",
  );
});

test("the same answer to a user code may be given again, by its giver alone, and gives no second token", async () => {
  const { api, ada } = await withAda();
  const ben = await api.signUp("Ben");
  for (const approve of [true, false]) {
    const { userCode, poll } = await startDevice(api);
    const answer = async (player, body = { approve }) =>
      outcome(await player.post(GRANTS, { userCode, ...body }));
    expect(await Promise.all([answer(ada), answer(ada)])).toEqual(["200", "200"]);
    expect(await poll()).toBe(approve ? "200" : "400 access_denied");
    expect([
      await answer(ada),
      await answer(ada, { approve: !approve }),
      await answer(ben),
    ]).toEqual(["200", "422 not_verified", "422 not_verified"]);
    expect(await poll()).toBe(approve ? "400 invalid_grant" : "400 access_denied");
  }
  expect(await ada.all(GRANTS)).toHaveLength(1);
});

test("guessing user codes stops at a quota, for a player and for an address", async () => {
  const { api, ada, from, pass } = await withAda("embedded", { MATCHEM_RATE_LIMITS: "on" });
  const { userCode } = await startDevice(api);
  const wrong = { userCode: "AAAA-AAAA" };
  await ada.ok("POST", PREVIEW, { userCode });
  const burst = await Promise.all(Array.from({ length: 25 }, () => ada.post(GRANTS, wrong)));
  expect(burst.filter(({ status }) => status === 422)).toHaveLength(20);
  expect(outcome(await ada.at(from("192.0.2.2")).post(GRANTS, { userCode }))).toBe(
    "429 rate_limited",
  );
  for (let guess = 20; guess < 100; guess++)
    expect((await api.post(PREVIEW, wrong)).status).toBe(422);
  expect(outcome(await api.post(PREVIEW, { userCode }))).toBe("429 rate_limited");
  expect(outcome(await from("192.0.2.2").post(PREVIEW, { userCode }))).toBe("200");
  await pass(DAY);
  expect(outcome(await ada.post(GRANTS, wrong))).toBe("422 not_verified");
});

test("revocation succeeds for a token that doesn't work, and ends none but an app's own", async () => {
  const { api, ada } = await withAda();
  const app = await connectApp(ada);
  const revoke = async (fields) => outcome(await postForm(api, "revoke", fields));
  expect(await revoke({ token: "nonsense" })).toBe("200");
  expect(await revoke({ token: ada.token })).toBe("400 unsupported_token_type");
  expect(await revoke({ token: app.token, client_id: "Another" })).toBe("400 invalid_grant");
  expect(await ada.all(GRANTS)).toHaveLength(1);
  expect([await revoke({ token: app.token }), await revoke({ token: app.token })]).toEqual([
    "200",
    "200",
  ]);
  expect(await ada.all(GRANTS)).toEqual([]);
});

test.each([
  ["Card Companion", "Card Companion"],
  ["Card Companion", "Card+Companion"],
  ["Bücher: 100%", "B%C3%BCcher%3A%20100%25"],
  ["Bücher: 100%", "Bücher: 100%"],
  ["C++", "C++"],
])(
  "the app %j may name itself %j in Basic authorization, and gets the scope as it asked",
  async (client_id, user) => {
    const { api, ada } = await withAda();
    const code = await approvedCode(ada, { client_id, scope: "play" });
    const form = {
      grant_type: "authorization_code",
      code,
      code_verifier: VERIFIER,
      redirect_uri: APP.redirect_uri,
    };
    const exchange = (name) =>
      api.post("/v1/oauth/token", String(new URLSearchParams(form)), {
        Authorization: `Basic ${btoa(`${name}:`)}`,
      });
    expect(outcome(await exchange("Another"))).toBe("400 invalid_grant");
    const { body } = await exchange(user);
    expect(body.scope).toBe("play");
    expect(await api.as(body.access_token).read("/v1/me")).toMatchObject({ id: ada.id });
  },
);
