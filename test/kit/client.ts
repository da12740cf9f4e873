import { expect } from "vitest";
import { checkAnswer } from "./contract.ts";

type Send = (path: string, init: RequestInit) => Response | Promise<Response>;

function isRaw(body) {
  return typeof body === "string" || body instanceof Uint8Array || body instanceof ReadableStream;
}

/** Calls the API at an address, or in process, and checks each answer against openapi.yaml. */
export class Client {
  readonly #send: Send;
  readonly token: string | undefined;
  /** The player's id, after `signUp`. */
  id = "";

  constructor(target: string | Send, token?: string) {
    this.#send = typeof target === "string" ? (path, init) => fetch(target + path, init) : target;
    this.token = token;
  }

  async request(method, path, body?, headers = {}) {
    const response = await this.#send(path, {
      method,
      headers: { ...(this.token && { Authorization: `Bearer ${this.token}` }), ...headers },
      body: isRaw(body) ? body : JSON.stringify(body),
      duplex: "half",
    });
    const text = await response.text();
    const { status } = response;
    const answer = {
      status,
      headers: response.headers,
      text,
      body: text ? JSON.parse(text) : undefined,
    };
    if (method !== "OPTIONS" && method !== "HEAD") checkAnswer(method, path, answer);
    return answer;
  }

  get = (path, headers?) => this.request("GET", path, undefined, headers);
  post = (path, body?, headers?) => this.request("POST", path, body, headers);
  put = (path, body?, headers?) => this.request("PUT", path, body, headers);
  patch = (path, body?) => this.request("PATCH", path, body);
  delete = (path) => this.request("DELETE", path);

  /** The body of a request that must succeed. */
  async ok(method, path, body?, headers?) {
    const answer = await this.request(method, path, body, headers);
    expect(answer.status, answer.text).toBeLessThan(300);
    return answer.body;
  }

  read = (path) => this.ok("GET", path);

  /** The same server, with another token. */
  as(token: string | undefined) {
    return Object.assign(new Client(this.#send, token), { id: this.id });
  }

  /** The same player, at another server. */
  at(other: Client) {
    return Object.assign(other.as(this.token), { id: this.id });
  }

  async signUp(name = "Ada") {
    const { player, token } = await this.ok("POST", "/v1/players", { name });
    return Object.assign(this.as(token), { id: player.id });
  }

  async withScopes(scopes, more = {}) {
    const { token } = await this.ok("POST", "/v1/me/tokens", { name: "Test", scopes, ...more });
    return this.as(token);
  }

  /** Every item of a list, page by page. */
  async all(path, limit = 100) {
    const items = [];
    for (let cursor = ""; cursor !== null; ) {
      const page = await this.read(
        `${path}${path.includes("?") ? "&" : "?"}limit=${limit}&cursor=${cursor}`,
      );
      items.push(...page.items);
      cursor = page.nextCursor;
    }
    return items;
  }
}

/** "404 not_found", or for a success, "200". */
export function outcome({ status, body }) {
  return status < 400 ? String(status) : `${status} ${body.code ?? body.error}`;
}

export function keyed(key: string) {
  return { "Idempotency-Key": key };
}
