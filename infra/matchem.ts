import { Duration, Stack } from "aws-cdk-lib";
import type { HttpApi, HttpStage, WebSocketApi } from "aws-cdk-lib/aws-apigatewayv2";
import type { Dashboard } from "aws-cdk-lib/aws-cloudwatch";
import type { Table } from "aws-cdk-lib/aws-dynamodb";
import type { Function as LambdaFunction } from "aws-cdk-lib/aws-lambda";
import { RetentionDays } from "aws-cdk-lib/aws-logs";
import type { ITopic } from "aws-cdk-lib/aws-sns";
import { Construct } from "constructs";
import { Alarms, ESSENTIAL } from "./alarms.ts";
import { Background } from "./background.ts";
import { BundledFunction } from "./bundled-function.ts";
import { dashboard } from "./dashboard.ts";
import { Gateway } from "./gateway.ts";
import { JobQueue } from "./job-queue.ts";
import { faultIn, type MatchemProps } from "./props.ts";
import { StreamGateway } from "./stream-gateway.ts";
import { gameTable } from "./table.ts";

/** The server's own variables, for the props that are given. */
function environmentFor(props: MatchemProps): Record<string, string> {
  return {
    ...(props.rateLimits === false && { MATCHEM_RATE_LIMITS: "off" }),
    ...(props.webhookAllow?.length && { MATCHEM_WEBHOOK_ALLOW: props.webhookAllow.join(",") }),
    ...(props.maxWaitSeconds && { MATCHEM_MAX_WAIT_SECONDS: String(props.maxWaitSeconds) }),
    ...(props.mailFrom && { MATCHEM_MAIL_FROM: props.mailFrom }),
    ...(props.dueShards && { MATCHEM_DUE_SHARDS: String(props.dueShards) }),
    ...(props.monitoring === "essential" && { MATCHEM_METRICS: ESSENTIAL.metrics.join(",") }),
  };
}

/** A whole MATCH'EM server. Nothing in it has a fixed name, so an account can hold several. */
export class Matchem extends Construct {
  /** The HTTP API's own address, without a trailing slash. */
  readonly url: string;
  readonly httpApi: HttpApi;
  /** For mapping a domain of your own. */
  readonly stage: HttpStage;
  /** Holds the players' streams. It needs no domain of your own: each ticket gives its address. */
  readonly webSocketApi: WebSocketApi;
  readonly table: Table;
  /** For your own variables, layers and grants. */
  readonly functions: Readonly<
    Record<"api" | "site" | "sockets" | "react" | "jobs", LambdaFunction>
  >;
  readonly alarmTopic: ITopic;
  readonly #dashboard: Dashboard | undefined;

  constructor(scope: Construct, id: string, props: MatchemProps = {}) {
    super(scope, id);
    const fault = faultIn(props);
    if (fault) throw new Error(`${this.node.path}: ${fault}`);
    const { logRetention = RetentionDays.ONE_MONTH, requestsPerSecond = 100 } = props;
    const { jobConcurrency = 2, signupKey } = props;

    const table = gameTable(this, props);
    const queues = new JobQueue(this, "Queues");
    // Routes are resources of their own, so the functions can know the address without a cycle.
    const gateway = new Gateway(this, "Gateway", { requestsPerSecond, logRetention });
    const { httpApi } = gateway;
    const streams = new StreamGateway(this, "Streams", requestsPerSecond);
    const namespace = `Matchem/${Stack.of(this).stackName}/${this.node.addr.slice(-6)}`;
    const environment = {
      ...environmentFor(props),
      MATCHEM_TABLE: table.tableName,
      MATCHEM_QUEUE_URL: queues.queue.queueUrl,
      MATCHEM_PUBLIC_URL: props.publicUrl ?? httpApi.apiEndpoint,
      MATCHEM_STREAM_URL: streams.url,
      MATCHEM_METRICS_NAMESPACE: namespace,
    };

    const api = new BundledFunction(this, "Api", {
      bundle: "api",
      code: props.apiCode,
      description: "MATCH'EM: the API under /v1/",
      timeout: Duration.seconds(29),
      logRetention,
      environment: {
        ...environment,
        ...(signupKey && { MATCHEM_SIGNUP_KEY: signupKey.unsafeUnwrap() }),
      },
    });
    api.allowTable(
      table,
      ["GetItem", "BatchGetItem", "Query", "PutItem", "UpdateItem"],
      ["list", "turn"],
    );
    api.allow(["sqs:SendMessage"], [queues.queue.queueArn]);
    const site = new BundledFunction(this, "Site", {
      bundle: "site",
      description: "MATCH'EM: the play mat and the API reference",
      timeout: Duration.seconds(10),
      logRetention,
      environment: { MATCHEM_STREAM_URL: streams.url },
    });
    gateway.route({ api: api.handler, site: site.handler });

    const background = new Background(this, "Background", {
      table,
      queues,
      environment,
      logRetention,
      jobConcurrency,
    });
    // In an update, the functions that run jobs go first: older code could misread a newer API's jobs.
    api.handler.node.addDependency(background.jobs.handler, background.react.handler);
    const sockets = new BundledFunction(this, "Sockets", {
      bundle: "sockets",
      description: "MATCH'EM: opens and closes players' streams, and answers their frames",
      timeout: Duration.seconds(10),
      logRetention,
      environment,
    });
    sockets.allowTable(table, ["GetItem", "BatchGetItem", "Query", "PutItem", "DeleteItem"]);
    streams.route(sockets.handler);
    for (const poster of [sockets, background.react, background.jobs]) streams.allowPosting(poster);

    if (props.smtpUrl)
      background.jobs.handler.addEnvironment("MATCHEM_SMTP_URL", props.smtpUrl.unsafeUnwrap());
    const watched = { namespace, httpApi, table, queues, api, sockets, background };
    const alarms = new Alarms(this, "Alarms", watched, props);

    this.url = httpApi.apiEndpoint;
    this.httpApi = httpApi;
    this.stage = gateway.stage;
    this.webSocketApi = streams.api;
    this.table = table;
    this.functions = {
      api: api.handler,
      site: site.handler,
      sockets: sockets.handler,
      react: background.react.handler,
      jobs: background.jobs.handler,
    };
    this.alarmTopic = alarms.topic;
    if (props.monitoring !== "essential") this.#dashboard = dashboard(this, watched, alarms.all);
  }

  /** Throws where `monitoring` is `essential`, which has none. */
  get dashboard(): Dashboard {
    if (this.#dashboard) return this.#dashboard;
    throw new Error(`${this.node.path}: there is no dashboard, as monitoring is "essential".`);
  }
}
