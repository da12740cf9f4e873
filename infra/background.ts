import { Duration, Validations } from "aws-cdk-lib";
import type { Table } from "aws-cdk-lib/aws-dynamodb";
import { Rule, Schedule } from "aws-cdk-lib/aws-events";
import { LambdaFunction } from "aws-cdk-lib/aws-events-targets";
import {
  FilterCriteria,
  FilterRule,
  RecursiveLoop,
  StartingPosition,
} from "aws-cdk-lib/aws-lambda";
import { DynamoEventSource, SqsDlq, SqsEventSource } from "aws-cdk-lib/aws-lambda-event-sources";
import type { RetentionDays } from "aws-cdk-lib/aws-logs";
import { Construct } from "constructs";
import { REACT_ATTRIBUTE } from "../api/platform/table/definition.ts";
import { BundledFunction } from "./bundled-function.ts";
import { JOBS_TIMEOUT, type JobQueue } from "./job-queue.ts";

export interface BackgroundProps {
  readonly table: Table;
  readonly queues: JobQueue;
  readonly environment: Record<string, string>;
  readonly logRetention: RetentionDays;
  readonly jobConcurrency: number;
}

/** What follows a commit: frames, lists, clocks and webhooks. */
export class Background extends Construct {
  readonly react: BundledFunction;
  readonly jobs: BundledFunction;

  constructor(scope: Construct, id: string, props: BackgroundProps) {
    super(scope, id);
    const { table, queues, environment, logRetention } = props;
    const both = { environment, logRetention };
    this.react = new BundledFunction(this, "React", {
      ...both,
      bundle: "react",
      description: "MATCH'EM: posts frames, updates lists, sets clocks and starts deliveries",
      timeout: Duration.minutes(1),
    });
    this.jobs = new BundledFunction(this, "Jobs", {
      ...both,
      bundle: "jobs",
      description: "MATCH'EM: sends webhooks and runs clocks",
      timeout: JOBS_TIMEOUT,
      // A clock requeues itself each turn, and Lambda's recursion detection would drop the 16th hop.
      // It can't run away: each hop must reschedule the job later, and concurrency is capped.
      recursiveLoop: RecursiveLoop.ALLOW,
    });
    for (const worker of [this.react, this.jobs])
      worker.allow(["sqs:SendMessage"], [queues.queue.queueArn]);
    const actions = [
      "GetItem",
      "BatchGetItem",
      "Query",
      "PutItem",
      "UpdateItem",
      "DeleteItem",
    ] as const;
    this.react.allowTable(table, [...actions]);
    // Only a migration scans.
    this.jobs.allowTable(table, [...actions, "Scan"], ["due", "list"]);
    this.#followStream(props);
    this.#wakeJobs(props);
  }

  #followStream({ table, queues, jobConcurrency }: BackgroundProps): void {
    const newCommits = FilterCriteria.filter({
      eventName: FilterRule.isEqual("INSERT"),
      dynamodb: { NewImage: { [REACT_ATTRIBUTE]: { N: FilterRule.isEqual("1") } } },
    });
    this.react.handler.addEventSource(
      new DynamoEventSource(table, {
        startingPosition: StartingPosition.TRIM_HORIZON,
        filters: [newCommits],
        batchSize: 100,
        // `react` takes commits in any order. Lambda allows ten batches of a shard at once.
        parallelizationFactor: Math.min(10, jobConcurrency),
        reportBatchItemFailures: true,
        bisectBatchOnError: true,
        // A commit that fails is retried as a job, so the stream's own retries only cover outages.
        retryAttempts: 100,
        maxRecordAge: Duration.hours(12),
        onFailure: new SqsDlq(queues.failedRecords),
      }),
    );
    Validations.of(this.react).acknowledge({
      id: "AwsSolutions-IAM5[Resource::*]",
      reason: "A stream's reader needs dynamodb:ListStreams, which takes no resource.",
    });
  }

  #wakeJobs({ queues, jobConcurrency }: BackgroundProps): void {
    const { handler } = this.jobs;
    handler.addEventSource(
      new SqsEventSource(queues.queue, {
        batchSize: 10,
        maxConcurrency: jobConcurrency,
        reportBatchItemFailures: true,
      }),
    );
    // The next sweep does whatever a failed one has left.
    const once = { retryAttempts: 0, maxEventAge: Duration.minutes(1) };
    handler.configureAsyncInvoke(once);
    new Rule(this, "Sweep", {
      description: "MATCH'EM: runs the jobs that no message woke",
      schedule: Schedule.rate(Duration.minutes(1)),
      targets: [new LambdaFunction(handler, once)],
    });
  }
}
