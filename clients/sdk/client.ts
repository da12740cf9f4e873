import { Operations } from "./generated/operations.ts";
import { isOver, type Position, RETRY_FOR_EVER, type WatchOptions } from "./live/catch-up.ts";
import type { SubscribeOptions } from "./live/connection.ts";
import { Connection, type StreamNotice, type Subscription } from "./live/connection.ts";
import { followBatches } from "./live/follow-game.ts";
import type { FollowTournamentOptions } from "./live/follow-tournament.ts";
import type { MyGamesUpdate } from "./live/my-games.ts";
import { paginate } from "./paginate.ts";
import type { RequestOptions } from "./transport.ts";
import type {
  AnswerOf,
  Delivery,
  GameEvent,
  GameSummary,
  GameUpdate,
  QueryOf,
  Tournament,
  TournamentSummary,
} from "./types.ts";

// Loaded on first use, so that a page that follows one game needn't fetch it.

const myGamesFollower = () => import("./live/follow-my-games.ts");
const tournamentFollower = () => import("./live/follow-tournament.ts");

export interface FollowOptions extends WatchOptions {
  /** The last `seq` that you have. */
  readonly after?: number | undefined;
}

export interface FollowGameOptions extends FollowOptions {
  /** With `after`, the `revision` that you have. A higher one then counts as a change. */
  readonly revision?: number | undefined;
}

export interface FollowMyGamesOptions extends RequestOptions {
  /** The last `seq` that you have of some games, by their ids, to go on from there. */
  readonly after?: Readonly<Record<string, number>> | undefined;
}

/** The whole API: a method for each operation, and iterators over its lists and games. */
export class MatchemClient extends Operations {
  readonly #connection = new Connection(this, this.options);
  readonly #following = { ...RETRY_FOR_EVER, onReopened: this.#connection.onReopened };

  /** The same server and options, for the player whose token this is. */
  withToken(token: string | null): MatchemClient {
    return new MatchemClient({ ...this.options, token });
  }

  myGames(
    { filter, order }: Pick<QueryOf<"listMyGames">, "filter" | "order"> = {},
    options?: RequestOptions,
  ): AsyncGenerator<GameSummary, void> {
    return paginate((page) => this.listMyGames({ ...page, filter, order }, options));
  }

  openGames(options?: RequestOptions): AsyncGenerator<GameSummary, void> {
    return paginate((page) => this.listOpenGames(page, options));
  }

  myTournaments(options?: RequestOptions): AsyncGenerator<TournamentSummary, void> {
    return paginate((page) => this.listMyTournaments(page, options));
  }

  openTournaments(options?: RequestOptions): AsyncGenerator<TournamentSummary, void> {
    return paginate((page) => this.listOpenTournaments(page, options));
  }

  tokens(options?: RequestOptions): AsyncGenerator<AnswerOf<"listTokens">["items"][number], void> {
    return paginate((page) => this.listTokens(page, options));
  }

  webhooks(options?: RequestOptions): AsyncGenerator<AnswerOf<"getWebhook">, void> {
    return paginate((page) => this.listWebhooks(page, options));
  }

  deliveries(webhookId: string, options?: RequestOptions): AsyncGenerator<Delivery, void> {
    return paginate((page) => this.listDeliveries(webhookId, page, options));
  }

  /** Each event once and in order, as it happens, to the end of the game. */
  async *followEvents(id: string, options: FollowOptions = {}): AsyncGenerator<GameEvent, void> {
    const retrying = { ...this.#following, ...options };
    const start = { version: options.after ?? 0 };

    for await (const { events } of followBatches(this, this.#connection, id, start, retrying))
      yield* events;
  }

  /**
   * The game as it stands, then again whenever it changes, to its end. With `after`, it starts at
   * the first change since that version.
   */
  async *followGame(id: string, options: FollowGameOptions = {}): AsyncGenerator<GameUpdate, void> {
    const retrying = { ...this.#following, ...options };
    const { watchCode } = options;
    let start: Position = { version: options.after ?? 0, revision: options.revision };
    if (options.after === undefined) {
      const game = await this.getGame(id, { watchCode }, retrying);
      start = { version: game.version, revision: game.revision };
      yield { game, events: [] };
      if (isOver(game)) return;
    }

    for await (const { game, events } of followBatches(
      this,
      this.#connection,
      id,
      start,
      retrying,
    )) {
      yield {
        game:
          game ?? (await this.getGame(id, { version: events.at(-1)?.seq, watchCode }, retrying)),
        events,
      };
    }
  }

  /**
   * All the games that you sit in, organize or are invited to, without end: first each as it stands,
   * then every change, with each event once and in order. A game that comes later starts at its first
   * event. Table talk comes as the stream brings it: `listMessages` has what was said during a break.
   */
  async *followMyGames(options: FollowMyGamesOptions = {}): AsyncGenerator<MyGamesUpdate, void> {
    const { followMyGames } = await myGamesFollower();
    yield* followMyGames(this, this.#connection, options.after ?? {}, {
      ...this.#following,
      ...options,
    });
  }

  /** The tournament as it stands, then again whenever it changes, to its end. Changes that come together may come as one. */
  async *followTournament(
    id: string,
    options: FollowTournamentOptions = {},
  ): AsyncGenerator<Tournament, void> {
    const { followTournament } = await tournamentFollower();
    yield* followTournament(this, this.#connection, id, { ...this.#following, ...options });
  }

  /** The stream's frames as they come, perhaps doubled or with gaps, for a client that catches up by itself. */
  subscribe(listener: (notice: StreamNotice) => void, options?: SubscribeOptions): Subscription {
    return this.#connection.subscribe(listener, options);
  }

  /** Tests the socket or reopens it now, and has followers catch up. For when a device wakes or is back online. */
  checkStream(): void {
    this.#connection.check();
  }
}
