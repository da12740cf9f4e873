import { setTimeout as sleep } from "node:timers/promises";
import type { MiddlewareHandler } from "hono";
import { SECOND } from "../../platform/time.ts";

/** The server promises to stop within 10 seconds, after which Docker kills it. */
export const REQUESTS_MAY_FINISH_FOR = 9 * SECOND;

/** Counts the API's requests that are under way, so that the storage isn't closed under them. */
export class OpenRequests {
  #count = 0;

  readonly track: MiddlewareHandler = async (_context, next) => {
    this.#count++;
    try {
      await next();
    } finally {
      this.#count--;
    }
  };

  async finished(): Promise<void> {
    const deadline = Date.now() + REQUESTS_MAY_FINISH_FOR;
    while (this.#count > 0 && Date.now() < deadline) await sleep(20);
  }
}
