import { MINUTE } from "../time.ts";

/** A caller who takes nothing for this long is cut off, which frees their page and their place. */
const LONGEST_STALL = MINUTE;

/** A list in an answer that is too long to hold. Each page is read when the caller has taken the last. */
export class StreamedList<Entry> {
  readonly pages: AsyncIterable<readonly Entry[]>;

  constructor(pages: AsyncIterable<readonly Entry[]>) {
    this.pages = pages;
  }
}

/** A body in which any top-level list may be streamed. */
export type Streamable<Body> = {
  readonly [Field in keyof Body]: Body[Field] extends readonly (infer Entry)[]
    ? Body[Field] | StreamedList<Entry>
    : Body[Field];
};

async function* piecesOf(body: object): AsyncGenerator<string, void> {
  let opening = "{";
  for (const [name, value] of Object.entries(body)) {
    if (value === undefined) continue;
    yield `${opening}${JSON.stringify(name)}:${value instanceof StreamedList ? "[" : JSON.stringify(value)}`;
    opening = ",";
    if (!(value instanceof StreamedList)) continue;
    let comma = "";
    for await (const page of value.pages) {
      if (page.length === 0) continue;
      yield comma + JSON.stringify(page).slice(1, -1);
      comma = ",";
    }
    yield "]";
  }
  yield "}";
}

/** A body's JSON: a string, or its pieces where it holds a streamed list. */
export function serialize(body: unknown): string | AsyncIterator<string, void> {
  const streams =
    body instanceof Object && Object.values(body).some((value) => value instanceof StreamedList);
  return streams ? piecesOf(body) : JSON.stringify(body);
}

/** Calls `onEnd` once, when the last piece is taken, or the stream fails, stalls or is cancelled. */
export function streamOf(
  pieces: AsyncIterator<string, void>,
  onEnd: () => void,
): ReadableStream<Uint8Array> {
  let stall: NodeJS.Timeout | undefined;
  let ended = false;
  function end(): void {
    clearTimeout(stall);
    if (!ended) onEnd();
    ended = true;
    pieces.return?.();
  }
  function awaitCaller(stream: ReadableStreamDefaultController<Uint8Array>): void {
    stall = setTimeout(() => {
      stream.error(new Error("The caller stopped reading."));
      end();
    }, LONGEST_STALL).unref();
  }
  async function pull(stream: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    clearTimeout(stall);
    const { done, value } = await pieces.next().catch((error: unknown) => {
      end();
      throw error;
    });
    if (ended) return;
    if (done) {
      end();
      return stream.close();
    }
    awaitCaller(stream);
    stream.enqueue(Buffer.from(value));
  }
  return new ReadableStream({ start: awaitCaller, pull, cancel: end }, { highWaterMark: 0 });
}
