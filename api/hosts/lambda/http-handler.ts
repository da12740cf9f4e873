import type { Env, Hono } from "hono";
// Hono plans to move this adapter to a package of its own, so only this file imports it.
import { handle, type LambdaEvent } from "hono/aws-lambda";

export type HttpEvent = Extract<LambdaEvent, { rawPath: string }>;

/** Hono's `handle`. The gateway passes on a body that was sent with GET, which a `Request` refuses, so it is dropped. */
export function httpHandler<E extends Env>(app: Hono<E>): (event: HttpEvent) => Promise<unknown> {
  const answer = handle(app);
  return (event) =>
    answer(
      /^(GET|HEAD)$/.test(event.requestContext.http.method) ? { ...event, body: null } : event,
    );
}
