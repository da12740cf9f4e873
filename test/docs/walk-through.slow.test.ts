import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { eventually } from "../kit/receiver.ts";
import { startTestServer } from "../kit/server.ts";

function curlBlocks(page) {
  const blocks = [...readFileSync(page, "utf8").matchAll(/^```sh\n(.*?)^```/gms)];
  return blocks.map(([, commands]) => commands).filter((commands) => commands.includes("curl "));
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("the commands in the README and the API's guides run as written, in one shell", async () => {
  const hookPort = await freePort();
  const { url, log } = await startTestServer({
    MATCHEM_WEBHOOK_ALLOW: `127.0.0.1:${hookPort}`,
    MATCHEM_RATE_LIMITS: "on",
  });
  // Only the ports differ from what a reader types.
  const script = ["README.md", "docs/api.md", "docs/webhooks.md"]
    .flatMap(curlBlocks)
    .join("\n")
    .replace(/\b(8787|9000)\b/g, (port) => (port === "8787" ? new URL(url).port : hookPort));
  // In a group of its own, so that the receiver that it leaves running can be ended with it.
  const shell = spawn("sh", ["-euc", script], { detached: true });
  onTestFinished(() => {
    process.kill(-shell.pid);
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) shell[name].on("data", (text) => (output[name] += text));

  expect([(await once(shell, "exit"))[0], output.stderr]).toEqual([0, ""]);
  await eventually(() => expect(output.stdout).toMatch(/ping\n/));
  expect(log.filter(({ status }) => status >= 400)).toEqual([]);
  // The deal is random, and some leave nothing to do but draw.
  expect(output.stdout).toMatch(
    /^\[\{"seq":\d+,"type":"cards(Played|Drawn)","at":"[^"]+","seat":0,/m,
  );
  expect(output.stdout).toContain('"chips":3');
  expect(output.stdout).toContain('{"number":1,"seat":');

  const forged = await fetch(`http://127.0.0.1:${hookPort}/`, {
    method: "POST",
    body: '{"type":"ping"}',
  });
  expect(forged.status).toBe(400);
}, 180_000);
