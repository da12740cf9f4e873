import { MatchemError } from "../error.ts";
import type { Operations } from "../generated/operations.ts";
import type { RequestOptions } from "../transport.ts";
import type { Game, GameSummary, GameUpdate, Message } from "../types.ts";
import type { Position } from "./catch-up.ts";
import { fillGap, isCurrent, isNews, isOver } from "./catch-up.ts";
import { readLists } from "./lists.ts";

/** A change to one of your games, that it is no longer one of them, or table talk. */
export type MyGamesUpdate =
  | ({ readonly type: "game" } & GameUpdate)
  | { readonly type: "gone"; readonly gameId: string }
  | { readonly type: "message"; readonly gameId: string; readonly message: Message };

/** What a follower has been given of a game. */
interface Known extends Position {
  /** Empty until the follower has been given the game itself. */
  readonly updatedAt: string;
  readonly turnKey?: string;
  readonly standing: "open" | "over" | "gone";
}

/** How far a list may be out of order. Games that ended earlier are forgotten. */
const LIST_LAG_MS = 600_000;

function turnKeyOf({ status, turn, you }: Game): string {
  const yours = turn !== null && turn.seat === you?.seat;
  return [status, yours, yours ? turn.deadline : null].join();
}

function differs({ status, yourTurn, deadline, updatedAt }: GameSummary, known: Known): boolean {
  return updatedAt > known.updatedAt || [status, yourTurn, deadline].join() !== known.turnKey;
}

/** Turns frames and lists, however lost, doubled or late, into each of a player's events once and in order. */
export class MyGames {
  readonly #api: Operations;
  readonly #playerId: string;
  readonly #options: RequestOptions;
  readonly #known = new Map<string, Known>();
  /** Games that ended by this time are not reported. Null until the lists are first read. */
  #horizon: number | null = null;
  #organizes = false;

  constructor(
    api: Operations,
    playerId: string,
    after: Readonly<Record<string, number>>,
    options: RequestOptions,
  ) {
    this.#api = api;
    this.#playerId = playerId;
    this.#options = options;
    for (const [id, version] of Object.entries(after))
      this.#known.set(id, { version, updatedAt: "", standing: "open" });
  }

  /** Looks at the games that the lists show to have changed, or if `thorough`, at every open one. */
  async *recheck(thorough: boolean): AsyncGenerator<MyGamesUpdate, void> {
    const first = this.#horizon === null;
    // Few players organize, so that list is read less often until it shows something.
    const organized = first || thorough || this.#organizes;
    const { listed, newestEnd, organizes } = await readLists(
      this.#api,
      this.#horizon,
      organized,
      this.#options,
    );
    this.#organizes = organizes;
    for (const id of new Set([...listed.keys(), ...this.#known.keys()])) {
      const [summary, known] = [listed.get(id), this.#known.get(id)];
      const changed = summary && (!known || (known.standing !== "over" && differs(summary, known)));
      if (changed || (known?.standing === "open" && (thorough || !summary)))
        yield* this.look(id, null, first);
    }
    const horizon = Math.max(this.#horizon ?? 0, first ? newestEnd : newestEnd - LIST_LAG_MS);
    this.#horizon = horizon;
    for (const [id, { standing, updatedAt }] of this.#known) {
      if (standing !== "open" && Date.parse(updatedAt) < horizon) this.#known.delete(id);
    }
  }

  /** Takes a game's frame, or with null, fetches the game. */
  async *look(
    id: string,
    frame: GameUpdate | null,
    fromNow = false,
  ): AsyncGenerator<MyGamesUpdate, void> {
    const known = this.#known.get(id);
    if (frame && known && !isNews(frame.game, known)) return;
    // A game that ended long ago may be revised, and must not seem to end again.
    if (frame?.events.length === 0 && isOver(frame.game) && known?.standing !== "open") return;
    // The socket also carries what other followers watch.
    if (frame && known?.standing !== "open" && !this.#isMine(frame.game)) return;
    const update = await this.#catchUp(id, frame, known, fromNow).catch((error: unknown) => {
      if (error instanceof MatchemError && error.code === "not_found") return null;
      throw error;
    });
    const mine = update !== null && this.#isMine(update.game);
    if (!mine && known?.standing !== "open") return;
    if (update) {
      const { game } = update;
      const standing = mine ? (isOver(game) ? "over" : "open") : "gone";
      const { version, revision, updatedAt } = game;
      this.#known.set(id, { version, revision, updatedAt, turnKey: turnKeyOf(game), standing });
      if (!known?.updatedAt || isNews(game, known)) yield { type: "game", ...update };
    } else if (known) this.#known.set(id, { ...known, standing: "gone" });
    if (!mine) yield { type: "gone", gameId: id };
  }

  async #catchUp(
    id: string,
    frame: GameUpdate | null,
    known: Known | undefined,
    fromNow: boolean,
  ): Promise<GameUpdate> {
    const latest =
      frame && known?.standing === "open" && isCurrent(frame.game, known)
        ? frame
        : { game: await this.#api.getGame(id, {}, this.#options), events: [] };
    const { game } = latest;
    const history = fromNow || (isOver(game) && Date.parse(game.updatedAt) <= (this.#horizon ?? 0));
    return fillGap(
      this.#api,
      latest,
      known?.version ?? (history ? game.version : 0),
      this.#options,
    );
  }

  #isMine({ you, seats, organizer }: Game): boolean {
    const id = this.#playerId;
    return you !== null || organizer?.id === id || seats.some(({ invited }) => invited === id);
  }
}
