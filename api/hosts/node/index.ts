// `matchem/server`

import type { Server } from "node:net";
import type { Hono } from "hono";
import { openMatchem } from "./matchem.ts";
import type { MatchemOptions } from "./options.ts";

export type { LogLine } from "../../platform/logger.ts";
export type { MatchemOptions };

export interface Matchem {
  /** The API and the mat. Serve it, or mount it in an app of your own with `route`. */
  readonly app: Hono;
  /** Takes the stream's WebSockets from a Node HTTP server. Without it, clients poll. */
  attach(server: Server): void;
  /** Ends streams and long polls, lets the requests under way finish, and closes the storage. */
  close(): Promise<void>;
}

/** Opens the storage, and starts clocks and webhooks. A bad option is refused with its cause. */
export async function createMatchem(options: MatchemOptions = {}): Promise<Matchem> {
  const { app, attach, close } = await openMatchem(options);
  return { app, attach, close: () => close() };
}
