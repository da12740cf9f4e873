import { type Context, Hono, type MiddlewareHandler } from "hono";
import { every } from "hono/combine";
import { cors } from "hono/cors";
import { methodNotAllowed } from "hono/method-not-allowed";
import { operationsOf } from "../../feature.ts";
import type { ApiEnv, Arrival, Operation } from "../contract/operation.ts";
import type { Services } from "../contract/services.ts";
import { ID_PATTERN } from "../ids.ts";
import { networkOf } from "../limits/address.ts";
import { PROBLEMS, Problem } from "../problem.ts";
import { baseUrlFor } from "../settings/settings.ts";
import { receiveBody } from "./body.ts";
import { publicPath } from "./public-path.ts";
import { limitRates } from "./rates.ts";
import { logRequests, requestIds } from "./request-log.ts";
import { answerError } from "./respond.ts";

/** What only the host knows of a request. */
export interface HttpHost {
  arrivalOf(context: Context): Arrival;
  /** By default a random one. */
  requestIdOf?(context: Context): string;
  /** Throws where the body didn't reach the app as it was sent. */
  checkBody?(context: Context): void;
  /** Runs before each operation, once the request has its id and its line in the log. */
  readonly beforeOperation?: MiddlewareHandler;
  /** How long a request may wait behind its caller's others. */
  readonly longestWaitMs?: number;
  /** Runs around each request. */
  readonly around?: MiddlewareHandler;
}

/** The API's paths. Its middleware runs on no others, as the app may be part of someone else's. */
export const API_PATHS = ["/v1/*", "/.well-known/oauth-authorization-server"];

const ASKED_HEADERS = "Access-Control-Request-Headers";

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"];

/** Tokens travel in a header and never in a cookie, so any origin may be let in. */
const anyOrigin = cors({
  allowMethods: METHODS,
  exposeHeaders: [
    "Allow",
    "ETag",
    "Idempotent-Replayed",
    "Location",
    "Retry-After",
    "WWW-Authenticate",
    "X-Request-Id",
  ],
  maxAge: 86_400,
});

/** A browser on the server's own machine is as trusted as a proxy there, so no page may make it send a proxy's headers. */
const noForwardingFromPages: MiddlewareHandler = ({ req }, next) => {
  if (req.method === "OPTIONS" && /x-forwarded-/i.test(req.header(ASKED_HEADERS) ?? ""))
    req.raw.headers.delete(ASKED_HEADERS);
  return next();
};

/** A route for each of the features' operations. */
export function createApi(services: Services, host: HttpHost): Hono<ApiEnv> {
  const app = new Hono<ApiEnv>();
  const common = [
    ...(host.around ? [host.around] : []),
    requestIds(host.requestIdOf),
    logRequests(services, "noOperation"),
    noForwardingFromPages,
    anyOrigin,
  ];
  for (const path of API_PATHS) app.use(path, ...common);

  const rates = limitRates(services, host.longestWaitMs);
  const body = receiveBody(host.checkBody);
  for (const operation of operationsOf(services.features)) {
    const path = operation.path.replaceAll(/\{(\w+)\}/g, ":$1");
    // As one handler, since each is a route of its own, which a cold start must add and Lambda's router try.
    const receive = every(
      describeRequest(services, host, operation),
      rates(operation.access),
      ...(host.beforeOperation ? [host.beforeOperation] : []),
      ...(operation.method === "GET" ? [] : [body]),
    );
    // Both spellings are routes, because `strict: false` is lost when an app is mounted in another.
    app.on(operation.method, [path, `${path}/`], receive, ...operation.handlers);
  }
  const wrongMethod = methodNotAllowed({ app, onMethodNotAllowed: refuseMethod });
  // It is returned, and not thrown, so that `methodNotAllowed` may put a 405 in its place.
  for (const path of API_PATHS)
    app.all(path, wrongMethod, (context) => answerError(noSuchPath(), context));
  return app.onError(answerError);
}

function describeRequest(
  services: Services,
  host: HttpHost,
  operation: Operation,
): MiddlewareHandler<ApiEnv> {
  const isAboutGame = operation.path.startsWith("/v1/games/");
  return (context, next) => {
    const { req } = context;
    const param = (name: string): string => req.param(name) ?? "";
    const line = context.get("logLine");
    line.name = operation.id;
    // The path is the caller's text, so only a well-formed id in it is logged.
    if (isAboutGame && ID_PATTERN.test(param("id"))) line.gameId = param("id");
    const arrival = host.arrivalOf(context);
    context.set("request", {
      services,
      address: networkOf(arrival.address),
      arrival,
      baseUrl: baseUrlFor(services.settings, arrival.baseUrl),
      param,
      header: (name) => req.header(name),
      signal: () => req.raw.signal,
    });
    context.set("publicPath", () => publicPath(context, services.settings.publicUrl));
    return next();
  };
}

function noSuchPath(): Problem {
  return new Problem(
    PROBLEMS.not_found,
    "There is no such path. The API's routes are listed at /docs.",
  );
}

function refuseMethod(_context: Context, offered: string[]): never {
  const allowed = [...METHODS.filter((method) => offered.includes(method)), "OPTIONS"].join(", ");
  throw new Problem(PROBLEMS.method_not_allowed, `This path takes ${allowed}.`, {
    headers: { Allow: allowed },
  });
}
