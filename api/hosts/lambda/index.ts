// `matchem/lambda`

import type { Hono } from "hono";
import { gatewayApi } from "./api.ts";
import { servicesFrom } from "./host.ts";
import type { JobQueue } from "./queue.ts";

/** The API's Hono app, for Hono's `handle`. It reads the variables that the construct sets on the API function. */
export function createApp(): Hono {
  return gatewayApi(servicesFrom(process.env, queueOnDemand));
}

/** Few requests wake a job, so the SQS client is no part of a cold start. */
function queueOnDemand(url: string): JobQueue {
  let opening: Promise<JobQueue> | undefined;
  const open = (): Promise<JobQueue> =>
    (opening ??= import("./sqs.ts").then(({ sqsQueue }) => sqsQueue(url)));
  return {
    send: async (messages) => (await open()).send(messages),
    take: async () => (await open()).take(),
  };
}
