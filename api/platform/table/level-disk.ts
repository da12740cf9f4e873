import { ClassicLevel } from "classic-level";
import { TableUnavailable } from "./table.ts";

export type Change = { type: "put"; key: string; value: string } | { type: "del"; key: string };

export interface Range {
  readonly gte: string;
  readonly lt: string;
  readonly reverse?: boolean;
  readonly limit?: number;
}

interface Batch {
  readonly changes: Change[];
  sync: boolean;
  readonly written: Promise<void>;
}

const REOPEN_EVERY_MS = 1000;

/** LevelDB with one writer, which gathers the writes that wait into one batch and one sync. */
export class LevelDisk {
  readonly #db: ClassicLevel;
  #next: Batch | null = null;
  /** Settles after the newest batch, and never fails. */
  #writing: Promise<void> = Promise.resolve();
  #fault: { readonly error: unknown } | null = null;
  #reopening: Promise<void> | null = null;
  #reopenAt = 0;
  #closed = false;

  private constructor(db: ClassicLevel) {
    this.#db = db;
  }

  static async open(folder: string): Promise<LevelDisk> {
    const db = new ClassicLevel(folder);
    await db.open();
    return new LevelDisk(db);
  }

  /** False from a failed write until `recover` has succeeded. */
  get healthy(): boolean {
    return this.#fault === null;
  }

  /** After a failed write, LevelDB's own log may end in half a record. Only reopening repairs that. */
  async recover(): Promise<void> {
    if (this.#fault && !this.#closed && performance.now() >= this.#reopenAt) {
      this.#reopening ??= this.#reopen();
    }
    await this.#reopening;
    if (this.#fault) throw new TableUnavailable(this.#fault.error);
  }

  get(key: string): string | undefined {
    try {
      return this.#db.getSync(key);
    } catch (error) {
      throw new TableUnavailable(error);
    }
  }

  async values(range: Range): Promise<string[]> {
    try {
      return await this.#db.values(range).all();
    } catch (error) {
      throw new TableUnavailable(error);
    }
  }

  /** The values as they stand now, whatever is written meanwhile. */
  stream(range: Range): AsyncIterable<string> {
    return this.#db.values({ ...range, fillCache: false });
  }

  write(changes: readonly Change[], sync: boolean): Promise<void> {
    this.#next ??= this.#queueBatch();
    this.#next.changes.push(...changes);
    this.#next.sync ||= sync;
    return this.#next.written;
  }

  /** Rewrites the files that hold a range, without the values that have been replaced or deleted. */
  async compact({ gte, lt }: Range): Promise<void> {
    await this.#db.compactRange(gte, lt);
    // LevelDB rewrites a file of its deepest level only when a newer one overlaps it. Neither key has a value.
    await this.write(
      [
        { type: "del", key: gte },
        { type: "del", key: lt },
      ],
      false,
    );
    await this.#db.compactRange(gte, lt);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#writing;
    await this.#reopening;
    await this.#db.close();
  }

  /** A batch takes changes until the one before it is written, and at least for the rest of this tick. */
  #queueBatch(): Batch {
    const written = this.#writing.then(() => this.#commit(batch));
    const batch: Batch = { changes: [], sync: false, written };
    this.#writing = written.catch(() => {});
    return batch;
  }

  async #commit({ changes, sync }: Batch): Promise<void> {
    this.#next = null;
    try {
      if (this.#fault) throw this.#fault.error;
      // The library copies each change of an array, at several times the cost of a chained batch.
      const chained = this.#db.batch();
      for (const change of changes) {
        if (change.type === "put") chained.put(change.key, change.value);
        else chained.del(change.key);
      }
      await chained.write({ sync });
    } catch (error) {
      this.#fault = { error };
      throw new TableUnavailable(error);
    }
  }

  async #reopen(): Promise<void> {
    try {
      await this.#db.close();
      await this.#db.open();
      this.#fault = null;
    } catch (error) {
      this.#fault = { error: error instanceof Error ? (error.cause ?? error) : error };
    }
    this.#reopenAt = performance.now() + REOPEN_EVERY_MS;
    this.#reopening = null;
  }
}
