import { randomUUID } from "node:crypto";
import type { Context, MiddlewareHandler } from "hono";
import { requestId } from "hono/request-id";
import type { LoggedEnv } from "../contract/operation.ts";
import type { Host } from "../contract/services.ts";
import { failureOf } from "./respond.ts";

/** An id that a surrounding app has given the request is kept. One that the caller sends is not. */
export function requestIds(
  generate: (context: Context) => string = () => randomUUID(),
): MiddlewareHandler {
  return requestId({
    limitLength: 0,
    generator: (context) => context.get("requestId") ?? generate(context),
  });
}

/** Writes one line for each request. Later middleware adds what it learns to `logLine`. */
export function logRequests(
  { log, now }: Pick<Host, "log" | "now">,
  name: string,
): MiddlewareHandler<LoggedEnv> {
  return async (context, next) => {
    const startedAt = now();
    const line: LoggedEnv["Variables"]["logLine"] = { name };
    context.set("logLine", line);
    await next();
    log({
      kind: "request",
      name: line.name,
      requestId: context.get("requestId"),
      method: context.req.method,
      status: context.res.status,
      playerId: line.playerId,
      gameId: line.gameId,
      durationMs: now() - startedAt,
      ...(line.failure && failureOf(line.failure)),
    });
  };
}
