import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { findProgram } from "../browser/kit/programs.ts";
import { launch } from "../clients/cli/kit.ts";
import { scratchFolder } from "../kit/cleanup.ts";
import { eventually } from "../kit/receiver.ts";

export async function succeed(running) {
  const { code, stdout, stderr } = await running.ended;
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

/**
 * A proxy's file must name its port. Until `release`, the port is held, so that no server that
 * asks for any free one gets it.
 */
export async function reservePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { port: server.address().port, release: () => once(server.close(), "close") };
}

/** A file of `hosting/`, in which each of `changes` must apply. */
async function shipped(name, changes) {
  let text = await readFile(join("hosting", name), "utf8");
  for (const [from, to] of changes) {
    expect(text).toMatch(from);
    text = text.replaceAll(from, to);
  }
  return text;
}

async function untilListening(running, port) {
  await eventually(async () => {
    expect(running.child.exitCode, running.stderr).toBeNull();
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  });
}

const SITE_NAME = /cards\.example\.com|club\.example/g;
const UPSTREAM = /127\.0\.0\.1:8787/g;

/** Caddy at `localhost`, with a certificate of its own making. Returns that certificate's root. */
export async function startCaddy(file, { front, upstream, scheme = "https" }) {
  const folder = await scratchFolder();
  const plain = await reservePort();
  const site = await shipped(file, [
    [SITE_NAME, `${scheme}://localhost:${front.port}`],
    [UPSTREAM, new URL(upstream).host],
  ]);
  // These keep it on loopback, away from any certificate authority, and out of the trust store.
  const contained = `{
    admin off
    default_bind 127.0.0.1
    http_port ${plain.port}
    auto_https disable_redirects
    local_certs
    skip_install_trust
    ocsp_stapling off
  }`;
  await writeFile(join(folder, "Caddyfile"), `${contained}\n${site}`);
  const home = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  await front.release();
  const caddy = launch(findProgram("caddy"), ["run"], home, folder);
  await untilListening(caddy, front.port);
  if (scheme === "https") await caddy.shows(/certificate obtained successfully/);
  return join(folder, "caddy/pki/authorities/local/root.crt");
}

/** nginx at `localhost`, with a self-signed certificate, which it returns. */
export async function startNginx(file, { front, upstream }) {
  const folder = await scratchFolder();
  const plain = await reservePort();
  const selfSigned = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost
    -addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem`;
  await succeed(launch("openssl", selfSigned.split(/\s+/), {}, folder));
  const site = await shipped(file, [
    [/\/etc\/letsencrypt\/live\/[^/]+/g, folder],
    [SITE_NAME, "localhost"],
    [UPSTREAM, new URL(upstream).host],
    [/listen 80\b/g, `listen 127.0.0.1:${plain.port}`],
    [/listen 443\b/g, `listen 127.0.0.1:${front.port}`],
    // Not every machine has IPv6.
    [/listen \[::\]:/g, `listen unix:${folder}/`],
  ]);
  await writeFile(join(folder, "matchem.conf"), site);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((use) => `${use}_temp_path ${folder}/${use};`)
    .join(" ");
  // In place of the system's own main file. One process, so that no worker outlives the test.
  await writeFile(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid ${folder}/pid; events {}
    http { access_log off; ${temporary} include ${folder}/matchem.conf; }`,
  );
  await Promise.all([front.release(), plain.release()]);
  const nginx = launch(findProgram("nginx"), ["-e", "stderr", "-c", join(folder, "nginx.conf")]);
  await untilListening(nginx, front.port);
  return join(folder, "fullchain.pem");
}
