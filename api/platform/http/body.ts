import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { ApiEnv } from "../contract/operation.ts";
import { textDecoder, WrongEncoding } from "../encoding.ts";
import { PROBLEMS, Problem } from "../problem.ts";

const MAX_BODY_BYTES = 16 * 1024;

function refuseSize(): never {
  // The rest is never read, so the connection can't carry another request.
  throw new Problem(PROBLEMS.body_too_large, "The body is over 16 KiB. Send a smaller one.", {
    headers: { Connection: "close" },
  });
}

const limit = bodyLimit({ maxSize: MAX_BODY_BYTES, onError: refuseSize });

/**
 * Waits for the whole body, so that a slow one can't outlast its token. A body that can't be read
 * is kept as its problem, since a bad token is reported first.
 */
export function receiveBody(check?: (context: Context) => void): MiddlewareHandler<ApiEnv> {
  async function read(context: Context): Promise<string> {
    const { req } = context;
    // `bodyLimit` reads the body as a stream. That is slow in Node, so a short body goes without,
    // and it is impossible once a surrounding app has read the body.
    const isShort = Number(req.header("content-length")) <= MAX_BODY_BYTES;
    if (!isShort && !req.raw.bodyUsed) await limit(context, async () => {});
    const bytes = new Uint8Array(await req.arrayBuffer());
    if (bytes.length > MAX_BODY_BYTES) refuseSize();
    check?.(context);
    return textDecoder()(bytes);
  }
  return async (context, next) => {
    context.set("body", await read(context).catch(whyUnreadable));
    await next();
  };
}

function whyUnreadable(error: unknown): Problem {
  if (error instanceof Problem) return error;
  return new Problem(
    PROBLEMS.malformed_body,
    error instanceof WrongEncoding
      ? `The body's encoding can't be read. ${error.message} Send it as UTF-8.`
      : "The body was cut off. Send the request again.",
  );
}

/** The JSON that was sent, whatever `Content-Type` says. An empty body is `{}`. */
export function parseJson(body: string | Problem): unknown {
  if (body instanceof Problem) throw body;
  if (body.trim() === "") return {};
  try {
    return JSON.parse(body);
  } catch (error) {
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const where = position ? ` near character ${position}` : "";
    throw new Problem(
      PROBLEMS.malformed_body,
      `The body is not valid JSON${where}. Check its quotes, commas and braces.`,
    );
  }
}
