import { readFileSync } from "node:fs";
import { RemovalPolicy, SecretValue, Stack, Validations } from "aws-cdk-lib";
import { Template } from "aws-cdk-lib/assertions";
import { AwsSolutionsChecks } from "cdk-nag";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { INDEXES } from "../../api/platform/table/definition.ts";
import { Matchem } from "../../infra/index.ts";
import { MatchemStack } from "../../infra/stack.ts";
import { readDeployment } from "../../infra/variables.ts";
import { resolve, scratchApp, synthesize } from "./kit/template.ts";

const stack = synthesize({ MATCHEM_ALARM_EMAIL: "host@example.com" });
afterAll(stack.remove);

function newApp() {
  const { app, remove } = scratchApp();
  onTestFinished(remove);
  return app;
}

function mappingOf(name: string) {
  const { id } = stack.function(name);
  return stack
    .all("Lambda::EventSourceMapping")
    .find(({ FunctionName }) => FunctionName.Ref === id);
}

test("cdk-nag finds nothing that isn't acknowledged with a reason, and the CDK warns of nothing", () => {
  const app = newApp();
  const stage = new MatchemStack(app, readDeployment({}));
  const checks = new AwsSolutionsChecks(app);
  Validations.of(app).addPlugins(checks);
  const { messages } = app.synth().getStackByName(stage.stackName);
  expect(messages.filter(({ level }) => level !== "info")).toEqual([]);
  expect(checks.validateScope(stage).violations).toEqual([]);
});

test("the template has no cycle, and tells the functions the API's own address", () => {
  // It throws on a cycle.
  Template.fromJSON(stack.template);
  const { MATCHEM_PUBLIC_URL } = stack.function("jobs").Environment.Variables;
  expect(MATCHEM_PUBLIC_URL).toEqual(stack.template.Outputs.Url.Value);
});

test("the table is on demand, recoverable, expires old items and outlives the stack", () => {
  const [table] = stack.all("DynamoDB::Table");
  expect(table).toMatchObject({
    BillingMode: "PAY_PER_REQUEST",
    PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
    TimeToLiveSpecification: { AttributeName: "ttl", Enabled: true },
    DeletionPolicy: "Retain",
    DeletionProtectionEnabled: true,
  });
  expect(table.GlobalSecondaryIndexes.map(({ IndexName }) => IndexName)).toEqual(
    Object.keys(INDEXES),
  );
});

test("every function runs Node 24 on arm64, reserves nothing, and logs to a group that expires", () => {
  expect(stack.functions.map(({ name }) => name).sort()).toEqual([
    "api",
    "jobs",
    "react",
    "site",
    "sockets",
  ]);
  const groups = stack.all("Logs::LogGroup");
  for (const resource of stack.functions) {
    expect(resource).toMatchObject({ Runtime: "nodejs24.x", Architectures: ["arm64"] });
    expect(resource.ReservedConcurrentExecutions).toBeUndefined();
    expect(groups.map(({ id }) => id)).toContain(resource.LoggingConfig.LogGroup.Ref);
  }
  for (const group of groups) expect(group.RetentionInDays).toBe(30);
});

test("no function has a managed policy, and only listing streams and sockets' ids take a wildcard", () => {
  for (const role of stack.all("IAM::Role")) expect(role.ManagedPolicyArns).toBeUndefined();
  const broad = stack.functions
    .flatMap(({ statements }) => statements)
    .filter((statement) => /(?<!@connections\/)\*/.test(JSON.stringify(statement)));
  expect(broad).toEqual([{ Effect: "Allow", Action: "dynamodb:ListStreams", Resource: "*" }]);
});

test("only the function that runs migrations may scan", () => {
  const scanning = stack.functions.filter(({ statements }) =>
    /Scan/.test(JSON.stringify(statements)),
  );
  expect(scanning.map(({ name }) => name)).toEqual(["jobs"]);
});

test("an update reaches the functions that run jobs before the API, which writes them", () => {
  const workers = ["jobs", "react"].map((name) => stack.function(name).id);
  expect(stack.function("api").DependsOn).toEqual(expect.arrayContaining(workers));
  // It throws where resources depend on each other in a ring.
  expect(() => Template.fromJSON(stack.template)).not.toThrow();
});

test("the site may only log, and the API may delete nothing", () => {
  const actions = (name) => stack.function(name).statements.flatMap(({ Action }) => Action);
  expect(actions("site")).toEqual(["logs:CreateLogStream", "logs:PutLogEvents"]);
  expect(actions("api").filter((action) => /Delete/.test(action))).toEqual([]);
});

test("only the functions that send frames may post to sockets, and only to this stage's", () => {
  const api = stack
    .all("ApiGatewayV2::Api")
    .find(({ ProtocolType }) => ProtocolType === "WEBSOCKET");
  const granted = resolve(stack.functions, {}).flatMap(({ name, statements }) =>
    statements
      .filter(({ Action }) => /execute-api/.test(Action))
      .map(({ Resource }) => [name, Resource.map((arn) => arn.split(":").at(-1))]),
  );
  const resources = ["POST", "DELETE"].map((method) => `${api.id}/live/${method}/@connections/*`);
  expect(Object.fromEntries(granted)).toEqual({
    react: resources,
    jobs: resources,
    sockets: resources,
  });
});

test("each of the WebSocket API's routes may call its function", () => {
  const sources = stack
    .all("Lambda::Permission")
    .filter(
      ({ FunctionName }) => resolve(FunctionName, {}) === `${stack.function("sockets").id}.Arn`,
    )
    .map(({ SourceArn }) => /\$\w+$/.exec(resolve(SourceArn, {}))?.[0]);
  expect(sources.sort()).toEqual(["$connect", "$default", "$disconnect"]);
});

test("the stream is read from its start, with bounded retries and a place for what fails", () => {
  const mapping = mappingOf("react");
  expect(mapping).toMatchObject({
    StartingPosition: "TRIM_HORIZON",
    FunctionResponseTypes: ["ReportBatchItemFailures"],
  });
  expect(mapping.MaximumRetryAttempts).toBeGreaterThan(0);
  expect(resolve(mapping.DestinationConfig.OnFailure.Destination, {})).toMatch(/FailedRecords/);
});

test("the queue's concurrency is capped, and it has dead letters and time for six invocations", () => {
  const mapping = mappingOf("jobs");
  expect(mapping.FunctionResponseTypes).toEqual(["ReportBatchItemFailures"]);
  const queue = stack
    .all("SQS::Queue")
    .find(({ id }) => id === mapping.EventSourceArn["Fn::GetAtt"][0]);
  expect(mapping.ScalingConfig).toEqual({ MaximumConcurrency: 2 });
  expect(queue.VisibilityTimeout).toBe(6 * stack.function("jobs").Timeout);
  expect(resolve(queue.RedrivePolicy.deadLetterTargetArn, {})).toMatch(/FailedMessages/);
});

test("the schedule sweeps each minute", () => {
  expect(stack.all("Events::Rule")).toMatchObject([{ ScheduleExpression: "rate(1 minute)" }]);
});

test("only the jobs function, whose clocks queue themselves, is freed from the recursion guard", () => {
  const freed = stack.functions.filter(({ RecursiveLoop }) => RecursiveLoop === "Allow");
  expect(freed.map(({ name }) => name)).toEqual(["jobs"]);
});

test("the gateway is throttled, leaves CORS to the app, and logs no path or query string", () => {
  const [stage] = stack.all("ApiGatewayV2::Stage");
  expect(stage).toMatchObject({
    StageName: "$default",
    DefaultRouteSettings: { ThrottlingRateLimit: 100, ThrottlingBurstLimit: 200 },
  });
  expect(stage.AccessLogSettings.Format).not.toMatch(/path|query/i);
  expect(stack.all("ApiGatewayV2::Api")[0].CorsConfiguration).toBeUndefined();
});

test("the access log says why a function never ran", () => {
  const { Format } = stack
    .all("ApiGatewayV2::Stage")
    .find(({ StageName }) => StageName === "$default").AccessLogSettings;
  expect(Object.values(JSON.parse(Format))).toContain("$context.integrationErrorMessage");
});

test("every alarm reaches the email, stands on the one dashboard, and has its section in the docs", () => {
  const [topic] = stack.all("SNS::Topic");
  const [dashboard, ...more] = stack.all("CloudWatch::Dashboard");
  const page = readFileSync("docs/operations.md", "utf8");
  const names = stack.all("CloudWatch::Alarm").map(({ id, AlarmActions, AlarmDescription }) => {
    expect(AlarmActions).toEqual([{ Ref: topic.id }]);
    expect(resolve(dashboard.DashboardBody, {})).toContain(`${id}.Arn`);
    return /See "(\w+)"/.exec(AlarmDescription)[1];
  });

  expect(names).toEqual([
    "ServerErrors",
    "IteratorAge",
    "DeadLetters",
    "OverdueJobs",
    "FailedJobs",
  ]);
  for (const name of names) expect(page).toContain(`### ${name}`);
  expect(more).toEqual([]);
  expect(stack.all("SNS::Subscription")).toMatchObject([{ Endpoint: "host@example.com" }]);
  expect(stack.all("SNS::TopicPolicy")[0].PolicyDocument.Statement).toContainEqual(
    expect.objectContaining({
      Effect: "Allow",
      Principal: { Service: "cloudwatch.amazonaws.com" },
    }),
  );
});

test("two stages share no name, so one account can hold both", () => {
  const other = synthesize({ MATCHEM_STAGE: "dev" });
  onTestFinished(other.remove);
  const names = ({ template }) =>
    Object.values(template.Resources).flatMap(({ Properties = {} }) =>
      Object.entries(Properties).filter(
        ([key, value]) =>
          /^(Table|Queue|Topic|Function|Role|LogGroup|Alarm|Dashboard)?Name$/.test(key) &&
          typeof value === "string",
      ),
    );
  const namespace = (stage) =>
    stage.function("api").Environment.Variables.MATCHEM_METRICS_NAMESPACE;

  expect(names(stack)).toEqual([
    ["Name", "Matchem-prod"],
    ["Name", "Matchem-prod-stream"],
  ]);
  expect(names(other)).toEqual([
    ["Name", "Matchem-dev"],
    ["Name", "Matchem-dev-stream"],
  ]);
  expect(namespace(other)).not.toBe(namespace(stack));
  expect(other.all("SNS::Subscription")).toEqual([]);
});

test("the sign-up key is a hidden parameter, which only the API function is given", () => {
  expect(stack.template.Parameters.SignupKey.NoEcho).toBe(true);
  expect(
    stack.functions
      .map(({ name, Environment }) => [name, Environment?.Variables.MATCHEM_SIGNUP_KEY])
      .filter(([, key]) => key),
  ).toEqual([["api", { Ref: "SignupKey" }]]);
});

test("the construct exposes each of its functions under its own name", () => {
  const own = new Stack(newApp(), "Own");
  const { functions } = new Matchem(own, "Cards");
  for (const [name, found] of Object.entries(functions)) found.addEnvironment("NAME", name);
  const resources = Template.fromStack(own).findResources("AWS::Lambda::Function");
  for (const [id, { Properties }] of Object.entries(resources))
    expect(id.toLowerCase()).toContain(`${Properties.Environment.Variables.NAME}function`);
});

test("the construct takes its props in someone's own stack", () => {
  const own = new Stack(newApp(), "Own");
  new Matchem(own, "Cards", {
    publicUrl: "https://cards.example.com",
    signupKey: SecretValue.secretsManager("cards/signup"),
    dueShards: 32,
    jobConcurrency: 50,
    removalPolicy: RemovalPolicy.DESTROY,
  });
  const template = Template.fromStack(own);

  template.hasResourceProperties("AWS::Lambda::Function", {
    Environment: {
      Variables: {
        MATCHEM_PUBLIC_URL: "https://cards.example.com",
        MATCHEM_SIGNUP_KEY: "{{resolve:secretsmanager:cards/signup:SecretString:::}}",
        MATCHEM_DUE_SHARDS: "32",
      },
    },
  });
  template.hasResourceProperties("AWS::Lambda::EventSourceMapping", {
    ScalingConfig: { MaximumConcurrency: 50 },
  });
  template.hasResource("AWS::DynamoDB::Table", { DeletionPolicy: "Delete" });
  expect(() => new Matchem(own, "Bad", { dueShards: 4 })).toThrow(
    "Own/Bad: dueShards must be a whole number from 16 to 1024, not 4.",
  );
});

test.each([
  ["MATCHEM_STAGE", "my stage"],
  ["MATCHEM_PUBLIC_URL", "cards.example.com"],
  ["MATCHEM_PUBLIC_URL", "https://cards.example.com:99999"],
  ["MATCHEM_ALARM_EMAIL", "nobody"],
  ["MATCHEM_RATE_LIMITS", "maybe"],
  ["MATCHEM_WEBHOOK_ALLOW", "http://bots.example.com/"],
  ["MATCHEM_WEBHOOK_ALLOW", "bots.example.com:99999"],
  ["MATCHEM_MAX_WAIT_SECONDS", "60"],
  ["MATCHEM_JOB_CONCURRENCY", "1"],
  ["MATCHEM_MONITORING", "some"],
  ["MATCHEM_DELETION_PROTECTION", "later"],
  ["MATCHEM_REQUESTS_PER_SECOND", "many"],
])("%s=%s stops the deployment, by name", (name, value) => {
  expect(() => readDeployment({ [name]: value })).toThrow(`${name} must be `);
});

test("a sign-up key in a variable is refused, unquoted, and not passed over", () => {
  const attempt = () => readDeployment({ MATCHEM_SIGNUP_KEY: "hunter2" });
  expect(attempt).toThrow("--parameters SignupKey=KEY");
  expect(attempt).not.toThrow("hunter2");
});

test("an SMTP address in a variable is refused unquoted, and a sender needs one", () => {
  const attempt = () => readDeployment({ MATCHEM_SMTP_URL: "smtp://a:hunter2@127.0.0.1" });
  expect(attempt).toThrow("--parameters SmtpUrl=URL");
  expect(attempt).not.toThrow("hunter2");
  const own = new Stack(newApp(), "Own");
  expect(() => new Matchem(own, "Cards", { mailFrom: "cards@example.com" })).toThrow("Give both");
});
