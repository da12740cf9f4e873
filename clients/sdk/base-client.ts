import { type Call, type ClientOptions, type KeyedOptions, send } from "./transport.ts";

/** Fills a path with ids. A URL drops `..` and empty parts, which would lead to another route. */
export function pathWithIds(parts: TemplateStringsArray, ...ids: (string | number)[]): string {
  const bad = ids.findIndex((id) =>
    typeof id === "string" ? /^\.{0,2}$/.test(id) : !Number.isInteger(id),
  );
  if (bad >= 0) throw new TypeError(`${JSON.stringify(ids[bad])} is not an id.`);
  return String.raw(parts, ...ids.map(encodeURIComponent));
}

/** Holds a client's options, and sends the calls of its generated methods. */
export class BaseClient {
  // Private, so that logging a client doesn't print its token.
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    if (!/^https?:\/\/[^/?#]+[^?#]*$/i.test(options.baseUrl)) {
      throw new TypeError("baseUrl must be an address such as http://127.0.0.1:8787.");
    }
    this.#options = options;
  }

  protected get options(): ClientOptions {
    return this.#options;
  }

  protected send<Answer>(call: Call, options?: KeyedOptions): Promise<Answer> {
    // A key belongs to one call. One among the client's options would make all its calls repeats.
    return send(call, { ...this.#options, idempotencyKey: undefined, ...options });
  }
}
