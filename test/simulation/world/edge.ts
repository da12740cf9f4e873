import type { Mail, Mailer } from "../../../api/features/email/mailer.ts";
import type { Message, Sender } from "../../../api/platform/outbound/message.ts";
import type { FaultInjector } from "./fault-injector.ts";
import type { Worker } from "./worker.ts";

/** Answers with a status. */
export type Endpoint = (message: Message) => number;

/** The mail server, and the addresses that an activity answers at by itself, such as a push service's. */
export class Edge {
  /** By URL. */
  readonly endpoints = new Map<string, Endpoint>();
  /** All that the mail server has taken. */
  readonly mails: (Mail & { at: number })[] = [];
  readonly #injector: FaultInjector;

  constructor(injector: FaultInjector) {
    this.#injector = injector;
  }

  senderFor(worker: Worker, elsewhere: Sender): Sender {
    return async (message) => {
      const endpoint = this.endpoints.get(message.url);
      if (!endpoint) return elsewhere(message);
      await worker.networkDelay();
      const statusCode = endpoint(message);
      await worker.networkDelay();
      return { statusCode, retryAfter: null, error: null };
    };
  }

  /** A failure may come after the server has taken the mail. */
  mailerFor(worker: Worker): Mailer {
    const injector = this.#injector;
    return async (mail) => {
      await worker.networkDelay();
      const fails = injector.injects("receiver fails");
      if (!fails || injector.rng.happens(0.3)) this.mails.push({ ...mail, at: injector.clock.now });
      await worker.networkDelay();
      return fails
        ? { result: "retry", statusCode: 451, retryAfter: null, error: "Try again later." }
        : { result: "delivered", statusCode: 250, retryAfter: null, error: null };
    };
  }
}
