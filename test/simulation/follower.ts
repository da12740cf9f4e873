import { MatchemClient, type MyGamesUpdate } from "../../clients/sdk/index.ts";
import type { Client } from "./client.ts";
import { type Hosting, PUBLIC_URL } from "./hosting/hosting.ts";
import type { World } from "./world/world.ts";

export interface Received {
  readonly at: number;
  readonly text: string;
}

/** What one of the SDK's iterators has yielded so far, and how it ended. */
export interface Followed<Item> {
  readonly items: Item[];
  error: { code?: string; stack: string } | null;
}

/** A player's real SDK client, on the simulated network. It only follows: `Client` makes the moves. */
export class Follower {
  readonly player: Client;
  readonly frames: Received[] = [];
  readonly answers: Received[] = [];
  readonly allGames: Followed<MyGamesUpdate>;
  /** By the game's id. */
  readonly singleGames = new Map<string, Followed<object>>();
  readonly #sdk: MatchemClient;
  readonly #stop = new AbortController();

  constructor({ injector, network }: World, hosting: Hosting, player: Client) {
    this.player = player;
    const note = (list: Received[], text: string) => list.push({ at: injector.clock.now, text });
    this.#sdk = new MatchemClient({
      baseUrl: PUBLIC_URL,
      token: player.token,
      webSocket: (url) => network.dial(url, hosting.accept, (text) => note(this.frames, text)),
      fetch: async (url, { method, headers, body }) => {
        await injector.networkDelay();
        const served = await hosting.serve(new Request(url, { method, headers, body }));
        if (!served || injector.injects("answer to the client is lost"))
          throw new Error("No answer.");
        note(this.answers, served.text);
        return new Response(served.text || null, served.response);
      },
    });
    this.allGames = this.#gather(this.#sdk.followMyGames({ signal: this.#stop.signal }));
  }

  follow(gameId: string): void {
    this.singleGames.set(
      gameId,
      this.#gather(this.#sdk.followEvents(gameId, { signal: this.#stop.signal })),
    );
  }

  stop(): void {
    this.#stop.abort();
  }

  #gather<Item>(iterator: AsyncIterable<Item>): Followed<Item> {
    const followed: Followed<Item> = { items: [], error: null };
    (async () => {
      for await (const item of iterator) followed.items.push(item);
    })().catch((error) => {
      followed.error = error;
    });
    return followed;
  }
}
