import { FEATURES } from "../../app.ts";
import { smtpMailer } from "../../features/email/smtp.ts";
import type { Host, Services } from "../../platform/contract/services.ts";
import { createServices, SYSTEM } from "../../platform/contract/services.ts";
import { NO_SENDER } from "../../platform/outbound/message.ts";
import { readSettings } from "../../platform/settings/settings.ts";
import type { Environment } from "../../platform/settings/variables.ts";
import { StartError } from "../../platform/settings/variables.ts";
import { DynamoTable, dynamoClient } from "../../platform/table/dynamo.ts";
import { MINUTE } from "../../platform/time.ts";
import { gatewaySockets } from "./gateway-sockets.ts";
import { type MetricLogger, metricLogger } from "./metrics.ts";
import { type JobQueue, wakeJobs } from "./queue.ts";

export interface LambdaServices extends Services {
  readonly log: MetricLogger;
  readonly queue: JobQueue;
}

type Parts = Omit<Host, "wake" | "afterResponse"> & Pick<LambdaServices, "log" | "queue">;

export function lambdaServices(parts: Parts): LambdaServices {
  const services = createServices({
    ...parts,
    wake: (job) => wakeJobs(parts, parts.queue, [job]),
    // Lambda freezes a function once it has answered. The table's stream starts such work instead.
    afterResponse: () => {},
  });
  return { ...services, log: parts.log, queue: parts.queue };
}

export const LAMBDA_DEFAULTS = {
  maxWaitSeconds: 0,
  sharedTable: true,
  markCommits: false,
  attemptsInReact: true,
  outageAfterMs: 3 * MINUTE,
} as const;

/** From the variables that the stack sets. */
export function servicesFrom(
  environment: Environment,
  openQueue: (url: string) => JobQueue,
): LambdaServices {
  const required = (name: string): string => {
    const value = environment[name];
    if (!value) throw new StartError(`${name} must be set on this function.`);
    return value;
  };
  const publicUrl = required("MATCHEM_PUBLIC_URL");
  // Not `console`, which Lambda wraps in an envelope that would hide the metrics.
  const log = metricLogger(
    FEATURES,
    required("MATCHEM_METRICS_NAMESPACE"),
    (text) => process.stdout.write(text),
    environment.MATCHEM_METRICS?.split(","),
  );
  return lambdaServices({
    ...SYSTEM,
    features: FEATURES,
    send: NO_SENDER,
    sockets: gatewaySockets(required("MATCHEM_STREAM_URL")),
    settings: readSettings(environment, { ...LAMBDA_DEFAULTS, publicUrl }),
    table: new DynamoTable(dynamoClient(), required("MATCHEM_TABLE")),
    queue: openQueue(required("MATCHEM_QUEUE_URL")),
    log,
    // Only the jobs function sends mail, so only it is given the SMTP address.
    mailer: environment.MATCHEM_MAIL_FROM ? smtpMailer(environment, log) : undefined,
  });
}
