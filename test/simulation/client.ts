import assert from "node:assert/strict";
import { WEBHOOK_EVENTS } from "../../api/features/notifications/webhook.ts";
import { type Hosting, PUBLIC_URL } from "./hosting/hosting.ts";
import type { World } from "./world/world.ts";

export interface Answer {
  readonly status: number;
  readonly body;
  readonly text: string;
  /** When the attempt that got it was sent, and when it came. */
  readonly sentAt: number;
  readonly at: number;
}

/** One thing that a player asked for, however many times it was sent. */
export interface Intent {
  readonly method: string;
  readonly path: string;
  readonly body;
  readonly at: number;
  /** Each success and refusal that came back. */
  readonly answers: Answer[];
  /** An attempt got no answer, and no later refusal shows whether it was applied. */
  inDoubt: boolean;
}

export interface Ban {
  readonly from: number;
  /** When the host began to lift it. */
  until: number;
  /** Each game's version as the ban was written. */
  readonly versions: ReadonlyMap<string, number>;
}

export function successes({ answers }: Intent): Answer[] {
  return answers.filter(({ status }) => status < 300);
}

/** These come before the server looks for the request's key. */
const isShutOut = ({ status, body }: Answer) => status === 401 || body.code === "banned";

/** A player who sends each request until the server accepts or refuses it. */
export class Client {
  id = "";
  token: string | undefined;
  /** Every name that they have had, the latest last. */
  readonly names: string[] = [];
  /** How many of them the host has replaced. */
  namesErased = 0;
  hasWebhook = false;
  /** When their account was known to be deleted. */
  deletedAt: number | null = null;
  ban: Ban | null = null;
  /** The end of a vacation that began before this run. */
  awayUntil: number | null = null;
  readonly intents: Intent[] = [];
  onAnswer = () => {};
  readonly #world: World;
  readonly #hosting: Hosting;

  constructor(world: World, hosting: Hosting) {
    this.#world = world;
    this.#hosting = hosting;
  }

  get wasShutOut(): boolean {
    return this.deletedAt !== null || this.ban !== null;
  }

  async signUp(name: string): Promise<void> {
    const { body } = await this.ask("POST", "/v1/players", { name });
    [this.id, this.token] = [body.player.id, body.token];
    this.names.push(name);
  }

  async addWebhook(): Promise<void> {
    const { rng } = this.#world.injector;
    const webhook = {
      url: `https://${this.id}.example/hook`,
      delaySeconds: rng.pick([0, 0, 1]),
      events: rng.happens(0.25) ? WEBHOOK_EVENTS : undefined,
    };
    assert.equal((await this.ask("POST", "/v1/webhooks", webhook)).status, 201);
    this.hasWebhook = true;
  }

  /** Returns the successful answer, if any attempt got one. */
  ask(method: string, path: string, body?: object, keyed = false): Promise<Answer> {
    const intent = this.#newIntent(method, path, body);
    this.intents.push(intent);
    return this.#pursue(intent, keyed ? `key-${this.intents.length}` : null);
  }

  /** Sends again what was asked before this run. */
  repeat(path: string, body: object, key: string): Promise<Answer> {
    return this.#pursue(this.#newIntent("POST", path, body), key);
  }

  #newIntent(method: string, path: string, body?: object): Intent {
    return { method, path, body, at: this.#world.injector.clock.now, answers: [], inDoubt: false };
  }

  async #pursue(intent: Intent, key: string | null): Promise<Answer> {
    const { injector, uptime } = this.#world;
    const { method, path, body } = intent;
    const isForm = body instanceof URLSearchParams;
    const text = isForm ? String(body) : JSON.stringify(body);
    const headers = {
      ...(text && { "content-length": String(Buffer.byteLength(text)) }),
      ...(isForm && { "content-type": "application/x-www-form-urlencoded" }),
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...(key && { "idempotency-key": key }),
    };
    const request = () => new Request(PUBLIC_URL + path, { method, headers, body: text });
    let unanswered = false;
    const persist = async () => {
      for (let pause = 100; ; pause = Math.min(2 * pause, 3000)) {
        const answer = await this.#send(request());
        if (answer) return intent.answers.push(answer);
        unanswered = true;
        injector.count("retries");
        await uptime.restored();
        await injector.clock.sleep(pause);
      }
    };
    const twice = method !== "GET" && injector.injects("request is sent twice at once");
    await Promise.all([persist(), twice && persist()]);
    // With a key, a move for a position that has passed is refused only if it never landed.
    const refusalIsProof = key && "expectedVersion" in body && !intent.answers.some(isShutOut);
    intent.inDoubt = unanswered && !refusalIsProof;
    this.onAnswer();
    return successes(intent)[0] ?? intent.answers[0];
  }

  async #send(request: Request): Promise<Answer | null> {
    const { injector } = this.#world;
    const sentAt = injector.clock.now;
    await injector.networkDelay();
    const served = await this.#hosting.serve(request);
    if (!served || served.response.status === 503) return null;
    if (injector.injects("answer to the client is lost")) return null;
    const [status, text] = [served.response.status, served.text];
    return { status, text, body: text && JSON.parse(text), sentAt, at: injector.clock.now };
  }
}
