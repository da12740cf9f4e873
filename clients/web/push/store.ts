import type { PushAccount, Renewal } from "./protocol.ts";

interface Stored {
  readonly account: PushAccount | null;
  readonly renewal: Renewal;
}

const STORE = "push";

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** What the service worker remembers, in IndexedDB, where pages can read it too. */
export class PushStore {
  readonly #name: string;

  constructor(rootPath: string) {
    this.#name = `matchem${rootPath}`;
  }

  async keep<Key extends keyof Stored>(key: Key, value: Stored[Key]): Promise<void> {
    await this.#use((store) => store.put(value, key));
  }

  async recall<Key extends keyof Stored>(key: Key): Promise<Stored[Key] | null> {
    return (await this.#use<Stored[Key] | undefined>((store) => store.get(key))) ?? null;
  }

  async #use<Result>(use: (store: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
    const opening = indexedDB.open(this.#name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const database = await resultOf(opening);
    const request = use(database.transaction(STORE, "readwrite").objectStore(STORE));
    return resultOf(request).finally(() => database.close());
  }
}
