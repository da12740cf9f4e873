// The build puts these in place of Node's. Those make a stream of every body, which costs more than the request.

/** A request, as far as the server reads one. */
export class PlainRequest {
  readonly url: string;
  readonly method: string;
  readonly headers: Headers;
  readonly #text: string;
  #signal: AbortSignal | undefined;

  constructor(url: string | URL, { method = "GET", headers, body, signal }: RequestInit = {}) {
    this.url = String(url);
    this.method = method;
    this.headers = new Headers(headers);
    this.#text = String(body ?? "");
    this.#signal = signal;
  }

  get signal(): AbortSignal {
    this.#signal ??= new AbortController().signal;
    return this.#signal;
  }

  text = async () => this.#text;
  arrayBuffer = async () => new TextEncoder().encode(this.#text).buffer;
}

/** An answer, as far as the server makes one and a client reads it. */
export class PlainResponse {
  readonly body: string | ReadableStream | null;
  readonly status: number;
  readonly ok: boolean;
  readonly headers: Headers;

  constructor(body = null, { status = 200, headers }: ResponseInit = {}) {
    this.body = body;
    this.status = status;
    this.ok = status < 300;
    this.headers = headers instanceof Headers ? headers : new Headers(headers);
  }

  async text(): Promise<string> {
    const body = this.body ?? "";
    return typeof body === "string" ? body : new globalThis.Response(body).text();
  }

  async json(): Promise<unknown> {
    return JSON.parse(await this.text());
  }
}
