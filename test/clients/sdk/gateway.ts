import { connect } from "node:net";
import { pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import { startListener } from "../cli/kit.ts";

/** A proxy in front of a real server. Each of `faults` handles one request, in order. */
export async function startGateway(target: string, rewrite = (text, _path) => text) {
  const gateway = { url: "", faults: [], requests: [], passesUpgrades: false };
  function upgrade({ url, headers }, client) {
    if (!gateway.passesUpgrades)
      return client.on("error", () => {}).end("HTTP/1.1 400 Bad Request\r\n\r\n");
    const server = connect(new URL(target).port, "127.0.0.1");
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    pipeline(client, server, client, () => {});
  }
  gateway.url = await startListener(async (request, response) => {
    const { method, url, headers } = request;
    const body = await buffer(request);
    gateway.requests.push({ method, url, headers });
    const passed = ["authorization", "idempotency-key"].filter((name) => name in headers);
    const forward = () =>
      fetch(target + url, {
        method,
        headers: [
          ...passed.map((name) => [name, headers[name]]),
          ["x-forwarded-host", headers.host],
        ],
        body: body.length > 0 ? body : null,
      });
    try {
      const fault = gateway.faults.shift();
      if (fault) return await fault(response, forward);
      const answer = await forward();
      response.writeHead(answer.status).end(rewrite(await answer.text(), url));
    } catch {
      response.destroy();
    }
  }, upgrade);
  return gateway;
}

export const answerLost = async (response, forward) => {
  await forward();
  response.destroy();
};

export const neverAnswered = () => {};

export const bare =
  (status, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end('{"message":"From the gateway"}');
