import type { Quota } from "../../platform/limits/quotas.ts";
import { HOUR, SECOND } from "../../platform/time.ts";

export const STREAM_QUOTA: Quota = { name: "streams", limit: 5000, of: "stream tickets" };

export const TICKET_LIFETIME = 60 * SECOND;

/** API Gateway closes a socket after this long. Node servers that share a table do the same. */
export const STREAM_LIFETIME = 2 * HOUR;

export const MAX_STREAMS = 20;
export const MAX_WATCHED = 20;
/** Players who watch one game, where each costs every commit a read of the table. */
export const MAX_WATCHERS = 200;

export const FRAME_RATE = { burst: 100, perSecond: 5 } as const;

export const FRAME_BYTES = {
  fromClient: 4 * 1024,
  /** API Gateway's frame, and its unit of billing. */
  withEvents: 32 * 1024,
  /** API Gateway's message. */
  most: 128 * 1024,
} as const;
