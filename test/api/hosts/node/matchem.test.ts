import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { requestId } from "hono/request-id";
import { createMatchem } from "matchem/server";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { scratchFolder } from "../../../kit/cleanup.ts";
import { Client, outcome } from "../../../kit/client.ts";
import { openStream } from "../../../kit/stream.ts";

/** Someone's own server, with the built package's app under `/cards`. */
async function mounted(options = {}, app = new Hono()) {
  const [dataDir, log] = [await scratchFolder(), []];
  const matchem = await createMatchem({ dataDir, log: (line) => log.push(line), ...options });
  app.route("/cards", matchem.app);
  const server = serve({ fetch: (...args) => app.fetch(...args), hostname: "127.0.0.1", port: 0 });
  await once(server, "listening");
  onTestFinished(async () => {
    await matchem.close();
    server.close().closeAllConnections();
  });
  const url = `http://127.0.0.1:${server.address().port}`;
  return { ...matchem, app, server, url, dataDir, log, api: new Client(`${url}/cards`) };
}

test("links and Location lead under the path, with or without a public address", async () => {
  for (const publicUrl of [undefined, "https://club.example/cards"]) {
    const { api, url } = await mounted({ publicUrl });
    const { body, headers } = await (await api.signUp()).post("/v1/games", {});
    expect(headers.get("Location")).toBe(`/cards/v1/games/${body.id}`);
    expect(body.url).toBe(`${publicUrl ?? `${url}/cards`}/play/${body.id}`);
  }
});

test("with no public address, a frame's link leads under the path too", async () => {
  const { api, url, attach, server } = await mounted();
  attach(server);
  const ada = await api.signUp();
  const stream = await openStream(ada);
  const { id } = await ada.ok("POST", "/v1/games", {});
  expect((await stream.next()).game.url).toBe(`${url}/cards/play/${id}`);
});

test("a mounted app keeps its problems, its 405s, HEAD and trailing slashes", async () => {
  const { api, log } = await mounted(
    {},
    new Hono().onError((_, c) => c.text("Theirs", 500)),
  );
  expect(outcome(await api.get("/v1/me"))).toBe("401 unauthorized");
  expect(outcome(await api.get("/v1/nothing"))).toBe("404 not_found");
  expect((await api.put("/v1/me/")).headers.get("Allow")).toBe("GET, HEAD, PATCH, DELETE, OPTIONS");
  expect(outcome(await api.get("/v1/health/"))).toBe("200");
  expect(await api.request("HEAD", "/v1/health")).toMatchObject({ status: 200, text: "" });
  expect(log.map(({ status, code }) => code ?? status)).toEqual([
    "unauthorized",
    "not_found",
    "method_not_allowed",
    200,
    200,
  ]);
});

test("the owner's other routes get none of our headers, limits, errors or log lines", async () => {
  const { app, url, log } = await mounted();
  app.onError((_, c) => c.text("Theirs", 500));
  const paths = ["/upload", "/cards/upload", "/v1/upload"];
  app.on("POST", paths, async (c) => c.text(String((await c.req.text()).length)));
  app.get("/cards/broken", () => Promise.reject(new Error("Broken")));

  for (const path of paths) {
    const answer = await fetch(url + path, { method: "POST", body: "x".repeat(50_000) });
    expect(await answer.text()).toBe("50000");
    expect([...answer.headers.keys()].join()).not.toMatch(/access-control|request-id|cache/);
  }
  expect(await (await fetch(`${url}/cards/broken`)).text()).toBe("Theirs");
  expect(await (await fetch(`${url}/cards/nothing`)).text()).toBe("404 Not Found");
  expect(log).toEqual([]);
});

test("the owner's middleware may read the body first, and give the request its id", async () => {
  const theirs = new Hono().use(requestId({ generator: () => "theirs" }), async (c, next) => {
    await c.req.text();
    await next();
  });
  const { api, log } = await mounted({}, theirs);
  const chunked = new Blob(['{"name":"Ben"}']).stream();
  for (const body of [{ name: "Ada" }, chunked]) {
    const answer = await api.post("/v1/players", body);
    expect([answer.status, answer.headers.get("X-Request-Id")]).toEqual([201, "theirs"]);
  }
  expect(log[0]).toMatchObject({ name: "createPlayer", requestId: "theirs" });
});

test.each([true, false])("with strict %s, every page finds its files", async (strict) => {
  const { url } = await mounted({}, new Hono({ strict }));
  for (const path of ["", "/", "/rules/", "/play/any", "/play/any/replay/", "/docs"]) {
    const page = await fetch(`${url}/cards${path}`);
    const [, script] = /src="([^"]+)"/.exec(await page.text());
    expect((await fetch(new URL(script, page.url))).status, path).toBe(200);
  }
});

test("clients are told to poll until the stream is attached", async () => {
  const { api, attach, server } = await mounted();
  const ada = await api.signUp();
  expect(outcome(await ada.post("/v1/me/stream"))).toBe("503 unavailable");
  attach(server);
  expect(await (await openStream(ada)).ask({ type: "ping" })).toMatchObject({ type: "pong" });
});

test("an attached stream leaves the owner their own WebSockets", async () => {
  const { attach, server, url } = await mounted();
  attach(server);
  const theirs = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) =>
    theirs.handleUpgrade(request, socket, head, (opened) => opened.send("Theirs")),
  );
  const socket = new WebSocket(`${url.replace("http", "ws")}/chat`);
  expect(String((await once(socket, "message"))[0])).toBe("Theirs");
  socket.close();
});

test("with a stream attached, the owner's routes still answer those who offer HTTP/2", async () => {
  const { app, attach, server, url } = await mounted();
  attach(server);
  app.post("/echo", async (c) => c.json(await c.req.json()));
  const headers = { Connection: "Upgrade, HTTP2-Settings", Upgrade: "h2c" };
  for (const body of [{ short: 1 }, { long: "x".repeat(200_000) }]) {
    const sent = request(`${url}/echo`, { method: "POST", headers }).end(JSON.stringify(body));
    expect(await json((await once(sent, "response"))[0])).toEqual(body);
  }
});

test("closing answers a long poll, and frees the folder with its games", async () => {
  const { api, close, dataDir, app } = await mounted();
  const ada = await api.signUp();
  const { id, version } = await ada.ok("POST", "/v1/games", {});
  const poll = app.request(`/cards/v1/games/${id}/events?after=${version}&wait=25`, {
    headers: { Authorization: `Bearer ${ada.token}` },
  });
  await ada.read("/v1/me");
  await close();
  expect((await poll).status).toBe(200);
  expect(await ada.at((await mounted({ dataDir })).api).read(`/v1/games/${id}`)).toMatchObject({
    id,
  });
});

test("options are settings, and a bad or misspelt one is refused", async () => {
  const { api } = await mounted({
    signupKey: "sesame",
    rateLimits: false,
    webhookAllow: ["a", "b"],
  });
  expect(outcome(await api.post("/v1/players", { name: "Eve" }))).toBe("403 signup_closed");
  await expect(createMatchem({ publicUrl: "/cards" })).rejects.toThrow(
    /PUBLIC_URL must be an http/,
  );
  await expect(createMatchem({ signUpKey: "sesame" })).rejects.toThrow(/no option "signUpKey"/);
});
