import type { Context } from "hono";
import type { Answer, ApiEnv } from "../contract/operation.ts";
import { describeError } from "../logger.ts";
import { PROBLEMS, Problem, retryLater } from "../problem.ts";
import { StartError } from "../settings/variables.ts";
import { Contended } from "../table/conditional-writes.ts";
import { TableUnavailable } from "../table/table.ts";
import { serialize, streamOf } from "./streamed-list.ts";

const EVERY_ANSWER = {
  "Cache-Control": "private, no-cache",
  Vary: "Authorization",
  "X-Content-Type-Options": "nosniff",
};

/** The one place where a thrown error becomes what a caller may know of it. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof StartError) return retryLater(PROBLEMS.unavailable, error.message, 60);
  if (error instanceof TableUnavailable) {
    return retryLater(
      PROBLEMS.unavailable,
      "The storage can't be reached. Send the request again in a moment, with the same Idempotency-Key if it had one.",
      2,
    );
  }
  if (error instanceof Contended) {
    return retryLater(
      PROBLEMS.unavailable,
      "Too many changes arrived at once. Send the request again.",
      1,
    );
  }
  return new Problem(
    PROBLEMS.internal,
    "The server failed. Try again, and if it goes on, give its host this answer's X-Request-Id.",
  );
}

/** Hono's `onError`. */
export function answerError(error: Error, context: Context): Response {
  const { type, body, extras } = problemOf(error);
  context.get("logLine").failure = error;
  const headers = { "Content-Type": "application/problem+json", ...extras.headers };
  return respond(context, { status: type.status, body, headers });
}

/** Ends the request with an answer, and the headers that middleware has set. */
export function respond(context: Context, { status, body, headers: own }: Answer): Response {
  const json = body === undefined ? null : serialize(body);
  const { headers } = context.res;
  if (json !== null) headers.set("Content-Type", "application/json");
  if (typeof json === "string") headers.set("Content-Length", String(Buffer.byteLength(json)));
  for (const [name, value] of Object.entries({ ...EVERY_ANSWER, ...own })) headers.set(name, value);
  if (own?.Location?.startsWith("/"))
    headers.set("Location", context.get("publicPath")() + own.Location);
  // Hono would otherwise merge the two responses, which makes Node's adapter stream the body.
  context.res = undefined;
  context.res = new Response(
    json === null || typeof json === "string" ? json : streamed(context, json),
    { status, headers },
  );
  return context.res;
}

/** The request stays under way until its answer has been sent. */
function streamed(
  context: Context<ApiEnv>,
  pieces: AsyncIterator<string, void>,
): ReadableStream | null {
  // In these two cases nobody would read the stream, or cancel it.
  if (context.req.method === "HEAD" || context.req.raw.signal.aborted) return null;
  const { admission } = context.get("request").services;
  admission?.extend();
  return streamOf(pieces, () => admission?.end());
}

/** What a request's log line says of a thrown error. A problem is expected, so only its code is logged. */
export function failureOf(error: unknown): { code: string; error: string | undefined } {
  const problem = problemOf(error);
  return { code: problem.type.code, error: problem === error ? undefined : describeError(error) };
}
