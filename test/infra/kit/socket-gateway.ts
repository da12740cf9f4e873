import { randomBytes } from "node:crypto";
import { WebSocketServer } from "ws";
import { ARN, allows } from "./iam-proxy.ts";
import { serve } from "./loopback.ts";

export const SOCKET_API_ID = "sock3t";

const failure = (status: number, type: string) => ({
  status,
  headers: { "x-amzn-errortype": type },
  body: "{}",
});

/**
 * API Gateway's WebSocket API on loopback: real sockets, whose events go to `invoke` side by side, and
 * the management API, with its 410s, its limit on size, and the policy of the function that signed the call.
 */
export async function startSocketGateway(stage: string, invoke, functions) {
  const sockets = new Map();
  const gateway = { posts: [], reportsDisconnects: true };
  const http = await serve(async ({ method, url, headers }, body) => {
    const caller = functions[/Credential=(\w+)/.exec(headers.authorization)[1]];
    const [, calledStage, path] = /^\/([^/]+)\/(.*)$/.exec(decodeURIComponent(url));
    const permission = {
      action: "execute-api:ManageConnections",
      resource: `arn:aws:execute-api:${ARN}:${SOCKET_API_ID}/${calledStage}/${method}/${path}`,
    };
    const allowed = allows(caller.statements, permission);
    caller.calls.push({ ...permission, allowed });
    const socket = sockets.get(path.replace("@connections/", ""));
    gateway.posts.push({ method, gone: !socket });
    if (!allowed) return failure(403, "ForbiddenException");
    if (!socket) return { status: 410 };
    if (body.length > 128 * 1024) return failure(413, "PayloadTooLargeException");
    if (method === "POST") socket.send(String(body));
    else socket.close();
    return { status: method === "POST" ? 200 : 204 };
  });

  const handshakes = new WebSocketServer({ noServer: true, maxPayload: 32 * 1024 });
  http.server.on("upgrade", async (request, raw, head) => {
    raw.on("error", () => {});
    const { pathname, searchParams } = new URL(request.url, http.url);
    const connectionId = `${randomBytes(11).toString("base64url")}=`;
    const tell = (routeKey, eventType, more = {}) => {
      const requestContext = {
        routeKey,
        eventType,
        connectionId,
        requestId: randomBytes(11).toString("base64"),
      };
      return invoke(routeKey, { requestContext, isBase64Encoded: false, ...more }).catch(() => ({
        statusCode: 502,
      }));
    };
    const query = searchParams.size > 0 && {
      queryStringParameters: Object.fromEntries(searchParams),
    };
    const { statusCode } =
      pathname === `/${stage}` ? await tell("$connect", "CONNECT", query) : { statusCode: 403 };
    if (statusCode !== 200) return raw.end(`HTTP/1.1 ${statusCode} Refused\r\n\r\n`);
    handshakes.handleUpgrade(request, raw, head, (socket) => {
      sockets.set(connectionId, socket);
      socket.on("error", () => {});
      socket.on("message", (data) => tell("$default", "MESSAGE", { body: String(data) }));
      socket.on("close", () => {
        sockets.delete(connectionId);
        if (gateway.reportsDisconnects) tell("$disconnect", "DISCONNECT");
      });
    });
  });

  /** As the gateway does after two hours. */
  function cut() {
    for (const socket of sockets.values()) socket.close(1001);
  }
  return Object.assign(gateway, {
    url: http.url.replace("http", "ws"),
    sockets,
    cut,
    stop() {
      gateway.reportsDisconnects = false;
      for (const socket of sockets.values()) socket.terminate();
      http.stop();
    },
  });
}
