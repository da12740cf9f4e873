import type { Host } from "../contract/services.ts";

interface File {
  length: number;
  last: Promise<void>;
}

/** Lets each caller's requests go on one at a time, with a turn of the event loop before each. */
export class SingleFile {
  readonly #pause: Host["pause"];
  readonly #beforeFirst: () => Promise<void>;
  readonly #files = new Map<string, File>();

  /** A caller's file begins to move once `beforeFirst` has resolved. */
  constructor(pause: Host["pause"], beforeFirst = async (): Promise<void> => {}) {
    this.#pause = pause;
    this.#beforeFirst = beforeFirst;
  }

  lengthOf(caller: string): number {
    return this.#files.get(caller)?.length ?? 0;
  }

  async wait(caller: string): Promise<void> {
    const file = this.#files.get(caller) ?? { length: 0, last: this.#beforeFirst() };
    this.#files.set(caller, file);
    file.length++;
    file.last = file.last.then(this.#pause);
    try {
      await file.last;
    } finally {
      if (--file.length === 0) this.#files.delete(caller);
    }
  }
}
