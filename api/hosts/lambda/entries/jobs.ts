import type { Context, ScheduledEvent, SQSEvent } from "aws-lambda";
import { prepareStorage } from "../../../migrations/record.ts";
import { ATTEMPT_TIMEOUT } from "../../../platform/outbound/message.ts";
import { createSender } from "../../../platform/outbound/sender.ts";
import { SECOND } from "../../../platform/time.ts";
import { servicesFrom } from "../host.ts";
import { runMessages } from "../messages.ts";
import { sqsQueue } from "../sqs.ts";
import { sweep } from "../sweep.ts";

/** An attempt, and the table's calls before and after it. */
const LONGEST_JOB = ATTEMPT_TIMEOUT + 10 * SECOND;

const base = servicesFrom(process.env, sqsQueue);
const services = { ...base, send: createSender({ allowed: base.settings.webhookAllow }).send };

export async function handler(
  event: SQSEvent | ScheduledEvent,
  context: Context,
): Promise<unknown> {
  await prepareStorage(services);
  const invocation = {
    requestId: context.awsRequestId,
    lastStart: services.now() + context.getRemainingTimeInMillis() - LONGEST_JOB,
  };
  return "Records" in event
    ? runMessages(services, event.Records, invocation)
    : sweep(services, invocation);
}
