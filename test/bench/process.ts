import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { Pool } from "undici";

/** On the project's own disk: the system's temporary folder may be memory, where a sync is free. */
export function dataFolder() {
  mkdirSync(".cache", { recursive: true });
  return mkdtempSync(".cache/bench-");
}

export const HEAP_PROBE = ["--expose-gc", "--import", import.meta.resolve("./heap-probe.js")];

/** A server in a process of its own, with a data folder, by default a new one, named in the variable `folderVariable`. */
export async function launch(args, folderVariable, variables = {}) {
  const folder = variables[folderVariable] ?? dataFolder();
  const env = { ...process.env, NODE_ENV: "production", [folderVariable]: folder, ...variables };
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit", "ipc"] });
  const abandon = () => child.kill("SIGKILL");
  process.once("exit", abandon);
  const exited = once(child, "exit");
  const [start] = await Promise.race([once(child.stdout, "data"), exited]);
  const url = /listening on (\S+)/.exec(String(start))?.[1];
  if (!url) throw new Error(`${args[0]} didn't start.`);
  child.stdout.resume();
  return {
    url,
    megabytes: () => (execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)]) * 1024) / 1e6,
    /** The heap after a full collection. The server must have been started with `HEAP_PROBE`. */
    async heapMegabytes() {
      child.send("collect");
      const [bytes] = await once(child, "message");
      return bytes / 1e6;
    },
    async stop() {
      process.off("exit", abandon);
      child.kill();
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}

/** The leanest HTTP client at hand, as it shares the cores with the server that it measures. */
export function jsonCaller(url) {
  const pool = new Pool(url);
  return (method, path, token, body?) =>
    new Promise((resolve, reject) => {
      const headers = {
        "content-type": "application/json",
        ...(token && { authorization: `Bearer ${token}` }),
      };
      const chunks = [];
      let status = 0;
      pool.dispatch(
        { method, path, headers, body: JSON.stringify(body) },
        {
          onRequestStart() {},
          onResponseStart(_controller, code) {
            status = code;
          },
          onResponseData: (_controller, chunk) => chunks.push(chunk),
          onResponseEnd() {
            const text = Buffer.concat(chunks).toString();
            if (status < 300) resolve(JSON.parse(text || "null"));
            else reject(new Error(`${method} ${path} answered ${status}: ${text}`));
          },
          onResponseError: (_controller, error) => reject(error),
        },
      );
    });
}
