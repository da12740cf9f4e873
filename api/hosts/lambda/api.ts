import { gzipSync } from "node:zlib";
import type { APIGatewayProxyEventV2 } from "aws-lambda";
import type { Context, MiddlewareHandler } from "hono";
import { compress } from "hono/compress";
import { Hono } from "hono/quick";
import { prepareStorage } from "../../migrations/record.ts";
import type { Services } from "../../platform/contract/services.ts";
import { API_PATHS, createApi } from "../../platform/http/api.ts";
import { PROBLEMS, Problem } from "../../platform/problem.ts";
import { SECOND } from "../../platform/time.ts";

/** Hono's adapter passes on the HTTP API's event, in payload format 2.0. */
type GatewayEnv = { Bindings: { readonly event: APIGatewayProxyEventV2 } };

/** Lambda refuses a result over 6 MB, and quoting a JSON body in it can add a third. */
const LONGEST_PLAIN_BODY = 4_000_000;

/** The HTTP API compresses nothing itself, and bytes sent are billed. A page of games shrinks to a tenth. */
const WORTH_COMPRESSING = 4096;

/** The API behind an HTTP API. Hono's `quick` preset compiles no routing table at a cold start. */
export function gatewayApi(services: Services): Hono {
  const app = new Hono();
  const compressing = compress({ encoding: "gzip", threshold: WORTH_COMPRESSING });
  for (const path of API_PATHS) app.use(path, restoreHeaders, fitLambdaLimit, compressing);
  const api = createApi(services, {
    arrivalOf: ({ env }: Context<GatewayEnv>) => ({
      address: env.event.requestContext.http.sourceIp,
    }),
    // The gateway's own, so that its access log and ours can be joined.
    requestIdOf: ({ env }: Context<GatewayEnv>) => env.event.requestContext.requestId,
    // A function that waits is billed, and is one fewer for other callers.
    longestWaitMs: SECOND,
    checkBody: refuseDamagedBody,
    async beforeOperation({ req }, next) {
      // The health check promises not to read the storage.
      if (!req.path.includes("/v1/health")) await prepareStorage(services);
      await next();
    },
  });
  return app.route("/", api);
}

/** The adapter drops an empty header and percent-encodes one that isn't ASCII, which changes what these mean. */
const restoreHeaders: MiddlewareHandler<GatewayEnv> = ({ env, req }, next) => {
  for (const name of ["authorization", "idempotency-key"]) {
    const sent = env.event.headers[name];
    if (sent !== undefined && !/^[ -~]+$/.test(sent))
      req.raw.headers.set(name, Buffer.from(sent).toString("latin1"));
  }
  return next();
};

/** A body that Lambda would refuse is compressed even for a caller who didn't ask. */
const fitLambdaLimit: MiddlewareHandler = async (context, next) => {
  await next();
  const { body, headers, status } = context.res;
  if (!body || headers.has("Content-Encoding")) return;
  if (Number(headers.get("Content-Length") ?? Infinity) <= LONGEST_PLAIN_BODY) return;
  const bytes = Buffer.from(await context.res.arrayBuffer());
  const fits = bytes.length <= LONGEST_PLAIN_BODY;
  headers.delete("Content-Length");
  if (!fits) headers.set("Content-Encoding", "gzip");
  context.res = new Response(fits ? bytes : gzipSync(bytes), { status, headers });
};

/**
 * The gateway reads a body of a JSON or text type as UTF-8, and puts U+FFFD in place of bytes that
 * aren't. That changes its length, which a U+FFFD that the caller wrote doesn't.
 */
function refuseDamagedBody({ env }: Context<GatewayEnv>): void {
  const { body, headers } = env.event;
  if (!body?.includes("\ufffd") || Buffer.byteLength(body) === Number(headers["content-length"]))
    return;
  throw new Problem(
    PROBLEMS.malformed_body,
    "The body's encoding is not UTF-8, and AWS's gateway has damaged it. Send UTF-8, or UTF-16 with a byte-order mark and the Content-Type application/octet-stream.",
  );
}
