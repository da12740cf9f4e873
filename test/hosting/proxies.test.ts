import { readFile } from "node:fs/promises";
import { Agent, fetch } from "undici";
import { expect, test } from "vitest";
import { launch } from "../clients/cli/kit.ts";
import { eventually } from "../kit/receiver.ts";
import { CLI, SITE, startTestServer } from "../kit/server.ts";
import { reservePort, startCaddy, startNginx, succeed } from "./kit.ts";

/** At the root, the server is told nothing, so its links show what the proxy passes on. */
async function startBehind(startProxy, file, path) {
  const front = await reservePort();
  const origin = `https://localhost:${front.port}`;
  const url = origin + path;
  const settings = { MATCHEM_RATE_LIMITS: "on", MATCHEM_PUBLIC_URL: path && url };
  const { url: upstream } = await startTestServer(settings, SITE);
  const certificate = await startProxy(file, { front, upstream });
  const dispatcher = new Agent({ connect: { ca: await readFile(certificate) } });
  const get = (address, headers = {}) =>
    fetch(origin + address, { dispatcher, headers, redirect: "manual" });
  await eventually(() => get(`${path}/v1/health`));
  return { file, path, url, certificate, get };
}

test("smoke passes over HTTPS through Caddy and nginx, at the root and under a path", {
  timeout: 240_000,
}, async () => {
  const sites = [
    await startBehind(startCaddy, "Caddyfile", ""),
    await startBehind(startCaddy, "under-a-path.Caddyfile", "/cards"),
    await startBehind(startNginx, "nginx.conf", ""),
    await startBehind(startNginx, "under-a-path.nginx.conf", "/cards"),
  ];
  // Side by side, since each waits for a turn to time out.
  const smoking = sites.map(({ url, certificate }) =>
    launch(process.execPath, [CLI, "smoke", url, "--json"], { NODE_EXTRA_CA_CERTS: certificate }),
  );

  for (const [place, { file, path, url, get }] of sites.entries()) {
    const { steps } = JSON.parse(await succeed(smoking[place]));
    expect(steps, file).toContainEqual({ step: "stream", status: "ok" });
    expect(new Set(steps.map(({ status }) => status)), file).toEqual(new Set(["ok"]));

    const forged = await get(`${path}/v1/connection`, { "X-Forwarded-For": "192.0.2.7" });
    expect(await forged.json(), file).toMatchObject({
      address: "127.0.0.1",
      forwardedFor: "believed",
    });
    const discovery = await get(`/.well-known/oauth-authorization-server${path}`);
    expect((await discovery.json()).issuer, file).toBe(url);
    const client = await (await get(`${path}/matchem-client.tgz`)).arrayBuffer();
    expect(Buffer.from(client).equals(await readFile(`${SITE}/matchem-client.tgz`))).toBe(true);
    if (path) expect((await get(path)).headers.get("location"), file).toBe(`${path}/`);
  }
});
