import type { Handler } from "hono";
import type * as z from "zod";
import type { Problem, ProblemType } from "../problem.ts";
import type { Services } from "./services.ts";

/** A zod schema that is built on first use, so that a cold start builds only what its route needs. */
export type LazySchema<Schema extends z.ZodType = z.ZodType> = () => Schema;

export interface ResponseSpec {
  readonly description: string;
  readonly body?: LazySchema;
  readonly headers?: readonly ("ETag" | "Location")[];
}

/** An operation's successes, by status. */
export type ResponseSpecs = Readonly<Record<number, ResponseSpec>>;

/** Who may call an operation, and what its handler then knows of the caller. */
export interface Access<Caller = unknown> {
  /** Null where no token is needed. */
  readonly scope: string | null;
  /** Its own refusals, beyond those of a bad token or a missing scope. */
  readonly problems?: readonly ProblemType[];
  /** Who the `Authorization` header claims to be, before any read. */
  claimedCaller(authorization: string | undefined): string | null;
  /** Authenticates, and throws where the caller may not go on. It must call `countAgainst` once. */
  admit(request: RequestContext, countAgainst: CountAgainst): Promise<Caller>;
}

/** Counts the request against a caller's rate, or with null against its address's, and waits for its turn. */
export type CountAgainst = (callerId: string | null) => Promise<void>;

/** Routing, validation and `openapi.yaml` all come from this one declaration. */
export interface OperationSpec {
  readonly id: string;
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** As OpenAPI writes it: `/v1/games/{id}`. */
  readonly path: string;
  readonly summary: string;
  readonly description: string;
  readonly access: Access;
  /** Whether it takes an `Idempotency-Key`. */
  readonly idempotent?: boolean;
  /** Whether a client may send it again with no key. By default every method but `POST` is. */
  readonly safeToRepeat?: boolean;
  readonly query?: LazySchema<z.ZodObject>;
  readonly body?: LazySchema;
  /** In place of `body`: a URL-encoded form. The operation checks it, and words its own refusals. */
  readonly form?: LazySchema;
  readonly responses: ResponseSpecs;
  /** Its own failures. The document adds those that follow from its scope, path, query and body. */
  readonly problems?: readonly ProblemType[];
}

export interface Operation extends OperationSpec {
  /** The end of its route, from authentication to the answer. */
  readonly handlers: readonly Handler<ApiEnv>[];
}

export type AnswerHeaders = Readonly<Record<string, string>>;

export interface Answer {
  readonly status: number;
  readonly body?: unknown;
  readonly headers?: AnswerHeaders | undefined;
}

/** How a request reached a server that may have a proxy in front. */
export interface Arrival {
  /** The caller's own, as far as trusted proxies tell it. */
  readonly address: string;
  /** What became of its `X-Forwarded-For`. */
  readonly forwardedFor?: "absent" | "believed" | "ignored";
  /** The server's own. */
  readonly port?: number | undefined;
  /** The origin that the caller asked for, with the path at which the app is mounted. */
  readonly baseUrl?: string | undefined;
}

/** What a handler may read of a request without any check. */
export interface RequestContext {
  readonly services: Services;
  /** The caller's network, for rates and quotas. */
  readonly address: string;
  readonly arrival: Arrival;
  /** What the answer's links start with. The caller may have chosen it, so nobody else is sent it. */
  readonly baseUrl: string;
  param(name: string): string;
  header(name: string): string | undefined;
  /** Fires when the caller hangs up. */
  signal(): AbortSignal;
}

/** What the request's log line will say, as far as it is known. */
export interface LoggedEnv {
  Variables: {
    logLine: { name: string; playerId?: string | undefined; gameId?: string; failure?: Error };
  };
}

/** What the API's middleware leaves in Hono's context. */
export interface ApiEnv {
  Variables: LoggedEnv["Variables"] & {
    request: RequestContext;
    /** The path that callers put before the API's own, such as `/cards`. */
    publicPath: () => string;
    countAgainst: CountAgainst;
    /** Its text, or why it can't be read. */
    body: string | Problem;
    caller: unknown;
  };
}
