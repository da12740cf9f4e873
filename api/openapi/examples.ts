import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Feature } from "../feature.ts";
import { operationsOf } from "../feature.ts";
import type { signUpSchema } from "../features/players/responses.ts";
import { inProcessHost, seededRandom } from "../hosts/in-process.ts";
import type { ExampleRequest, ExampleServer, Reference } from "../platform/contract/reference.ts";
import { createApi } from "../platform/http/api.ts";
import type { Infer } from "../platform/http/schema.ts";
import { readSettings } from "../platform/settings/settings.ts";
import { LevelTable } from "../platform/table/level.ts";
import type { Table } from "../platform/table/table.ts";
import { SECOND } from "../platform/time.ts";

/** The first of each kind of message that the example server received or sent. */
export interface Examples {
  /** By operation id. */
  readonly requests: Map<string, unknown>;
  /** By operation id and status, with a space between them. */
  readonly answers: Map<string, unknown>;
  /** By code. */
  readonly problems: Map<string, unknown>;
  /** By type. */
  readonly notifications: Map<string, unknown>;
}

function keepFirst(examples: Map<string, unknown>, name: string, value: unknown): void {
  if (!examples.has(name)) examples.set(name, value);
}

function exampleServer(
  features: readonly Feature[],
  table: Table,
  examples: Examples,
): ExampleServer {
  let random = seededRandom("");
  let mailed = "";
  const { services, clock, pass } = inProcessHost(
    {
      features,
      table,
      settings: readSettings(
        {},
        {
          publicUrl: "https://cards.example.com",
          maxWaitSeconds: 0,
          sharedTable: false,
          markCommits: false,
        },
      ),
      log: () => {},
      random: (bytes) => random(bytes),
      async mailer({ text }) {
        mailed = text;
        return { result: "delivered", statusCode: 250, retryAfter: null, error: null };
      },
      async send({ body }) {
        const payload: { type: string } = JSON.parse(Buffer.from(body).toString());
        keepFirst(examples.notifications, payload.type, payload);
        return { statusCode: 204, retryAfter: null, error: null };
      },
    },
    Date.parse("2026-12-01T18:00:00Z"),
  );
  const app = createApi(services, { arrivalOf: () => ({ address: "192.0.2.1" }) });

  async function call<Body>(operationId: string, request: ExampleRequest = {}): Promise<Body> {
    const operation = operationsOf(features).find(({ id }) => id === operationId);
    if (!operation) throw new Error(`There is no operation ${operationId}.`);
    const { token, ids = [], query = "", key, form } = request;
    const body = form ? String(new URLSearchParams(form)) : request.body;
    const path = ids.reduce((rest, id) => rest.replace(/\{\w+\}/, id), operation.path);
    await pass(SECOND);
    // Seeded anew, so that one more draw in one request leaves the other examples as they are.
    random = seededRandom(String(clock.now));
    const response = await app.request(path + query, {
      method: operation.method,
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(key && { "Idempotency-Key": key }),
      },
      body: typeof body === "object" ? JSON.stringify(body) : body?.toString(),
    });
    const answer = JSON.parse((await response.text()) || "null");
    if (!operation.responses[response.status]) keepFirst(examples.problems, answer.code, answer);
    else {
      if (response.ok) keepFirst(examples.requests, operationId, form ?? body ?? {});
      keepFirst(examples.answers, `${operationId} ${response.status}`, answer);
    }
    return answer;
  }

  async function signUp(name: string): Promise<{ id: string; token: string }> {
    const { player, token } = await call<Infer<typeof signUpSchema>>("createPlayer", {
      body: { name },
    });
    return { id: player.id, token };
  }

  return { call, signUp, pass, lastMail: () => mailed };
}

/** Each feature's examples run on a table of their own, so that they don't depend on the others'. */
export async function gatherExamples(
  features: readonly Feature[],
  references: readonly Reference[],
): Promise<Examples> {
  const examples: Examples = {
    requests: new Map(),
    answers: new Map(),
    problems: new Map(),
    notifications: new Map(),
  };
  for (const reference of references) {
    const folder = await mkdtemp(join(tmpdir(), "matchem-openapi-"));
    const table = await LevelTable.open(folder);
    try {
      await reference.examples(exampleServer(features, table, examples));
    } finally {
      await table.close();
      await rm(folder, { recursive: true });
    }
  }
  return examples;
}
