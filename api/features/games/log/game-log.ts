import QuickLRU from "quick-lru";
import type { GameEvent, GameState } from "../../../../engine/index.ts";
import { replay } from "../../../../engine/index.ts";
import type { Services } from "../../../platform/contract/services.ts";
import { perProcess } from "../../../platform/contract/services.ts";
import { ID_PATTERN } from "../../../platform/ids.ts";
import { putOnce } from "../../../platform/table/conditional-writes.ts";
import { queryAll } from "../../../platform/table/pages.ts";
import type { Attributes, Item, Table } from "../../../platform/table/table.ts";
import { ABSENT, UnreadableItem } from "../../../platform/table/table.ts";
import type { Commit, Committed, Game } from "./commit.ts";
import { advance, commitKey, commits, isCommit } from "./commit.ts";
import { commitItem, SNAPSHOT_EVERY, snapshotIn } from "./snapshot.ts";

/** The cache holds between this many games and twice as many. */
const GAMES_CACHED = 1000;

/** Enough for a game's side items (details, receipts and rematches), and the commits back to the last snapshot. */
const FIRST_PAGE = SNAPSHOT_EVERY + 3;

export const EVENTS_A_PAGE = 1000;

/** Reads and appends to games' logs. The cache shortens a read, and never replaces it. */
export class GameLog {
  readonly #table: Table;
  readonly #cache: QuickLRU<string, Game>;

  constructor(table: Table, cache: QuickLRU<string, Game>) {
    this.#table = table;
    this.#cache = cache;
  }

  /** The game as it stands, in one query however long it is. */
  async load(id: string): Promise<Game | null> {
    if (!ID_PATTERN.test(id)) return null;
    const game = await this.#read(id, this.#cache.get(id) ?? null, Number.POSITIVE_INFINITY);
    return game && this.#remember(game);
  }

  /** The state after event `version`, which must exist.  */
  async stateAt(id: string, version: number): Promise<GameState> {
    const cached = this.#cache.get(id);
    if (cached?.state.version === version) return cached.state;
    const base = cached && cached.state.version < version ? cached : null;
    const game = await this.#read(id, base, version);
    if (game?.state.version === version) return this.#remember(game).state;
    // The version lies inside a commit.
    const item = await this.#table.get(commitKey(id, (game?.state.version ?? 0) + 1));
    if (!item) throw new UnreadableItem(commitKey(id, version), "is missing from the log");
    return replay(
      commits.read(item).events.filter(({ seq }) => seq <= version),
      game?.state,
    );
  }

  /** Up to `limit` events after `after`, and none newer than `game`. */
  async events(game: Game, after: number, limit: number): Promise<GameEvent[]> {
    const last = Math.min(game.state.version, after + limit);
    const wanted = ({ seq }: GameEvent): boolean => seq > after && seq <= last;
    if (last <= after) return [];
    if (game.recent.some(({ seq }) => seq === after + 1)) return game.recent.filter(wanted);
    const { pk, sk: next } = commitKey(game.id, after + 1);
    const [rest, [straddling]] = await Promise.all([
      this.#table.query({ pk, from: next, to: commitKey(game.id, last).sk, limit: last - after }),
      after > 0
        ? this.#table.query({ pk, to: commitKey(game.id, after).sk, descending: true, limit: 1 })
        : [],
    ]);
    return (straddling ? [straddling, ...rest] : rest)
      .filter(isCommit)
      .flatMap((item) => commits.read(item).events)
      .filter(wanted);
  }

  /** The log after event `from`, a page at a time. */
  async *pages(game: Game, from = 0): AsyncGenerator<GameEvent[], void> {
    for (let after = from; after < game.state.version; after += EVENTS_A_PAGE) {
      yield await this.events(game, after, EVENTS_A_PAGE);
    }
  }

  /** Stores the commit that leads to `after`. Null where another commit got there first. */
  async append(after: Game, commit: Commit, attributes: Attributes): Promise<Game | null> {
    const { item, game } = commitItem(after, commit, attributes);
    return (await putOnce(this.#table, item, ABSENT)) ? this.#remember(game) : null;
  }

  /** A stored commit with its states. The game is cached, so that the next commit needs no read. */
  async follow(gameId: string, commit: Commit): Promise<Committed> {
    const version = (commit.events[0]?.seq ?? 1) - 1;
    await this.#warmUp(gameId, version);
    const before = version === 0 ? null : await this.stateAt(gameId, version);
    const cached = this.#cache.get(gameId) ?? null;
    const after = replay(commit.events, before);
    if ((cached?.state.version ?? 0) === version)
      this.#remember(advance(gameId, cached, commit, after));
    const { rematchOf, options } = (version === 0 ? commit : cached) ?? {};
    return { gameId, before, events: commit.events, after, rematchOf, options };
  }

  /** Caches a past version by a read that may trail, at half the price. Where it did, `stateAt` reads again. */
  async #warmUp(id: string, version: number): Promise<void> {
    const cached = this.#cache.get(id) ?? null;
    if ((cached?.state.version ?? 0) >= version) return;
    try {
      const game = await this.#read(id, cached, version, { mayTrail: true });
      if (game) this.#remember(game);
    } catch (error) {
      if (!(error instanceof UnreadableItem)) throw error;
    }
  }

  #remember(game: Game): Game {
    const known = this.#cache.peek(game.id);
    if (!known || known.state.version < game.state.version) this.#cache.set(game.id, game);
    return game;
  }

  /** Reads back from `upTo` to a snapshot or to `base`, and replays the commits that end by `upTo`. */
  async #read(
    id: string,
    base: Game | null,
    upTo: number,
    { mayTrail = false } = {},
  ): Promise<Game | null> {
    const { pk, sk: from } = commitKey(id, (base?.state.version ?? 0) + 1);
    const to = Number.isFinite(upTo) ? commitKey(id, upTo).sk : undefined;
    let start: Game | null = null;
    const sideItems: Item[] = [];
    const newestFirst: Commit[] = [];
    for await (const item of queryAll(
      this.#table,
      { pk, from, to, descending: true, mayTrail },
      FIRST_PAGE,
    )) {
      if (!isCommit(item)) {
        sideItems.push(item);
        continue;
      }
      const commit = commits.read(item);
      if (Number(item.sk) + commit.events.length - 1 > upTo) continue;
      start = snapshotIn(item);
      if (start) break;
      newestFirst.push(commit);
    }
    const game = newestFirst.reduceRight(
      (sofar, commit) => advance(id, sofar, commit),
      start ?? base,
    );
    return game && { ...game, sideItems };
  }
}

const cachedGames = perProcess(() => new QuickLRU<string, Game>({ maxSize: GAMES_CACHED }));

/** The cache is the process's, and the table the request's, which is charged for what it reads. */
export function gameLog(services: Services): GameLog {
  return new GameLog(services.table, cachedGames(services));
}
