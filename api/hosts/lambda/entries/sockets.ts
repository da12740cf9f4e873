import { prepareStorage } from "../../../migrations/record.ts";
import { servicesFrom } from "../host.ts";
import type { JobQueue } from "../queue.ts";
import { handleSocketEvent, type SocketEvent } from "../socket-events.ts";

/** Nothing that a socket does creates a job. */
const NO_QUEUE: JobQueue = { send: async () => {}, take: async () => [] };

const services = servicesFrom(process.env, () => NO_QUEUE);

export async function handler(event: SocketEvent): Promise<unknown> {
  await prepareStorage(services);
  return handleSocketEvent(services, event);
}
