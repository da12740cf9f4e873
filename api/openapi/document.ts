import { existsSync } from "node:fs";
import { stringify } from "yaml";
import manifest from "../../package.json" with { type: "json" };
import type { Feature } from "../feature.ts";
import type { Reference } from "../platform/contract/reference.ts";
import type { Examples } from "./examples.ts";
import { gatherExamples } from "./examples.ts";
import { ANSWER_HEADERS, REQUEST_HEADERS, SIGNATURE_HEADERS } from "./headers.ts";
import { componentSchemas, type Json, refTo } from "./json-schema.ts";
import { describePaths, jsonContent } from "./paths.ts";
import { problemSchemas } from "./problems.ts";

const INTRODUCTION = `A play-by-turn server for the card game MATCH'EM.

Sign up with \`POST /v1/players\`, and authorize with the token that you get. Create a game with
\`POST /v1/games\`, and post any entry of \`you.legalMoves\` to the game's \`/moves\`. At \`/docs\`, signing
up authorizes the page, and the game's id and a legal move are filled in from the last answer.

- Bodies are JSON of up to 16 KiB, with any or no \`Content-Type\`. An empty body is \`{}\`, and an
  unknown field is refused by name.
- Every failure is \`application/problem+json\` with a \`code\`. An unknown path gets \`not_found\`, and
  a wrong method \`method_not_allowed\` (405) with \`Allow\`.
- OAuth's own endpoints take forms, and refuse as their RFCs say.
- A gateway in front may answer 429 or 5xx in a form of its own. Back off on those, and on network
  errors. An operation's \`x-repeat\` says whether it may then be sent again: \`safe\` as it is,
  \`keyed\` with the same \`Idempotency-Key\`, and \`unsafe\` only after a 429.
- Later releases may add fields, event types and enum values, so skip what you don't know. The
  schemas of answers and webhooks allow for them: where one is marked \`x-extensible\`, the last
  member of its \`anyOf\` stands for what is added later.`;

export async function loadReference({ name }: Feature): Promise<Reference | null> {
  const file = new URL(`../features/${name}/reference.ts`, import.meta.url);
  if (!existsSync(file)) return null;
  const { reference }: { reference: Reference } = await import(file.href);
  return reference;
}

function describeWebhooks(
  { tag }: Feature,
  { webhooks = {} }: Reference,
  { notifications }: Examples,
): Json {
  const entries = Object.entries(webhooks).map(([type, { summary, description, body }]) => {
    const post = {
      operationId: `on.${type}`.replace(/\.(\w)/g, (_, letter: string) => letter.toUpperCase()),
      tags: tag && [tag.name],
      summary,
      description,
      security: [],
      parameters: SIGNATURE_HEADERS,
      requestBody: { required: true, content: jsonContent(refTo(body()), notifications, type) },
      responses: {
        "2XX": { description: "Delivered. Any other answer, or none in 15 s, is tried again." },
        410: { description: "The webhook is disabled." },
      },
    };
    return [type, { post }];
  });
  return Object.fromEntries(entries);
}

function withoutRequests(paths: Json): unknown {
  return JSON.parse(JSON.stringify(paths), (key, value) =>
    key === "requestBody" ? undefined : value,
  );
}

/** The text of `openapi.yaml`. */
export async function openApiDocument(
  features: readonly Feature[],
  referenceOf = loadReference,
): Promise<string> {
  const documented = new Map<Feature, Reference>();
  for (const feature of features) {
    const reference = await referenceOf(feature);
    if (reference) documented.set(feature, reference);
  }
  const references = [...documented.values()];
  const examples = await gatherExamples(features, references);
  const schemes = references.flatMap(({ securitySchemes = [] }) => securitySchemes);
  const { paths, responses } = describePaths(features, examples, schemes);
  const webhooks = Object.assign(
    {},
    ...[...documented].map(([feature, reference]) =>
      describeWebhooks(feature, reference, examples),
    ),
  );
  const frames = (side: "fromClient" | "fromServer"): Json[] =>
    references.flatMap(({ frames }) => (frames ? [refTo(frames[side]())] : []));
  const document = {
    openapi: "3.1.0",
    info: { title: "MATCH'EM", version: manifest.version, description: INTRODUCTION },
    servers: [{ url: ".", description: "The server that serves this document." }],
    tags: [...new Set(features.flatMap(({ tag }) => tag ?? []))],
    paths,
    webhooks,
    components: {
      securitySchemes: {
        token: {
          type: "http",
          scheme: "bearer",
          description: "From `POST /v1/players`. A bad one is refused even where none is needed.",
        },
        ...Object.fromEntries(schemes.map(({ name, definition }) => [name, definition])),
      },
      parameters: REQUEST_HEADERS,
      headers: ANSWER_HEADERS,
      responses,
      schemas: componentSchemas(problemSchemas(features, references), {
        all: [paths, webhooks, responses, frames("fromClient"), frames("fromServer")],
        outgoing: [withoutRequests(paths), webhooks, responses, frames("fromServer")],
      }),
      examples: Object.fromEntries(
        [...examples.problems].map(([code, value]) => [code, { value }]),
      ),
    },
  };
  const yaml = stringify(document, {
    aliasDuplicateObjects: false,
    lineWidth: 100,
    compat: "yaml-1.1",
  });
  return `# Generated from api/openapi by \`npm run generate\`.\n${yaml}`;
}
