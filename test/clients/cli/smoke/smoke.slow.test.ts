import { expect, test } from "vitest";
import { forwarding, startReverseProxy } from "../../../kit/reverse-proxy.ts";
import { SITE, startTestServer } from "../../../kit/server.ts";
import { startGateway } from "../../sdk/gateway.ts";
import { newUser, startListener } from "../kit.ts";

async function smoke(url, ...options) {
  const { code, stdout } = await (await newUser()).run(["smoke", url, "--json", ...options]);
  const troubles = JSON.parse(stdout).steps.filter(({ status }) => status !== "ok");
  return { code, troubles: troubles.map(({ step, status }) => `${step} ${status}`), stdout };
}

const deletions = ({ log }) =>
  log.filter(({ name, status }) => name === "deleteMe" && status === 204);

test("a sound deployment passes, and its players are deleted", async () => {
  const server = await startTestServer({ MATCHEM_SIGNUP_KEY: "open sesame" }, SITE);
  expect(await smoke(server.url, "--signup-key", "open sesame")).toMatchObject({
    code: 0,
    troubles: [],
  });
  expect(deletions(server)).toHaveLength(2);
});

test("lists that never update are blamed on the stream, and the players are still deleted", async () => {
  const server = await startTestServer({}, SITE);
  const gateway = await startGateway(server.url, (text, path) =>
    path.startsWith("/v1/me/games") ? '{"items":[],"nextCursor":null}' : text,
  );
  const result = await smoke(gateway.url, "--wait", "1");
  expect(result).toMatchObject({
    code: 1,
    troubles: ["lists failed", "stream skipped", "clocks skipped"],
  });
  expect(result.stdout).toContain("the table's stream and the react function");
  expect(deletions(server)).toHaveLength(2);
});

test("a turn that never times out is blamed on the jobs function, and the players are still deleted", async () => {
  const server = await startTestServer({}, SITE);
  const gateway = await startGateway(server.url, (text, path) =>
    path.endsWith("/events") ? '{"events":[],"version":4,"pollAfterMs":0}' : text,
  );
  gateway.passesUpgrades = true;
  const result = await smoke(gateway.url, "--wait", "3");
  expect(result).toMatchObject({ code: 1, troubles: ["clocks failed"] });
  expect(result.stdout).toContain("didn't time out in 3 s. Look at the queue, the schedule");
  expect(deletions(server)).toHaveLength(2);
});

test("a proxy that passes no upgrades is named, though polling would hide it", async () => {
  const gateway = await startGateway((await startTestServer({}, SITE)).url);
  const result = await smoke(gateway.url, "--wait", "6");
  expect(result).toMatchObject({ code: 1, troubles: ["stream failed"] });
  expect(result.stdout).toContain("whether the proxy passes upgrades");
});

const asReceived = ({ headers }) => headers;

test.for([
  ["is set up well", {}, () => forwarding, []],
  [
    "is trusted by name, as this command's machine then is",
    { MATCHEM_TRUSTED_PROXIES: "127.0.0.1" },
    () => forwarding,
    [],
  ],
  ["passes on a caller's own X-Forwarded-For", {}, () => asReceived, ["address failed"]],
  ["isn't trusted", { MATCHEM_TRUSTED_PROXIES: "none" }, () => forwarding, ["address failed"]],
  [
    "hides the Host",
    {},
    (host) => (request) => ({ ...forwarding(request), host }),
    ["links failed"],
  ],
  [
    "hides the Host from upgrades only",
    {},
    (host) => (request) => ({ ...forwarding(request), ...(request.headers.upgrade && { host }) }),
    ["stream failed"],
  ],
])("behind a proxy that %s", async ([, environment, headersFor, troubles]) => {
  const { url } = await startTestServer(environment, SITE);
  const result = await smoke(await startReverseProxy(url, headersFor(new URL(url).host)));
  expect(result.troubles).toEqual(troubles);
});

test("a public address that leads to another server fails", async () => {
  const other = await startTestServer();
  const result = await smoke(
    (await startTestServer({ MATCHEM_PUBLIC_URL: other.url }, SITE)).url,
    "--wait",
    "6",
  );
  expect(result.troubles).toContain("links failed");
  expect(result.stdout).toContain("where this server doesn't answer");
});

test("a storage that isn't ready is named", async () => {
  const gateway = await startGateway((await startTestServer({}, SITE)).url);
  gateway.passesUpgrades = true;
  const forwarded = async (response, forward) => {
    const answer = await forward();
    response.writeHead(answer.status).end(await answer.text());
  };
  const refused = (response) => response.writeHead(503, { "Retry-After": "0" }).end();
  // The health check and three pages come first, and the question is asked four times.
  gateway.faults.push(...Array(4).fill(forwarded), ...Array(4).fill(refused));
  expect((await smoke(gateway.url)).troubles).toEqual(["ready failed"]);
});

test("the players are deleted even when nobody reads the report any more", async () => {
  const server = await startTestServer({}, SITE);
  const running = (await newUser()).start(["smoke", server.url]);
  const signedUp = () => running.stdout.includes("sign up") && running.child.stdout.destroy();
  running.child.stdout.on("data", signedUp);
  await running.ended;
  expect(running.stdout).toContain("sign up");
  expect(running.stdout).not.toContain("times out");
  expect(deletions(server)).toHaveLength(2);
});

test("an address that is something else fails the first step", async () => {
  const { code, troubles } = await smoke(await startListener((_, response) => response.end("Hi")));
  expect([code, ...troubles.slice(0, 2)]).toEqual([1, "api failed", "pages skipped"]);
});
