import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { DynamoTable, dynamoClient } from "../../api/platform/table/dynamo.ts";
import { verify } from "../../engine/index.ts";
import { forThisTest } from "../kit/cleanup.ts";
import { Client, outcome } from "../kit/client.ts";
import { startDynalite } from "../kit/dynalite.ts";
import { greedyMove, seat } from "../kit/games.ts";
import { eventually } from "../kit/receiver.ts";
import { completeEachFlow } from "../kit/standard-oauth.ts";
import { deploy } from "./kit/deployment.ts";
import { runFunction } from "./kit/function.ts";
import { gatewayEvent } from "./kit/gateway-event.ts";
import { startIamProxy } from "./kit/iam-proxy.ts";
import { synthesize } from "./kit/template.ts";

const KEY = "open sesame";
const stack = synthesize({ MATCHEM_RATE_LIMITS: "off", MATCHEM_WEBHOOK_ALLOW: "127.0.0.1" });
const dynalite = await startDynalite();
const deployed = await deploy(stack, dynalite.endpoint, { SignupKey: KEY });
const api = new Client(deployed.url);

afterAll(async () => {
  deployed.stop();
  await dynalite.stop();
  stack.remove();
});

async function signUp(name: string) {
  return api.as((await api.ok("POST", "/v1/players", { name, signupKey: KEY })).token);
}

const invoke = (...request) => deployed.functions.api.invoke(gatewayEvent(...request));

test("the API function's bundle plays a whole game from gateway events, within its policy", async () => {
  const game = await seat([await signUp("Ada"), await signUp("Ben")]);
  const end = await game.play();

  expect(end.seats[end.winner].chips).toBe(3);
  expect(verify(await game.players[0].read(`${game.path}/record`))).toMatchObject({
    ok: true,
  });
  expect(deployed.denied()).toEqual([]);
}, 120_000);

test("oauth4webapi completes each flow through the gateway's routes, within the policy", async () => {
  await completeEachFlow(deployed.url, await signUp("Ada"));
  expect(deployed.denied()).toEqual([]);
}, 60_000);

test("a call outside the API function's policy is denied", async () => {
  const iamProxy = await forThisTest(
    startIamProxy(dynalite.endpoint, deployed.functions.api.statements),
  );
  const table = new DynamoTable(dynamoClient({ endpoint: iamProxy.url }), deployed.tableName);

  await expect(table.delete({ pk: "a", sk: "a" })).rejects.toThrow();
  await expect(table.query({ index: "due", pk: "a", limit: 1 })).rejects.toThrow();
  expect(iamProxy.calls.map(({ allowed }) => allowed)).not.toContain(true);
  expect(await table.query({ index: "list", pk: "a", limit: 1 })).toEqual([]);
});

test("the stack's parameter closes sign-up", async () => {
  expect(outcome(await api.post("/v1/players", { name: "Eve" }))).toBe("403 signup_closed");
});

test("a body that the gateway has put in base64 is read, and one sent with GET is passed over", async () => {
  const text = `\ufeff${JSON.stringify({ name: "Zoë", signupKey: KEY })}`;
  const created = await invoke("POST", "/v1/players", {}, Buffer.from(text, "utf16le"));
  expect(JSON.parse(created.body).player.name).toBe("Zoë");
  expect((await invoke("GET", "/v1/health", {}, Buffer.from("{}"))).statusCode).toBe(200);
});

test("a request is answered and logged under the gateway's request id", async () => {
  const event = gatewayEvent("GET", "/v1/health?secret=1");
  const { requestId } = event.requestContext;
  const { invoke, output } = deployed.functions.api;

  expect((await invoke(event)).headers["x-request-id"]).toBe(requestId);
  await eventually(() => expect(output.filter((line) => line.includes(requestId))).toHaveLength(1));
  expect(output.join()).not.toContain("secret=1");
});

test("the feed holds no request, and says when to ask again", async () => {
  const ada = await signUp("Ada");
  const { id, version } = await ada.ok("POST", "/v1/games", {});
  const feed = await ada.read(`/v1/games/${id}/events?after=${version}&wait=25`);
  expect(feed.pollAfterMs).toBeGreaterThan(0);
});

test("a ping is accepted though the queue can't be reached", async () => {
  const ada = await signUp("Ada");
  // Nothing here runs jobs, so the address is never called.
  const { id } = await ada.ok("POST", "/v1/webhooks", { url: deployed.url });
  expect((await ada.post(`/v1/webhooks/${id}/ping`)).status).toBe(202);
  await eventually(() =>
    expect(deployed.functions.api.lines()).toContainEqual(
      expect.objectContaining({ name: "wake", level: "error" }),
    ),
  );
});

test("the site's function serves the mat, its scripts and the reference, and calls no service", async () => {
  const page = await fetch(`${deployed.url}/play/somegame`);
  expect(page.headers.get("content-security-policy")).toContain("default-src 'none'");
  const [, script] = /src="\.\.(\/assets\/[^"]+)"/.exec(await page.text());
  const built = readFileSync(join(stack.function("site").folder, "files", script), "utf8");

  expect(await (await fetch(deployed.url + script)).text()).toBe(built);
  for (const path of ["/", "/docs", "/openapi.yaml"])
    expect((await fetch(deployed.url + path)).status).toBe(200);
  const client = await (await fetch(`${deployed.url}/matchem-client.tgz`)).arrayBuffer();
  expect(Buffer.from(client).equals(readFileSync("dist/site/matchem-client.tgz"))).toBe(true);
  expect(deployed.functions.site.calls).toEqual([]);
});

const holders = (files, text) => files.filter((code) => code.includes(text)).length;

const scriptsIn = (folder: string) => readdirSync(folder).filter((file) => file.endsWith(".mjs"));

function everything(name: string): string[] {
  const { folder } = stack.function(name);
  return scriptsIn(folder).map((file) => readFileSync(join(folder, file), "utf8"));
}

/** The code that a function loads before its first event. */
function loadedAtStart(name: string): string[] {
  const { folder } = stack.function(name);
  const started = new Map();
  for (const waiting = ["index.mjs"]; waiting.length > 0; ) {
    const file = waiting.pop();
    if (started.has(file)) continue;
    started.set(file, readFileSync(join(folder, file), "utf8"));
    for (const [, next] of started.get(file).matchAll(/(?:from|import)"\.\/([^"]+)"/g))
      waiting.push(next);
  }
  return [...started.values()];
}

test("the API function starts without the site, the webhook sender or the clients of SQS and the gateway", () => {
  for (const [mark, home] of [
    ["AmazonSQS", "api"],
    ["Unexpected registration response type", "api"],
    ["MAIL FROM", "jobs"],
    ["@connections", "api"],
    ["The connection was closed before an answer.", "jobs"],
    ["Content-Security-Policy", "site"],
  ]) {
    expect(holders(everything(home), mark), mark).toBeGreaterThan(0);
    expect(holders(loadedAtStart("api"), mark), mark).toBe(0);
  }
});

/** For each language, words that only its catalogue has. The bundler escapes those that aren't ASCII. */
const CATALOGUE_MARKS = readdirSync("messages")
  .filter((file) => file.endsWith(".json"))
  .map((file) => JSON.parse(readFileSync(join("messages", file), "utf8")).notices.lineTestWorks)
  .map((line) => /[ -~]{12,}/.exec(line)[0]);

test("no function starts with a catalogue of messages, and each language loads alone", () => {
  for (const mark of CATALOGUE_MARKS) {
    for (const name of ["api", "react", "jobs", "sockets"])
      expect(holders(loadedAtStart(name), mark), `${name}: ${mark}`).toBe(0);
    const [catalogue, ...copies] = everything("jobs").filter((code) => code.includes(mark));
    expect([CATALOGUE_MARKS.filter((other) => catalogue.includes(other)), copies]).toEqual([
      [mark],
      [],
    ]);
  }
});

test("a cold API function makes a move with its catalogues taken away", async () => {
  const folder = mkdtempSync(join(tmpdir(), "matchem-function-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const built = stack.function("api").folder;
  for (const file of scriptsIn(built)) {
    const code = readFileSync(join(built, file), "utf8");
    if (!CATALOGUE_MARKS.some((mark) => code.includes(mark)))
      writeFileSync(join(folder, file), code);
  }
  expect(scriptsIn(folder)).toHaveLength(scriptsIn(built).length - CATALOGUE_MARKS.length);
  const cold = runFunction({ ...deployed.functions.api, folder }, dynalite.endpoint);
  onTestFinished(cold.stop);

  const { token } = await api.ok("POST", "/v1/players", {
    name: "Ada",
    language: "de",
    signupKey: KEY,
  });
  const game = await api.as(token).ok("POST", "/v1/games", { bots: ["easy"] });
  const answer = await cold.invoke(
    gatewayEvent(
      "POST",
      `/v1/games/${game.id}/moves`,
      { authorization: `Bearer ${token}` },
      Buffer.from(JSON.stringify(greedyMove(game))),
    ),
  );
  expect(answer.statusCode).toBe(200);
  await eventually(() =>
    expect(cold.lines()).toContainEqual(expect.objectContaining({ status: 200 })),
  );
  expect(cold.lines().filter(({ level }) => level === "error")).toEqual([]);
});
