import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readDeployment } from "../../infra/variables.ts";
import { PUBLISHED } from "../kit/contract.ts";
import { launchServer, startTestServer } from "../kit/server.ts";
import { SURFACES } from "./surface.ts";

// Each release has a folder with what its user docs and openapi.yaml showed. Those are never changed.

const RELEASES = readdirSync("test/release").filter((name) => /^\d/.test(name));

/** What was shown and may go, with the words by which a later version's changelog must name it. */
const REMOVED = [
  { facts: /\.adopted\b/, named: "adopted" },
  { facts: /\.wasSession$/, named: "wasSession" },
  { facts: /^listWebhooks takes query channels\b/, named: "channels" },
];

/** The lost facts that the changelog doesn't own up to, in its code spans above `release`. */
function unannounced(lost, release, changelog = readFileSync("CHANGELOG.md", "utf8")) {
  const spans = changelog.split(`\n## ${release}\n`)[0].match(/`[^`]+`/g) ?? [];
  const announced = REMOVED.filter(({ named }) => spans.some((span) => span.includes(named)));
  return lost.filter((fact) => !announced.some(({ facts }) => facts.test(fact)));
}

describe.each(Object.keys(SURFACES))("the %s", (name) => {
  let today = null;

  test.each(RELEASES)("of %s are still there, or the changelog names them", async (release) => {
    today ??= new Set(await SURFACES[name](PUBLISHED));
    const released = readFileSync(`test/release/${release}/${name}.txt`, "utf8").trim().split("\n");
    const lost = released.filter((fact) => !today.has(fact));
    // No upgrade step makes up for a stack that can't be updated in place.
    expect(name === "stack" ? lost : unannounced(lost, release)).toEqual([]);
  });
});

test("a loss is excused only by the changelog of a later version", () => {
  const lost = ["Token.adopted", "Token.name"];
  const [gone, heading] = ["`adopted` and `name` are gone.", "\n## 0.2.0\n"];
  expect(unannounced(lost, "0.2.0", gone + heading)).toEqual(["Token.name"]);
  expect(unannounced(lost, "0.2.0", heading + gone)).toEqual(lost);
});

test("the changelog has a heading for each release, and for this version", () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  const headings = readFileSync("CHANGELOG.md", "utf8").match(/(?<=^## ).*/gm);
  expect(headings).toEqual(expect.arrayContaining([version, ...RELEASES]));
});

test.each([
  "PORT",
  "MATCHEM_DUE_SHARDS",
  "MATCHEM_MAX_WAIT_SECONDS",
  "MATCHEM_PUBLIC_URL",
  "MATCHEM_RATE_LIMITS",
  "MATCHEM_SMTP_URL",
  "MATCHEM_TABLE",
  "MATCHEM_TRUSTED_PROXIES",
  "MATCHEM_WEBHOOK_ALLOW",
])("the server still reads %s, and so refuses a bad value", async (name) => {
  await expect(startTestServer({ [name]: "not / valid" })).rejects.toThrow(name);
});

test("the serve command still reads MATCHEM_LOG", async () => {
  const { exited, output } = await launchServer({ MATCHEM_LOG: "not / valid" });
  await exited;
  expect(output.stderr).toContain("MATCHEM_LOG must be");
});

test("the server still reads its folder, its address and its sign-up key", async () => {
  const server = await startTestServer({ HOST: "localhost", MATCHEM_SIGNUP_KEY: "secret" });
  expect(new URL(server.url).hostname).toBe("localhost");
  expect(readdirSync(server.environment.MATCHEM_DATA_DIR)).toContain("CURRENT");
  expect((await server.api.post("/v1/players", { name: "Ada" })).status).toBe(403);
});

test("a deployment still reads the releases' variables", () => {
  const deployment = readDeployment({
    MATCHEM_STAGE: "test",
    MATCHEM_PUBLIC_URL: "https://cards.example.com",
    MATCHEM_ALARM_EMAIL: "host@example.com",
    MATCHEM_RATE_LIMITS: "off",
    MATCHEM_WEBHOOK_ALLOW: "a.example.com, b.example.com:9000",
    MATCHEM_MAX_WAIT_SECONDS: "20",
    MATCHEM_REQUESTS_PER_SECOND: "500",
    MATCHEM_JOB_CONCURRENCY: "4",
    MATCHEM_DUE_SHARDS: "32",
    MATCHEM_MONITORING: "essential",
    MATCHEM_DELETION_PROTECTION: "off",
  });
  expect(deployment).toMatchObject({
    stage: "test",
    publicUrl: "https://cards.example.com",
    alarmEmail: "host@example.com",
    rateLimits: false,
    webhookAllow: ["a.example.com", "b.example.com:9000"],
    maxWaitSeconds: 20,
    requestsPerSecond: 500,
    jobConcurrency: 4,
    dueShards: 32,
    monitoring: "essential",
    deletionProtection: false,
  });
});
