import { mkdir, readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { handle } from "hono/aws-lambda";
import { expect, test } from "vitest";
import { LANGUAGES } from "#messages/languages";
import { createSite, noSuchPage } from "../../../api/site/site.ts";
import { scratchFolder } from "../../kit/cleanup.ts";
import { SITE, startTestServer } from "../../kit/server.ts";

const host = { log() {} };
const site = createSite(SITE, host).route("/", noSuchPage(host));

async function assetsOf(path) {
  const page = await (await site.request(path)).text();
  return [...page.matchAll(/"\.(\/assets\/[^"]+)"/g)].map(([, address]) => address);
}

test.each(LANGUAGES)("in $name the page and its files are under 80 KB gzipped", async ({ tag }) => {
  const page = await (
    await site.request("/", { headers: { "Accept-Language": `xx, ${tag}` } })
  ).text();
  expect(page).toContain(`<html lang="${tag}"`);
  let bytes = 0;
  for (const address of ["/", ...page.match(/\/assets\/[^"]+/g)]) {
    const headers = { "Accept-Language": tag, "Accept-Encoding": "gzip" };
    bytes += Number((await site.request(address, { headers })).headers.get("content-length"));
  }
  expect(bytes).toBeLessThan(80_000);
});

test.each([
  "/",
  "/new",
  "/rules/",
  "/settings",
  "/signin",
  "/play/any",
  "/play/any/replay",
  "/docs",
])("%s is a page that may load only this server's files, and names no referrer", async (path) => {
  const { status, headers } = await site.request(path);
  expect(status).toBe(200);
  expect(Object.fromEntries(headers)).toMatchObject({
    "content-type": "text/html; charset=utf-8",
    "cache-control": "no-cache",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "x-request-id": expect.any(String),
  });
  const policy = headers.get("content-security-policy");
  expect(policy).toMatch(/^default-src 'none'; script-src 'self'; style-src 'self';/);
  expect(policy).toContain("frame-ancestors 'none'");
  expect(policy).not.toMatch(/unsafe|\*|http/);
});

test.each(["/", "/docs"])(
  "every asset that %s names is hashed, and kept for good",
  async (page) => {
    const assets = await assetsOf(page);
    expect(assets.length).toBeGreaterThanOrEqual(2);
    for (const asset of assets) {
      expect(asset).toMatch(/-\w{8}\.\w+$/);
      expect((await site.request(asset)).headers.get("cache-control")).toContain("immutable");
    }
  },
);

test("/openapi.yaml is the repository's, and any origin may read it", async () => {
  const answer = await site.request("/openapi.yaml");
  expect(answer.headers.get("access-control-allow-origin")).toBe("*");
  expect(await answer.text()).toBe(await readFile("openapi.yaml", "utf8"));
});

test("the client's package is sent as it is, and is asked for anew after an upgrade", async () => {
  const answer = await site.request("/matchem-client.tgz", {
    headers: { "Accept-Encoding": "gzip" },
  });
  expect(answer.headers.get("content-encoding")).toBeNull();
  expect(answer.headers.get("cache-control")).toBe("no-cache");
  expect(String(gunzipSync(await answer.arrayBuffer()))).toContain('"name": "matchem-client"');
});

test.each([
  ["gzip, deflate, br", "gzip"],
  ["br;q=1, gzip;q=0.5", "gzip"],
  ["gzip;q=0", null],
  ["br", null],
])("to Accept-Encoding %j the encoding is %s", async (offer, encoding) => {
  const answer = await site.request("/", { headers: { "Accept-Encoding": offer } });
  expect(answer.headers.get("content-encoding")).toBe(encoding);
  expect(answer.headers.get("vary")).toBe("Accept-Encoding, Accept-Language, Cookie");
  const body = Buffer.from(await answer.arrayBuffer());
  expect(String(encoding ? gunzipSync(body) : body)).toContain("<title>MATCH'EM</title>");
});

test("a file's own tag gets 304, and another's gets the file", async () => {
  const headers = { "If-None-Match": (await site.request("/")).headers.get("etag") };
  expect((await site.request("/", { headers })).status).toBe(304);
  expect((await site.request("/docs", { headers })).status).toBe(200);
});

test("over a real socket, HEAD gets a page's length", async () => {
  const { url } = await startTestServer({}, SITE);
  const headers = { "Accept-Encoding": "identity" };
  const head = await fetch(url, { method: "HEAD", headers });
  const page = await (await fetch(url, { headers })).arrayBuffer();
  expect(Number(head.headers.get("content-length"))).toBe(page.byteLength);
});

test.each([
  "/nowhere",
  "/play",
  "/index.html",
  "/assets/",
  "/assets/gone.js",
  "/assets/..%2Findex.html",
  "/assets/..%5Cindex.html",
  "/assets/a%00.js",
  `/assets/${"a".repeat(300)}.js`,
])("%s is not found, as a problem", async (path) => {
  const answer = await site.request(path);
  expect(answer.headers.get("content-type")).toBe("application/problem+json");
  expect([answer.status, (await answer.json()).code]).toEqual([404, "not_found"]);
});

test("each request writes one log line, with its id and without its path or query", async () => {
  const { url, log } = await startTestServer({}, SITE);
  const ids = [];
  for (const path of ["/play/private?key=private", "/private"]) {
    ids.push((await fetch(url + path)).headers.get("x-request-id"));
  }
  expect(log.filter(({ kind }) => kind === "request")).toMatchObject([
    { name: "site", requestId: ids[0], method: "GET", status: 200 },
    { name: "site", requestId: ids[1], status: 404, code: "not_found" },
  ]);
  expect(JSON.stringify(log)).not.toContain("private");
});

test("why a file can't be read is told to the log, and not to the caller", async () => {
  const [folder, log] = [await scratchFolder(), []];
  await mkdir(`${folder}/index.html`);
  const answer = await createSite(folder, { log: (line) => log.push(line) }).request("/");
  expect(await answer.text()).not.toContain("EISDIR");
  expect(log).toMatchObject([{ status: 500, error: expect.stringContaining("EISDIR") }]);
});

test("a page can't be posted to", async () => {
  const answer = await site.request("/", { method: "POST" });
  expect([answer.status, answer.headers.get("allow")]).toEqual([405, "GET, HEAD"]);
  expect((await answer.json()).code).toBe("method_not_allowed");
});

test.each(["gzip", "identity"])(
  "through Lambda's adapter, %s bytes come whole",
  async (encoding) => {
    for (const rawPath of ["/openapi.yaml", ...(await assetsOf("/"))]) {
      const answer = await handle(site)({
        rawPath,
        rawQueryString: "",
        headers: { host: "cards.example", "accept-encoding": encoding },
        requestContext: { domainName: "cards.example", http: { method: "GET" } },
      });
      const body = Buffer.from(answer.body, answer.isBase64Encoded ? "base64" : "utf8");
      const file = await readFile(SITE + rawPath);
      expect(file.equals(encoding === "gzip" ? gunzipSync(body) : body), rawPath).toBe(true);
    }
  },
);
