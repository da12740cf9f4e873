import type { Context, DynamoDBBatchResponse, DynamoDBStreamEvent } from "aws-lambda";
import { MOMENT } from "../../../features/notifications/deliveries/pace.ts";
import { prepareStorage } from "../../../migrations/record.ts";
import { createSender } from "../../../platform/outbound/sender.ts";
import { servicesFrom } from "../host.ts";
import { sqsQueue } from "../sqs.ts";
import { reactToRecords } from "../stream.ts";

const base = servicesFrom(process.env, sqsQueue);
const { send } = createSender({ allowed: base.settings.webhookAllow, timeoutMs: MOMENT });
const services = { ...base, send };

export async function handler(
  event: DynamoDBStreamEvent,
  context: Context,
): Promise<DynamoDBBatchResponse> {
  await prepareStorage(services);
  return reactToRecords(services, event, context.awsRequestId);
}
