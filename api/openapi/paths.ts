import type { Feature } from "../feature.ts";
import type { Operation } from "../platform/contract/operation.ts";
import type { SecurityScheme } from "../platform/contract/reference.ts";
import type { Examples } from "./examples.ts";
import { answerHeaders } from "./headers.ts";
import { singular } from "./inline-schemas.ts";
import { type Json, queryParameters, refTo } from "./json-schema.ts";
import { failuresOf } from "./problems.ts";

export function jsonContent(schema: Json, examples: Map<string, unknown>, name: string): Json {
  if (!examples.has(name))
    throw new Error(`No feature's reference.ts gives an example of ${name}.`);
  return { "application/json": { schema, example: examples.get(name) } };
}

/** What a parameter means where it isn't the id of what the path names before it. */
const MEANINGS: Readonly<Record<string, string>> = {
  playerId: "The id of the player.",
  seat: "The number of the seat, counted from 0.",
};

function parametersOf(operation: Operation): Json[] {
  const inPath = [...operation.path.matchAll(/(\w+)\/\{(\w+)\}/g)].map(([, owner, name]) => ({
    name,
    in: "path",
    required: true,
    description: MEANINGS[name ?? ""] ?? `The id of the ${singular(owner ?? "")}.`,
    schema: { type: "string" },
  }));
  return [
    ...inPath,
    ...(operation.query ? queryParameters(operation.query()) : []),
    ...(operation.idempotent ? [{ $ref: "#/components/parameters/IdempotencyKey" }] : []),
    ...(operation.responses[304] ? [{ $ref: "#/components/parameters/IfNoneMatch" }] : []),
  ];
}

function successesOf(operation: Operation, { answers }: Examples): Json {
  const repeat = operation.idempotent ? (["Idempotent-Replayed"] as const) : [];
  return Object.fromEntries(
    Object.entries(operation.responses).map(([status, { description, body, headers = [] }]) => [
      status,
      {
        description,
        headers: answerHeaders(...headers, ...repeat),
        content: body && jsonContent(refTo(body()), answers, `${operation.id} ${status}`),
      },
    ]),
  );
}

function repeatOf({ method, idempotent, safeToRepeat = method !== "POST" }: Operation): string {
  if (idempotent) return "keyed";
  return safeToRepeat ? "safe" : "unsafe";
}

function securityOf(
  { access: { scope }, form }: Operation,
  schemes: readonly SecurityScheme[],
): Json[] {
  if (form) return [];
  if (!scope) return [{}, { token: [] }];
  const able = schemes.filter(({ scopes }) => scopes.includes(scope)).map(({ name }) => name);
  return ["token", ...able].map((name) => ({ [name]: [scope] }));
}

function requestBodyOf({ id, body, form }: Operation, { requests }: Examples): Json | undefined {
  const schema = (form ?? body)?.();
  if (!schema) return undefined;
  const content = jsonContent(refTo(schema), requests, id);
  return {
    required: !schema.safeParse({}).success,
    content: form ? { "application/x-www-form-urlencoded": content["application/json"] } : content,
  };
}

/** Every route that the server has, with the responses that several of them share. */
export function describePaths(
  features: readonly Feature[],
  examples: Examples,
  schemes: readonly SecurityScheme[],
): { paths: Json; responses: Json } {
  const paths: Record<string, Json> = {};
  const responses: Json = {};
  for (const { tag, operations = [] } of features) {
    for (const operation of operations) {
      const {
        id,
        path,
        method,
        summary,
        description,
        access: { scope },
      } = operation;
      const parameters = parametersOf(operation);
      paths[path] = {
        ...paths[path],
        [method.toLowerCase()]: {
          operationId: id,
          tags: tag && [tag.name],
          summary,
          description: description + (scope ? ` Needs the scope \`${scope}\`.` : ""),
          "x-repeat": repeatOf(operation),
          security: securityOf(operation, schemes),
          parameters: parameters.length > 0 ? parameters : undefined,
          requestBody: requestBodyOf(operation, examples),
          responses: {
            ...successesOf(operation, examples),
            ...failuresOf(operation, examples, responses),
          },
        },
      };
    }
  }
  return { paths, responses };
}
