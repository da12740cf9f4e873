import { expect, test } from "vitest";
import { authorizationUrl, connectApp, postForm } from "../../../kit/apps.ts";
import { Client } from "../../../kit/client.ts";
import { startMailServer } from "../../../kit/mail.ts";
import { addPasskey, signInByPasskey } from "../../../kit/passkeys.ts";
import { eventually, startReceiver } from "../../../kit/receiver.ts";
import { forwarding, startReverseProxy } from "../../../kit/reverse-proxy.ts";
import { startTestServer } from "../../../kit/server.ts";
import { openStream, ticketUrl } from "../../../kit/stream.ts";

const [CLUB, OTHER] = ["https://club.example", "https://other.example"];

/** The headers of a proxy that serves this origin. */
const at = (origin) => ({ "X-Forwarded-Host": new URL(origin).host, "X-Forwarded-Proto": "https" });

/** The server, as seen through such a proxy. */
async function through({ url }, origin) {
  return new Client(
    await startReverseProxy(url, (request) => ({ ...forwarding(request), ...at(origin) })),
  );
}

test("with no public address, every link in an answer leads back through the proxy", async () => {
  const api = await through(await startTestServer(), CLUB);
  const ada = await api.signUp();
  const game = await ada.ok("POST", "/v1/games", {});
  const granted = await ada.ok("POST", "/v1/me/grants", { authorizationUrl: authorizationUrl() });
  const links = [
    game.url,
    (await ada.read(`/v1/games/${game.id}`)).url,
    (await ada.ok("POST", `/v1/games/${game.id}/watch-link`)).url,
    (await ada.ok("POST", "/v1/me/sign-in-links")).url,
    (await postForm(api, "device", { client_id: "App" })).body.verification_uri,
    (await api.read("/.well-known/oauth-authorization-server")).issuer,
    new URL(granted.redirectTo).searchParams.get("iss"),
  ];
  expect(links.map((link) => new URL(link).origin)).toEqual(links.map(() => CLUB));
  expect(await ticketUrl(ada)).toMatch(/^wss:\/\/club.example\/v1\/stream\?/);
});

test.each([
  ["a public address", { MATCHEM_PUBLIC_URL: CLUB }, at(OTHER), CLUB],
  ["a proxy that isn't trusted", { MATCHEM_TRUSTED_PROXIES: "none" }, at(OTHER), null],
  ["a host that isn't one", {}, { "X-Forwarded-Host": "a.example/>@everyone" }, null],
  ["a host of great length", {}, { "X-Forwarded-Host": "a".repeat(400) }, null],
])("with %s, the headers don't choose the link", async (_, environment, headers, expected) => {
  const { api, url } = await startTestServer(environment);
  const game = await (await api.signUp()).ok("POST", "/v1/games", {}, headers);
  expect(game.url).toBe(`${expected ?? url}/play/${game.id}`);
});

test("frames and notifications keep their reader's own address, whoever makes the move", async () => {
  const [server, receiver] = [await startTestServer(), await startReceiver()];
  const [ada, ben] = [await server.api.signUp("Ada"), await server.api.signUp("Ben")];
  await ada.ok("POST", "/v1/webhooks", { url: receiver.url }, at(CLUB));
  const streams = [await openStream(ada, { headers: at(CLUB) }), await openStream(ada)];

  const { id, url } = await ben.ok("POST", "/v1/games", { invite: [ada.id] }, at(OTHER));

  expect(url).toBe(`${OTHER}/play/${id}`);
  const frames = await Promise.all(streams.map(({ next }) => next()));
  expect(frames.map(({ game }) => game.url)).toEqual([
    `${CLUB}/play/${id}`,
    `${server.url}/play/${id}`,
  ]);
  expect((await streams[0].ask({ type: "watch", gameId: id })).game.url).toBe(`${CLUB}/play/${id}`);
  await eventually(() =>
    expect(receiver.received[0].json.data.game.url).toBe(`${CLUB}/play/${id}`),
  );
});

test("a public address that is set later replaces the one at which a webhook was made", async () => {
  const [first, receiver] = [await startTestServer(), await startReceiver()];
  const ada = await first.api.signUp();
  const { id } = await ada.ok("POST", "/v1/webhooks", { url: receiver.url }, at(OTHER));
  await first.stop();
  const { api } = await startTestServer({ ...first.environment, MATCHEM_PUBLIC_URL: CLUB });
  await ada.at(api).ok("POST", `/v1/webhooks/${id}/ping`, { event: "turn.started" });
  await eventually(() => expect(receiver.received[0].json.data.game.url).toBe(`${CLUB}/`));
});

test("a code's mail takes nothing from the request, and news links to where the player asked for it", async () => {
  const smtp = await startMailServer();
  const ada = await (await startTestServer(smtp.environment)).api.signUp();
  await ada.ok("PUT", "/v1/me/email", { address: "ada@example.com" }, at(OTHER));
  await eventually(() => expect(smtp.received).toHaveLength(1));
  const [{ text, html, code }] = smtp.received;
  expect(text + html).not.toMatch(/other\.example|127\.0\.0\.1/);
  await ada.ok("POST", "/v1/me/email/confirm", { code });

  const { id } = await ada.ok("POST", "/v1/webhooks", { format: "email" }, at(CLUB));
  await ada.ok("POST", `/v1/webhooks/${id}/ping`, {}, at(OTHER));
  await eventually(() => expect(smtp.received).toHaveLength(2));
  const news = smtp.received[1];
  const origins = (news.text + news.header("list-unsubscribe")).match(/https?:\/\/[^/]+/g);
  expect(origins).toEqual([CLUB, CLUB, CLUB]);
});

test("an app can't choose the links in its player's mail", async () => {
  const smtp = await startMailServer();
  const { api, url } = await startTestServer(smtp.environment);
  const ada = await api.signUp();
  await ada.ok("PUT", "/v1/me/email", { address: "ada@example.com" });
  await eventually(() => expect(smtp.received).toHaveLength(1));
  await ada.ok("POST", "/v1/me/email/confirm", { code: smtp.received[0].code });
  const app = await connectApp(ada);
  const { id } = await app.ok("POST", "/v1/webhooks", { format: "email" }, at(OTHER));
  await app.ok("POST", `/v1/webhooks/${id}/ping`);
  await eventually(() => expect(smtp.received).toHaveLength(2));
  expect(smtp.received[1].text.match(/https?:\/\/[^/]+/g)).toEqual([url, url]);
});

test("a passkey works behind a proxy that replaces the Host header", async () => {
  const server = await startTestServer();
  const headersFor = (request) => ({ ...forwarding(request), ...at(CLUB), origin: CLUB });
  const api = new Client(await startReverseProxy(server.url, headersFor));
  const ada = await api.signUp();
  const { authenticator } = await addPasskey(ada, CLUB);
  expect((await signInByPasskey(api, authenticator, CLUB)).body.player.id).toBe(ada.id);
});

test.each([
  ["127.0.0.1", "http://127.0.0.1:8787"],
  ["other.example", "http://localhost:8787"],
])("a consent page that moved from %s to localhost names the issuer %s", async (from, issuer) => {
  const ada = await (await startTestServer()).api.signUp();
  const { redirectTo } = await ada.ok(
    "POST",
    "/v1/me/grants",
    { authorizationUrl: authorizationUrl({ moved_from: from }) },
    { "X-Forwarded-Host": "localhost:8787" },
  );
  expect(new URL(redirectTo).searchParams.get("iss")).toBe(issuer);
});

test("by default only the address that the proxy added is believed, even where that is loopback", async () => {
  const api = await through(await startTestServer(), CLUB);
  const seen = await api.ok("GET", "/v1/connection", undefined, { "X-Forwarded-For": "192.0.2.9" });
  expect(seen).toMatchObject({ address: "127.0.0.1", forwardedFor: "believed" });
});

test("a page in a browser on the server's machine may not send a proxy's headers", async () => {
  const { url } = await startTestServer();
  const allowed = async (asked) => {
    const headers = {
      Origin: OTHER,
      "Access-Control-Request-Method": "POST",
      "Access-Control-Request-Headers": asked,
    };
    const answer = await fetch(`${url}/v1/players`, { method: "OPTIONS", headers });
    return answer.headers.get("Access-Control-Allow-Headers");
  };
  expect(await allowed("authorization")).toBe("authorization");
  expect(await allowed("authorization,x-forwarded-for")).toBeNull();
});
