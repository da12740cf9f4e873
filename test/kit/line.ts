import { request as httpRequest } from "node:http";
import { connect } from "node:net";
import type { Duplex } from "node:stream";
import { onTestFinished } from "vitest";
import { startListener } from "../clients/cli/kit.ts";

/** A proxy in front of a real server, which can be cut, go silent, lose answers and hold requests. */
export async function startLine(target: string) {
  let state: "open" | "cut" | "silent" = "open";
  let losing: RegExp | null = null;
  let holding: { pattern: RegExp; released: Promise<unknown> } | null = null;
  /** Requests that went into the silence, and whose clients still wait. */
  const hanging = new Map();
  const sockets = new Set<Duplex>();

  async function pass(request, response) {
    const { method, url, headers } = request;
    const name = `${method} ${url}`;
    if (state === "cut") return response.destroy();
    if (state === "silent") {
      hanging.set(response, name);
      return response.on("close", () => hanging.delete(response));
    }
    if (holding?.pattern.test(name)) await holding.released;
    const passed = httpRequest(target + url, { method, headers, agent: false }, (answer) => {
      if (!losing?.test(name))
        return answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      answer.resume().on("end", () => response.destroy());
    });
    request.pipe(passed.on("error", () => response.destroy()));
    response.on("close", () => passed.destroy());
  }

  function upgrade({ url, headers }, client) {
    client.on("error", () => {});
    if (state === "cut") client.destroy();
    if (state !== "open") return;
    const server = connect(Number(new URL(target).port), "127.0.0.1").on("error", () => {});
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    client.pipe(server).pipe(client);
    sockets.add(client).add(server);
  }

  const url = await startListener(pass, upgrade);
  onTestFinished(() => {
    for (const end of [...sockets, ...hanging.keys()]) end.destroy();
  });

  return {
    url,
    get hanging() {
      return hanging.size;
    },
    /** Closes every socket, and refuses all that comes, as a stopped server does. */
    cut() {
      state = "cut";
      for (const end of sockets) end.destroy();
    },
    /** Passes nothing and closes nothing. What it swallows stays lost after `mend`. */
    swallow() {
      state = "silent";
      for (const end of sockets) end.unpipe();
    },
    /** Closes the swallowed requests that match. */
    drop(pattern: RegExp) {
      for (const [response, name] of hanging) if (pattern.test(name)) response.destroy();
    },
    /** The server carries out the requests that match, such as `/POST .*tokens/`, and no answer arrives. */
    loseAnswers(pattern: RegExp) {
      losing = pattern;
    },
    /** Holds the requests that match, until the returned function is called. */
    delay(pattern: RegExp) {
      let release = () => {};
      holding = { pattern, released: new Promise<void>((resolve) => (release = resolve)) };
      return release;
    },
    mend() {
      state = "open";
      losing = null;
    },
  };
}
