import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { reports } from "../../../api/features/moderation/reports.ts";
import { authorizationUrl } from "../../kit/apps.ts";
import { outcome } from "../../kit/client.ts";
import { OPERATIONS, resolved, schemaErrors, takesForm } from "../../kit/contract.ts";
import { ADAPTERS, itemsOf } from "../../kit/tables.ts";
import { createWorld } from "../../kit/world.ts";
import { bodies, fitting, oddText } from "./arbitraries.ts";
import { callerOf, fillPath, playerFixture } from "./player-fixture.ts";

const RUNS = { embedded: 150, dynamodb: 25 };

/** Bodies whose fields must agree, which chance seldom makes in few runs. Each is tried first. */
const SOUND = {
  createWebhook: { url: "https://example.com/hook" },
  createGrant: { authorizationUrl: authorizationUrl() },
};

const inPath = (text) => encodeURIComponent(`_${text.toWellFormed()}`);
const headerText = fc.string({ maxLength: 300, size: "max" });

function requests({ parameters = [], requestBody }, own, other) {
  const texts = [
    "https://example.com/hook",
    "https://ntfy.sh/topic",
    own.player.id,
    other.player.id,
  ];
  const idsOf = (kind) =>
    fc.oneof(
      { weight: 4, arbitrary: fc.constantFrom(...own.ids[kind]) },
      { weight: 2, arbitrary: fc.constantFrom(...other.ids[kind]) },
      { weight: 1, arbitrary: oddText.map(inPath) },
    );
  const named = (place, valuesOf) => {
    const here = parameters.map(resolved).filter((parameter) => parameter.in === place);
    return fc.record(Object.fromEntries(here.map(({ name, schema }) => [name, valuesOf(schema)])), {
      requiredKeys: [],
    });
  };
  return fc.record({
    ids: fc.record(Object.fromEntries(Object.keys(own.ids).map((kind) => [kind, idsOf(kind)]))),
    query: named("query", (schema) => fc.oneof(fitting(schema, [""]), oddText)),
    headers: named("header", () => fc.oneof(fc.constantFrom("a", '"a"', "b"), headerText)),
    body: requestBody
      ? bodies(requestBody.content["application/json"].schema, texts)
      : fc.constant({}),
  });
}

// The client checks every answer against the document. Nothing here runs jobs, so nothing is sent.
describe.each(ADAPTERS)("generated requests, on the %s table", (adapter) => {
  test.each(OPERATIONS.filter((operation) => !takesForm(operation)))(
    "$operationId never fails, or shows or changes another's data",
    async (operation) => {
      const { api, table, runTasks } = await createWorld(adapter, {
        MATCHEM_MAX_WAIT_SECONDS: "0",
      });
      const [own, other] = [await playerFixture(api, "Ada"), await playerFixture(api, "Canary")];
      await runTasks();
      const theirs = [other.player.id, ...other.ids.games];
      // A report is kept under the player whom it is about, but is the operator's.
      const othersItems = async () =>
        (await itemsOf(table)).filter(
          (item) => theirs.some((id) => item.pk.includes(id)) && !reports.match(item),
        );
      const before = await othersItems();
      const caller = await callerOf(operation.operationId, own.player);
      const outcomes = new Set();

      const property = fc.asyncProperty(
        requests(operation, own, other),
        async ({ ids, query, headers, body }) => {
          const path = `${fillPath(operation.path, (kind) => ids[kind])}?${new URLSearchParams(query)}`;
          const answer = await caller.request(operation.method, path, body.sent, headers);
          outcomes.add(outcome(answer));
          expect(answer.status).toBeLessThan(500);
          for (const secret of other.secrets) expect(answer.text).not.toContain(secret);
          if (answer.status < 300 && "value" in body) {
            expect(
              schemaErrors(operation.requestBody.content["application/json"].schema, body.value),
            ).toBeNull();
          }
        },
      );
      const value = SOUND[operation.operationId];
      // One plain request comes first, since a few random ones may all be refused at the door.
      const ids = Object.fromEntries(Object.entries(own.ids).map(([kind, [id]]) => [kind, id]));
      const body = value ? { value, sent: JSON.stringify(value) } : {};
      const examples = (value || operation.method === "GET") && [
        [{ ids, query: {}, headers: {}, body }],
      ];
      await fc.assert(property, { seed: 11, numRuns: RUNS[adapter], examples: examples || [] });

      expect(await othersItems()).toEqual(before);
      // The requests got past the door: some were accepted, or came as far as the rules.
      expect([...outcomes].join()).toMatch(/20\d|409|not_verified|must_play|cards_not_held/);
    },
  );
});
