import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Duration, RemovalPolicy, Validations } from "aws-cdk-lib";
import type { ITable } from "aws-cdk-lib/aws-dynamodb";
import { PolicyStatement, Role, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import * as lambda from "aws-cdk-lib/aws-lambda";
import { LogGroup, type RetentionDays } from "aws-cdk-lib/aws-logs";
import { Construct } from "constructs";
import type { IndexName } from "../api/platform/table/definition.ts";
import { MEMORY } from "./memory.ts";

export interface BundledFunctionProps
  extends Pick<lambda.FunctionProps, "description" | "environment" | "recursiveLoop"> {
  readonly bundle: keyof typeof MEMORY;
  /** In place of the bundle. */
  readonly code?: lambda.Code | undefined;
  readonly timeout: Duration;
  readonly logRetention: RetentionDays;
}

type TableAction =
  "GetItem" | "BatchGetItem" | "Query" | "Scan" | "PutItem" | "UpdateItem" | "DeleteItem";

/** The path is the same from `infra/` and from `dist/infra.js`. */
function bundleFolder(name: string): string {
  const folder = fileURLToPath(new URL(`../dist/lambda/${name}`, import.meta.url));
  if (!existsSync(folder)) throw new Error(`${folder} is missing. Run "npm run build" first.`);
  return folder;
}

export function logGroup(scope: Construct, id: string, retention: RetentionDays): LogGroup {
  return new LogGroup(scope, id, { retention, removalPolicy: RemovalPolicy.DESTROY });
}

/** A prebuilt function, which may write its own log and do nothing else until it is allowed to. */
export class BundledFunction extends Construct {
  readonly handler: lambda.Function;
  readonly logs: LogGroup;

  constructor(
    scope: Construct,
    id: string,
    { bundle, code, logRetention, ...rest }: BundledFunctionProps,
  ) {
    super(scope, id);
    this.logs = logGroup(this, "Logs", logRetention);
    // The default role may write to every log group of the account.
    const role = new Role(this, "Role", {
      assumedBy: new ServicePrincipal("lambda.amazonaws.com"),
    });
    this.logs.grantWrite(role);
    this.handler = new lambda.Function(this, "Function", {
      ...rest,
      role,
      memorySize: MEMORY[bundle],
      code: code ?? lambda.Code.fromAsset(bundleFolder(bundle)),
      handler: "index.handler",
      runtime: lambda.Runtime.NODEJS_24_X,
      architecture: lambda.Architecture.ARM_64,
      logGroup: this.logs,
      loggingFormat: lambda.LoggingFormat.JSON,
      // Lambda's START, END and REPORT lines would be most of the log's cost.
      systemLogLevelV2: lambda.SystemLogLevel.WARN,
    });
    Validations.of(this.handler).acknowledge({
      id: "AwsSolutions-L1",
      reason: "Node 24 is a long-term release. A newer runtime is taken on by choice, with a test.",
    });
  }

  allow(actions: string[], resources: string[]): void {
    this.handler.addToRolePolicy(new PolicyStatement({ actions, resources }));
  }

  allowTable({ tableArn }: ITable, actions: TableAction[], indexes: IndexName[] = []): void {
    this.allow(
      actions.map((action) => `dynamodb:${action}`),
      [tableArn],
    );
    for (const index of indexes) this.allow(["dynamodb:Query"], [`${tableArn}/index/${index}`]);
  }
}
