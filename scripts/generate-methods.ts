import type { Repeat } from "../clients/sdk/transport.ts";

/** The parts of `openapi.yaml` that decide the SDK's methods. */
interface Document {
  readonly paths: Readonly<Record<string, Readonly<Record<string, Operation>>>>;
  readonly components: { readonly schemas: Readonly<Record<string, Schema>> };
}

interface Operation {
  readonly operationId: string;
  readonly summary: string;
  readonly description: string;
  readonly "x-repeat": Repeat;
  readonly parameters?: readonly { readonly in?: string; readonly required?: boolean }[];
  readonly requestBody?: {
    readonly required: boolean;
    readonly content: Readonly<Record<string, { readonly schema: { readonly $ref: string } }>>;
  };
  readonly responses: Readonly<Record<string, { readonly content?: object }>>;
}

interface Schema {
  readonly properties?: object;
}

/** One input of a method: how it is declared, and how it is passed to `send`. */
interface Input {
  readonly parameter?: string;
  readonly field?: string;
}

const RETRIES: Record<Repeat, string> = {
  safe: "It is retried after any transient failure.",
  keyed: "It is retried after any transient failure, under one idempotency key.",
  unsafe: "It is retried only after a 429, since a repeat could take effect twice.",
};

const PATH_PARAMETER = /\{(\w+)\}/g;

function pathInputs(path: string): Input[] {
  const names = [...path.matchAll(PATH_PARAMETER)].map(([, name = ""]) => name);
  const filled = path.replace(PATH_PARAMETER, (placeholder) => `$${placeholder}`);
  return [
    // A part that is no id, such as a seat, may be given as a number.
    ...names.map((name) => ({
      parameter: `${name}: ${/^id$|Id$/.test(name) ? "string" : "number | string"}`,
    })),
    { field: names.length > 0 ? `path: pathWithIds\`${filled}\`` : `path: "${path}"` },
  ];
}

function bodyInput({ operationId, requestBody }: Operation, { components }: Document): Input {
  if (!requestBody) return {};
  const json = requestBody.content["application/json"];
  if (!json) return { parameter: `form: FormOf<"${operationId}">`, field: "form" };
  if (requestBody.required) return { parameter: `body: BodyOf<"${operationId}">`, field: "body" };
  const fields = components.schemas[json.schema.$ref.replace(/.*\//, "")]?.properties;
  if (fields && Object.keys(fields).length === 0) return { field: "body: {}" };
  return { parameter: `body?: BodyOf<"${operationId}">`, field: "body: body ?? {}" };
}

function queryInput({ operationId, parameters = [] }: Operation): Input {
  const inQuery = parameters.filter((parameter) => parameter.in === "query");
  if (inQuery.length === 0) return {};
  const mark = inQuery.some(({ required }) => required) ? "" : "?";
  return { parameter: `query${mark}: QueryOf<"${operationId}">`, field: "query" };
}

function docComment(paragraphs: readonly string[]): string {
  const wrapped = paragraphs.map((text) =>
    (text.replaceAll("*/", "*\\/").match(/\S.{0,93}(?=\s|$)|\S+/g) ?? [])
      .map((line) => `   * ${line}\n`)
      .join(""),
  );
  return `  /**\n${wrapped.join("   *\n")}   */`;
}

function renderMethod(
  verb: string,
  path: string,
  operation: Operation,
  document: Document,
): string {
  const { operationId, summary, description, responses, "x-repeat": repeat } = operation;
  const hasAnswer = Object.entries(responses).some(
    ([status, { content }]) => status.startsWith("2") && content,
  );
  const inputs: Input[] = [
    { field: `method: "${verb}"` },
    ...pathInputs(path),
    bodyInput(operation, document),
    queryInput(operation),
    { field: `repeat: "${repeat}"` },
    hasAnswer || "204" in responses ? {} : { field: "emptyAnswer: true" },
    { parameter: `options?: ${repeat === "keyed" ? "KeyedOptions" : "RequestOptions"}` },
  ];
  const listOf = (part: keyof Input): string =>
    inputs.flatMap((input) => input[part] ?? []).join(", ");
  const answer = hasAnswer ? `AnswerOf<"${operationId}">` : "void";
  return `${docComment([`${summary}: \`${verb} ${path}\`.`, description, RETRIES[repeat]])}
  ${operationId}(${listOf("parameter")}): Promise<${answer}> {
    return this.send({ ${listOf("field")} }, options);
  }`;
}

/** The source of a class with one method for each operation. */
export function renderMethods(document: Document): string {
  const methods = Object.entries(document.paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([verb, operation]) =>
      renderMethod(verb.toUpperCase(), path, operation, document),
    ),
  );
  return `import { BaseClient, pathWithIds } from "../base-client.ts";
import type { KeyedOptions, RequestOptions } from "../transport.ts";
import type { AnswerOf, BodyOf, FormOf, QueryOf } from "../types.ts";

/** One method for each operation in \`openapi.yaml\`, named by its \`operationId\`. */
export class Operations extends BaseClient {
${methods.join("\n\n")}
}
`;
}
