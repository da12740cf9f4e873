import { backoff } from "./backoff.ts";
import { errorOfAnswer, MatchemError } from "./error.ts";
import type { OpenSocket } from "./live/socket.ts";

export interface RetryOptions {
  /** How often a request is sent again. By default 5. */
  readonly retries?: number | undefined;
  /** The first pause. Each later one is twice as long, up to 5 s. By default 250. */
  readonly retryDelayMs?: number | undefined;
  /** A longer `Retry-After`, such as a daily quota's, is thrown and not waited out. By default 60 s. */
  readonly maxRetryAfterMs?: number | undefined;
  /** For one attempt, beside the time that the feed is asked to wait. By default 20 s. */
  readonly timeoutMs?: number | undefined;
  /** Called before each pause, say to show that the connection is lost. */
  readonly onRetry?: ((error: MatchemError, delayMs: number) => void) | undefined;
}

export interface ClientOptions extends RetryOptions {
  /** Such as `http://127.0.0.1:8787`. */
  readonly baseUrl: string;
  readonly token?: string | null | undefined;
  readonly fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
  /** Opens the stream's socket, in place of the platform's WebSocket. With null, followers poll. */
  readonly webSocket?: OpenSocket | null | undefined;
}

export interface RequestOptions extends RetryOptions {
  readonly signal?: AbortSignal | undefined;
}

export interface KeyedOptions extends RequestOptions {
  /** By default a new one. Give your own where the request must outlive a restart or a reload. */
  readonly idempotencyKey?: string | undefined;
}

/** A follower's requests are made again when its socket reopens, since they may hang on the old line. */
interface FollowerOptions {
  readonly onReopened?: (listener: () => void) => () => void;
}

type SendOptions = ClientOptions & KeyedOptions & FollowerOptions;

/** An operation's `x-repeat`: it is safe to repeat, safe under an idempotency key, or neither. */
export type Repeat = "safe" | "keyed" | "unsafe";

export interface Call {
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  readonly path: string;
  readonly query?: Readonly<Record<string, string | number | null | undefined>> | undefined;
  readonly body?: unknown;
  /** In place of `body`, for OAuth's endpoints. */
  readonly form?: Readonly<Record<string, string | undefined>>;
  readonly repeat: Repeat;
  /** It succeeds with a 200 that has no body. */
  readonly emptyAnswer?: true;
}

/** Short, so that a follower is back soon after its server, however long that was gone. */
export const LONGEST_PAUSE_MS = 5000;

/** `randomUUID` is missing on pages served over plain HTTP, as on a home network. */
export function newIdempotencyKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Sends a call until it succeeds, is refused, or may not be sent again. */
export async function send<Answer>(call: Call, options: SendOptions): Promise<Answer> {
  const { retries = 5, retryDelayMs = 250, maxRetryAfterMs = 60_000, signal } = options;
  const idempotencyKey =
    call.repeat === "keyed" ? (options.idempotencyKey ?? newIdempotencyKey()) : undefined;
  for (let attempt = 0; ; attempt++) {
    try {
      return await exchange<Answer>(call, { ...options, idempotencyKey }, attempt > 0);
    } catch (error) {
      if (!(error instanceof MatchemError) || !error.transient || attempt >= retries) throw error;
      const asked = error.retryAfterMs ?? 0;
      // Only a 429 shows that the request had no effect.
      if ((call.repeat === "unsafe" && error.status !== 429) || asked > maxRetryAfterMs)
        throw error;
      const delayMs = backoff(
        { firstMs: retryDelayMs, longestMs: LONGEST_PAUSE_MS },
        attempt,
        asked,
      );
      options.onRetry?.(error, delayMs);
      await pause(delayMs, signal);
    }
  }
}

export function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, ms);
    signal?.addEventListener("abort", abort, { once: true });
  });
}

async function exchange<Answer>(
  call: Call,
  options: SendOptions,
  repeated: boolean,
): Promise<Answer> {
  const { response, text } = await roundTrip(call, options);
  const body = parse(text);
  const success = call.emptyAnswer ? response.ok && text === "" : response.status === 204;
  if (success || (response.ok && typeof body === "object" && body)) return body;
  const error = errorOfAnswer(response, body);
  // A 404 on a retried DELETE means that an earlier attempt succeeded and its answer was lost.
  if (repeated && call.method === "DELETE" && error.code === "not_found") return parse("");
  throw error;
}

/** Parses without validating: openapi.yaml defines the shape. Undefined if it isn't JSON. */
function parse(text: string): ReturnType<JSON["parse"]> {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function encodeForm(fields: NonNullable<Call["form"]>): string {
  const form = new URLSearchParams();
  for (const [name, value] of Object.entries(fields))
    if (value !== undefined) form.set(name, value);
  return String(form);
}

async function roundTrip(
  call: Call,
  options: SendOptions,
): Promise<{ response: Response; text: string }> {
  const { method, path, query = {}, body, form } = call;
  const { baseUrl, token, idempotencyKey, signal, timeoutMs = 20_000, fetch: own } = options;
  signal?.throwIfAborted();
  const url = new URL(baseUrl.replace(/\/+$/, "") + path);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== null) url.searchParams.set(name, String(value));
  }
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (idempotencyKey !== undefined) headers.set("Idempotency-Key", idempotencyKey);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  if (form) headers.set("Content-Type", "application/x-www-form-urlencoded");
  const json = body === undefined ? null : JSON.stringify(body);

  const attempt = new AbortController();
  const abort = (): void => attempt.abort();
  const timer = setTimeout(
    () => attempt.abort(new DOMException("No answer came in time.", "TimeoutError")),
    timeoutMs + Number(query.wait ?? 0) * 1000,
  );
  signal?.addEventListener("abort", abort);
  let reopened = false;
  const stopListening = options.onReopened?.(() => {
    reopened = true;
    abort();
  });
  try {
    // Following a redirect would turn a POST into a GET, whose answer would look like success.
    const init = {
      method,
      headers,
      body: form ? encodeForm(form) : json,
      signal: attempt.signal,
      redirect: "manual",
    } as const;
    const response = await (own ?? fetch)(url.href, init);
    return { response, text: await response.text() };
  } catch (cause) {
    signal?.throwIfAborted();
    if (reopened) return roundTrip(call, options);
    const fault = attempt.signal.aborted ? "didn't answer in time" : "can't be reached";
    throw new MatchemError("network_error", `The server at ${url.origin} ${fault}.`, { cause });
  } finally {
    stopListening?.();
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}
