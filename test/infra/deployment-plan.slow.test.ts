import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { planDeployment } from "../../infra/deployment-plan.ts";
import { readDeployment, settingsIn } from "../../infra/variables.ts";
import { forThisTest } from "../kit/cleanup.ts";
import { serve } from "./kit/loopback.ts";
import { synthesize } from "./kit/template.ts";

/** Each release's `template.json` was synthesized under these. */
const EVERY_SETTING = {
  MATCHEM_PUBLIC_URL: "https://cards.example.com",
  MATCHEM_MAIL_FROM: "Cards <cards@example.com>",
  MATCHEM_ALARM_EMAIL: "host@example.com",
  MATCHEM_RATE_LIMITS: "off",
  MATCHEM_WEBHOOK_ALLOW: "nas.local,localhost:9000",
  MATCHEM_MAX_WAIT_SECONDS: "20",
  MATCHEM_REQUESTS_PER_SECOND: "500",
  MATCHEM_JOB_CONCURRENCY: "12",
  MATCHEM_DUE_SHARDS: "32",
  MATCHEM_MONITORING: "essential",
  MATCHEM_DELETION_PROTECTION: "off",
};

const releaseTemplate = (release) => readFileSync(`test/release/${release}/template.json`, "utf8");

function templateFor(variables) {
  const { template, remove } = synthesize({ MATCHEM_STAGE: "dev", ...variables });
  remove();
  return template;
}

const refusal = (status, code, message) => ({
  status,
  body: `<ErrorResponse><Error><Code>${code}</Code><Message>${message}</Message></Error></ErrorResponse>`,
});

/** As CloudFormation answers, with `?` for all in a template that isn't ASCII. */
function answer(action, stack) {
  if (!stack) return refusal(400, "ValidationError", "Stack with id Matchem-dev does not exist");
  const { template, state = "UPDATE_COMPLETE", denied } = stack;
  if (action === denied) return refusal(403, "AccessDenied", "Not authorized");
  const text = typeof template === "string" ? template : JSON.stringify(template);
  const result =
    action === "GetTemplate"
      ? `<TemplateBody>${text
          .replaceAll(/[^\0-~]/g, "?")
          .replaceAll("&", "&amp;")
          .replaceAll("<", "&lt;")}</TemplateBody>`
      : `<Stacks><member><StackStatus>${state}</StackStatus></member></Stacks>`;
  return {
    status: 200,
    body: `<${action}Response><${action}Result>${result}</${action}Result></${action}Response>`,
  };
}

async function plan(stack, given = {}, args = []) {
  const [asked, told] = [[], []];
  const cloudFormation = await forThisTest(
    serve(({ headers }, body) => {
      asked.push(`${headers.authorization} ${body}`);
      return answer(new URLSearchParams(String(body)).get("Action"), stack);
    }),
  );
  vi.stubEnv("AWS_ENDPOINT_URL", cloudFormation.url);
  onTestFinished(() => vi.unstubAllEnvs());
  const planned = await planDeployment({ MATCHEM_STAGE: "dev", ...given }, args, (line) =>
    told.push(line),
  );
  return { ...planned, asked, told };
}

test("a new stack's table goes with a rollback, and a second run changes only its protection", async () => {
  const { runs, asked } = await plan(null, {}, ["--region", "eu-west-1", "--ci"]);
  const [first, second, ...more] = runs.map(synthesize);
  onTestFinished(() => [first, second].forEach(({ remove }) => void remove()));
  const [{ id, ...table }] = first.all("DynamoDB::Table");

  expect(asked).toEqual([expect.stringMatching(/eu-west-1.*StackName=Matchem-dev/)]);
  expect(table).toMatchObject({
    DeletionProtectionEnabled: false,
    DeletionPolicy: "RetainExceptOnCreate",
    UpdateReplacePolicy: "Retain",
  });
  expect(second.all("DynamoDB::Table")).toEqual([
    { id, ...table, DeletionProtectionEnabled: true, DeletionPolicy: "Retain" },
  ]);
  expect({ ...second.template.Resources, [id]: null }).toEqual({
    ...first.template.Resources,
    [id]: null,
  });
  expect(more).toEqual([]);
});

test("where the second run was cut short, the next deployment protects the table", async () => {
  const [first] = (await plan(null)).runs;
  expect((await plan({ template: templateFor(first) })).runs).toEqual([{ MATCHEM_STAGE: "dev" }]);
});

test("after a failed first deployment the stack is still new", async () => {
  expect((await plan({ state: "ROLLBACK_COMPLETE" })).runs).toHaveLength(2);
});

test.each([
  "CREATE_COMPLETE",
  "UPDATE_COMPLETE",
  "UPDATE_ROLLBACK_COMPLETE",
  "UPDATE_ROLLBACK_FAILED",
])("a stack in %s never loses its protection", async (state) => {
  const { runs } = await plan({ state, template: releaseTemplate("0.1.0") });
  expect(runs.map((run) => readDeployment(run).deletionProtection)).toEqual([undefined]);
});

test("a deployment that is given nothing changes nothing", async () => {
  const template = templateFor({
    ...EVERY_SETTING,
    MATCHEM_MAIL_FROM: "Bücherei? <b@example.com>",
  });
  const { runs, told } = await plan({ template }, { MATCHEM_ALARM_EMAIL: "\r" });
  expect(runs.map(templateFor)).toEqual([template]);
  expect(told.slice(1).map((line) => line.trim().split(" ")[0])).toEqual(Array(11).fill("keeps"));
});

test("it changes and unsets only what it is told to, says so, and prints no secret", async () => {
  const { MATCHEM_PUBLIC_URL, MATCHEM_ALARM_EMAIL, MATCHEM_MAIL_FROM } = EVERY_SETTING;
  const template = templateFor({ MATCHEM_PUBLIC_URL, MATCHEM_ALARM_EMAIL, MATCHEM_MAIL_FROM });
  const given = { MATCHEM_ALARM_EMAIL: "ada@example.com\r", MATCHEM_DUE_SHARDS: "32" };
  const forCdk = ["--parameters", "SignupKey=open sesame"];
  const { runs, told, args } = await plan({ template }, given, [
    "--unset",
    "MATCHEM_PUBLIC_URL",
    ...forCdk,
  ]);
  expect(runs.map(settingsIn)).toEqual([
    { MATCHEM_MAIL_FROM, MATCHEM_ALARM_EMAIL: "ada@example.com", MATCHEM_DUE_SHARDS: "32" },
  ]);
  expect(args).toEqual(["deploy", "--app", "tsx infra/app.ts", ...forCdk]);
  expect(told).toEqual([
    "Matchem-dev:",
    "  unsets   MATCHEM_PUBLIC_URL (was https://cards.example.com)",
    "  keeps    MATCHEM_MAIL_FROM=Cards <cards@example.com>",
    "  changes  MATCHEM_ALARM_EMAIL=ada@example.com (was host@example.com)",
    "  sets     MATCHEM_DUE_SHARDS=32",
  ]);
});

test("the settings of a stack of 0.2.0 or 0.1.0 are read from its resources", async () => {
  const settingsOf = async (release) =>
    (await plan({ template: releaseTemplate(release) })).runs.map(settingsIn);
  const { MATCHEM_MAIL_FROM, MATCHEM_MONITORING, MATCHEM_DELETION_PROTECTION, ...earliest } =
    EVERY_SETTING;
  expect(await settingsOf("0.2.0")).toEqual([EVERY_SETTING]);
  expect(await settingsOf("0.1.0")).toEqual([earliest]);
});

test("the API's own address in such a stack is no setting", async () => {
  const { Resources } = templateFor({});
  const { runs } = await plan({ template: { Resources } });
  expect(templateFor(runs[0]).Resources).toEqual(Resources);
});

test("a sender's name that CloudFormation has damaged is asked for, and never deployed", async () => {
  const stack = { template: releaseTemplate("0.2.0").replaceAll("Cards <", "Bücherei <") };
  await expect(plan(stack)).rejects.toThrow("letters of MATCHEM_MAIL_FROM");
  const given = { MATCHEM_MAIL_FROM: "Bücherei <cards@example.com>" };
  expect((await plan(stack, given)).runs).toMatchObject([given]);
});

test.each(["DescribeStacks", "GetTemplate"])(
  "where %s is denied, nothing is deployed, unless the host vouches for the settings",
  async (denied) => {
    const stack = { denied, template: releaseTemplate("0.2.0") };
    await expect(plan(stack)).rejects.toThrow(/Nothing was deployed.*Not authorized/);
    expect((await plan(stack, {}, ["--only-given"])).runs).toEqual([{ MATCHEM_STAGE: "dev" }]);
  },
);

test("--diff compares with the same settings, in one run", async () => {
  const { args, runs } = await plan({ template: releaseTemplate("0.2.0") }, {}, ["--diff"]);
  expect([args[0], ...runs.map(settingsIn)]).toEqual(["diff", EVERY_SETTING]);
});

test.each([
  [{ MATCHEM_ALARM_MAIL: "a@example.com" }, [], "Did you mean MATCHEM_ALARM_EMAIL?"],
  [{ MATCHEM_SIGNUPKEY: "abc" }, [], "Did you mean MATCHEM_SIGNUP_KEY?"],
  [{}, ["--unset=MATCHEM_PUBLICURL"], "Did you mean MATCHEM_PUBLIC_URL?"],
  [{}, ["--unset"], "--unset takes any of"],
  [{ MATCHEM_DUE_SHARDS: "32" }, ["--unset", "MATCHEM_DUE_SHARDS"], "both given and unset"],
])("%j with %j is refused", async (given, args, message) => {
  await expect(plan(null, given, args)).rejects.toThrow(message);
});
