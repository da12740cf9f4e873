import * as z from "zod";
import type { Feature } from "../feature.ts";
import { operationsOf } from "../feature.ts";
import type { Operation } from "../platform/contract/operation.ts";
import type { Reference } from "../platform/contract/reference.ts";
import type { ProblemType } from "../platform/problem.ts";
import { PROBLEMS } from "../platform/problem.ts";
import type { Examples } from "./examples.ts";
import { answerHeaders } from "./headers.ts";
import type { Json } from "./json-schema.ts";
import { uriOf } from "./schema-tree.ts";

/** Every kind of failure that the server can answer with, by status. */
export function problemTypesOf(features: readonly Feature[]): ProblemType[] {
  const declared = operationsOf(features).flatMap(({ access, problems = [] }) => [
    ...(access.problems ?? []),
    ...problems,
  ]);
  return [...new Set([...Object.values(PROBLEMS), ...declared])].sort(
    (a, b) => a.status - b.status,
  );
}

export function problemSchemas(
  features: readonly Feature[],
  references: readonly Reference[],
): Record<string, z.ZodType> {
  const ProblemCode = z.enum(problemTypesOf(features).map(({ code }) => code));
  const fieldError = z.object({
    pointer: z.string().describe("A JSON Pointer into the body, or `/` and a parameter's name."),
    detail: z.string(),
  });
  const Problem = z
    .object({
      type: z.string(),
      title: z.string(),
      status: z.int(),
      detail: z.string().describe("Tells a person what to do next."),
      code: ProblemCode,
      errors: z.array(fieldError).optional().describe("With `invalid_request`."),
      ...Object.assign({}, ...references.map((reference) => reference.problemFields?.())),
    })
    .describe("RFC 9457 problem details. A refused request changes nothing.");
  return { Problem, ProblemCode };
}

function problemsOf({
  access: { scope, problems: refusals = [] },
  query,
  body,
  form,
  path,
  method,
  idempotent,
  problems = [],
}: Operation): ProblemType[] {
  const readsBody = body !== undefined || method === "DELETE";
  const when = (applies: unknown, ...types: ProblemType[]): ProblemType[] => (applies ? types : []);
  const all = [
    ...when(readsBody, PROBLEMS.malformed_body, PROBLEMS.body_too_large),
    ...when(!form, PROBLEMS.unauthorized),
    ...when(scope && scope !== "read", PROBLEMS.insufficient_scope),
    ...refusals,
    ...when(path.includes("{"), PROBLEMS.not_found),
    ...when(readsBody || query, PROBLEMS.invalid_request),
    ...when(idempotent, PROBLEMS.idempotency_key_reused),
    ...problems,
    PROBLEMS.rate_limited,
    PROBLEMS.internal,
    PROBLEMS.unavailable,
  ];
  return [...new Set(all)];
}

function responseOf(status: number, types: readonly ProblemType[], examples: Examples): Json {
  const shown = types.filter(({ code }) => examples.problems.has(code));
  const refs = shown.map(({ code }) => [code, { $ref: `#/components/examples/${code}` }]);
  return {
    description: types.map(({ code, title }) => `- \`${code}\`: ${title}.`).join("\n"),
    headers: status === 429 || status === 503 ? answerHeaders("Retry-After") : answerHeaders(),
    content: {
      "application/problem+json": {
        schema: { $ref: uriOf("Problem") },
        examples: refs.length > 0 ? Object.fromEntries(refs) : undefined,
      },
    },
  };
}

/** An operation's failures, by status. A response with a single code is written once, into `shared`. */
export function failuresOf(operation: Operation, examples: Examples, shared: Json): Json {
  const all = problemsOf(operation);
  const responses: Json = {};
  for (const status of new Set(all.map((type) => type.status))) {
    const types = all.filter((type) => type.status === status);
    const response = responseOf(status, types, examples);
    const [only] = types.length === 1 ? types : [];
    if (only) shared[only.code] = response;
    responses[status] = only ? { $ref: `#/components/responses/${only.code}` } : response;
  }
  return responses;
}
