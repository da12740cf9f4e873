import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FEATURES } from "../../../../api/app.ts";
import { metricLogger } from "../../../../api/hosts/lambda/metrics.ts";

function logged(...given) {
  const written = [];
  metricLogger(FEATURES, "Matchem/test", (text) => written.push(text))(...given);
  expect(written).toEqual([expect.stringMatching(/^[^\n]+\n$/)]);
  return JSON.parse(written[0]);
}

const request = { kind: "request", name: "makeMove" };
const delivery = { kind: "job", name: "delivery", lateMs: 40 };

test.each([
  [{ ...request, status: 200 }, { Moves: 1 }],
  [{ ...request, status: 429 }, { RateLimited: 1 }],
  [
    { ...delivery, code: "delivered" },
    { Deliveries: 1, JobLateness: 40 },
  ],
  [
    { ...delivery, code: "retry" },
    { FailedDeliveries: 1, JobLateness: 40 },
  ],
  [{ kind: "job", name: "clock", error: "Error: down" }, { FailedJobs: 1 }],
  [{ kind: "job", name: "sweep" }, { OverdueJobs: 0 }, { OverdueJobs: 0 }],
])("the line %j carries %j in the embedded format", (line, metrics, measured?) => {
  const { _aws, ...fields } = logged(line, measured);
  const [{ Metrics, ...directive }] = _aws.CloudWatchMetrics;

  expect(directive).toEqual({ Namespace: "Matchem/test", Dimensions: [[]] });
  expect(_aws.Timestamp).toBe(Date.parse(fields.time));
  expect(Object.fromEntries(Metrics.map(({ Name }) => [Name, fields[Name]]))).toEqual(metrics);
  for (const { Name } of Metrics)
    expect(readFileSync("docs/operations.md", "utf8")).toContain(`| \`${Name}\` |`);
});

test("a metric that isn't to be published stays a plain field", () => {
  const lines = [];
  const log = metricLogger(FEATURES, "Test", (text) => lines.push(JSON.parse(text)), [
    "OverdueJobs",
  ]);
  log({ ...request, status: 200 });
  log({ kind: "job", name: "sweep" }, { OverdueJobs: 0 });

  expect(lines[0].Moves).toBe(1);
  expect(lines[0]).not.toHaveProperty("_aws");
  expect(lines[1]._aws.CloudWatchMetrics[0].Metrics).toMatchObject([{ Name: "OverdueJobs" }]);
});

test("a line that counts nothing declares nothing", () => {
  expect(logged({ ...request, status: 422 })).not.toHaveProperty("_aws");
});
