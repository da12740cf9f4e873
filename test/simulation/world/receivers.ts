import type { Reply, Sender } from "../../../api/platform/outbound/message.ts";
import { ATTEMPT_TIMEOUT } from "../../../api/platform/outbound/message.ts";
import type { FaultInjector } from "./fault-injector.ts";
import type { Worker } from "./worker.ts";

export interface Heard {
  readonly id: string;
  readonly at: number;
  readonly type: string;
  readonly playerId: string;
  readonly gameId: string;
  readonly turn: number | undefined;
  readonly text: string;
  /** The receiver answered 2xx. */
  readonly accepted: boolean;
}

const FAILURES: readonly Reply[] = [
  { statusCode: 500, retryAfter: null, error: null },
  { statusCode: 429, retryAfter: "40", error: null },
  { statusCode: null, retryAfter: null, error: "The connection was cut before an answer." },
];

/** Every player's webhook receiver. */
export class Receivers {
  readonly heard: Heard[] = [];
  readonly #injector: FaultInjector;

  constructor(injector: FaultInjector) {
    this.#injector = injector;
  }

  senderFor(worker: Worker): Sender {
    const injector = this.#injector;
    return async ({ headers, body }) => {
      await worker.networkDelay();
      const hangs = injector.injects("receiver hangs");
      const accepted = !hangs && !injector.injects("receiver fails");
      // The releases' data has a chat's webhook and a push subscription, which get no such JSON.
      const text = String(body);
      const { type, data } = text.startsWith('{"type"') ? JSON.parse(text) : {};
      this.heard.push({
        id: headers["webhook-id"],
        at: injector.clock.now,
        type,
        playerId: data?.playerId,
        gameId: data?.game?.id,
        turn: data?.game?.turn?.number,
        text,
        accepted,
      });
      await worker.wait(hangs ? ATTEMPT_TIMEOUT : injector.latency());
      if (hangs) return { statusCode: null, retryAfter: null, error: "No answer." };
      return accepted
        ? { statusCode: 204, retryAfter: null, error: null }
        : injector.rng.pick(FAILURES);
    };
  }
}
