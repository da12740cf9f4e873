import type { Context, MiddlewareHandler } from "hono";
import * as z from "zod";
import type {
  Access,
  Answer,
  ApiEnv,
  LazySchema,
  Operation,
  OperationSpec,
  RequestContext,
  ResponseSpecs,
} from "../contract/operation.ts";
import { parseJson } from "./body.ts";
import { emptyBody } from "./fields.ts";
import { readIdempotencyKey } from "./idempotency-key.ts";
import { respond } from "./respond.ts";
import type { Infer } from "./schema.ts";
import { lazySchema } from "./schema.ts";
import type { Streamable } from "./streamed-list.ts";
import { validate } from "./validation.ts";

export const HOLDS_SECRET = { "Cache-Control": "no-store" } as const;

type Parsed<Lazy> = Lazy extends LazySchema ? z.output<ReturnType<Lazy>> : undefined;

/** A request whose token, scope and shape are good. */
export type CheckedRequest<Spec extends OperationSpec> = RequestContext & {
  readonly caller: Awaited<ReturnType<Spec["access"]["admit"]>>;
  readonly query: Parsed<Spec["query"]>;
  readonly body: Parsed<Spec["body"]>;
  /** Null unless the operation is `idempotent` and the header was sent. */
  readonly idempotencyKey: string | null;
};

/** One of the declared responses, with the body that its schema describes. */
export type AnswerTo<Responses extends ResponseSpecs> = {
  [Status in keyof Responses & number]: Answer & {
    readonly status: Status;
  } & (Responses[Status] extends { readonly body: infer Body extends LazySchema }
      ? { readonly body: Streamable<Infer<Body>> }
      : { readonly body?: undefined });
}[keyof Responses & number];

export type Handler<Spec extends OperationSpec, Extra = unknown> = (
  request: CheckedRequest<Spec> & Extra,
) => Promise<AnswerTo<Spec["responses"]>>;

/** Checks the token and its scope. */
export function authenticate(access: Access): MiddlewareHandler<ApiEnv> {
  return async (context, next) => {
    context.set("caller", await access.admit(context.get("request"), context.get("countAgainst")));
    await next();
  };
}

/** Checks the query, the body and the idempotency key, of a request that `authenticate` has let in. */
export function requestChecker<Spec extends OperationSpec>(
  spec: Spec,
): (context: Context<ApiEnv>) => CheckedRequest<Spec>;
export function requestChecker(spec: OperationSpec): (context: Context<ApiEnv>) => unknown {
  // A field such as `dryRun` must not be silently dropped on the way to a deletion.
  const bodySchema = spec.body ?? (spec.method === "DELETE" ? emptyBody : undefined);
  const schema = lazySchema(() =>
    z.object({
      ...(spec.query && { query: spec.query() }),
      ...(bodySchema && { body: bodySchema() }),
    }),
  );
  return (context) => {
    const { query, body } = validate(schema(), {
      query: spec.query && context.req.query(),
      body: bodySchema && parseJson(context.get("body")),
    });
    const { services, address, arrival, baseUrl, param, header, signal } = context.get("request");
    const idempotencyKey = spec.idempotent ? readIdempotencyKey(header("idempotency-key")) : null;
    const caller = context.get("caller");
    return {
      services,
      address,
      arrival,
      baseUrl,
      param,
      header,
      signal,
      caller,
      query,
      body,
      idempotencyKey,
    };
  };
}

export function operation<const Spec extends OperationSpec>(
  spec: Spec,
  handle: NoInfer<Handler<Spec>>,
): Operation {
  const check = requestChecker(spec);
  return {
    ...spec,
    handlers: [
      authenticate(spec.access),
      async (context) => respond(context, await handle(check(context))),
    ],
  };
}
