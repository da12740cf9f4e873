import * as z from "zod";
import type { GameEvent, GameState } from "../../../../engine/index.ts";
import { replay } from "../../../../engine/index.ts";
import type { ItemKind } from "../../../platform/contract/item-kind.ts";
import { lazySchema } from "../../../platform/http/schema.ts";
import { itemKind, paramsOf } from "../../../platform/items/item-kind.ts";
import type { Item, Key } from "../../../platform/table/table.ts";
import { UnreadableItem } from "../../../platform/table/table.ts";
import { mapPlayersInEvent, nameless } from "./map-players.ts";
import { type Receipts, type RequestKey, withReceipt } from "./receipts.ts";

export interface Secrets {
  /** Revealed when the game is finished. */
  readonly seed: string;
  /** Never revealed. The invite code and the rematch's id come from it. */
  readonly secret: string;
}

/** The tournament that made a game. Only its id and name are shown. */
export interface TournamentLink {
  readonly id: string;
  readonly name: string;
  readonly pairing: number;
  /** Who may watch the game, though it is private. */
  readonly watchers?: readonly string[];
  /** The same in all the games that the tournament's start began. */
  readonly begunWithOthersAt?: string;
}

export function shownLink({ tournament }: GameOptions = {}): { id: string; name: string } | null {
  return tournament ? { id: tournament.id, name: tournament.name } : null;
}

/** The creator's choices that the engine doesn't need. Each is stored only where it was given. */
export interface GameOptions {
  readonly name?: string | undefined;
  readonly metadata?: Readonly<Record<string, string>> | undefined;
  readonly talk?: boolean | undefined;
  readonly vacations?: boolean | undefined;
  readonly rated?: boolean | undefined;
  readonly waitSeconds?: number | undefined;
  /** It was opened for whoever asks to play someone. A rematch inherits this, and is no such table. */
  readonly quick?: true | undefined;
  readonly tournament?: TournamentLink | undefined;
}

/** All the events of one request, stored as one item. */
export interface Commit {
  readonly events: readonly GameEvent[];
  readonly key?: RequestKey | undefined;
  /** These three are in a game's first commit only. */
  readonly secrets?: Secrets | undefined;
  readonly rematchOf?: string | undefined;
  readonly options?: GameOptions | undefined;
}

/** The result of replaying the log. */
export interface Snapshot {
  readonly state: GameState;
  readonly secrets: Secrets;
  readonly receipts: Receipts;
  /** The id of the game before. */
  readonly rematchOf?: string | undefined;
  readonly options?: GameOptions | undefined;
}

export interface Game extends Snapshot {
  readonly id: string;
  /** The same as `state`, except in a copy that shows a past version. It decides which names are shown. */
  readonly newest: GameState;
  /** The newest few events, so that the feed can usually answer without another read. */
  readonly recent: readonly GameEvent[];
  readonly commitsSinceSnapshot: number;
  /** The items beside the log, in the game's partition. */
  readonly sideItems: readonly Item[];
}

/** What it takes to show a game at some version. */
export type GameAt = Pick<
  Game,
  "id" | "secrets" | "state" | "rematchOf" | "options" | "sideItems" | "newest"
>;

/** A stored commit, as projections get it. */
export interface Committed {
  /** Whether the game had ever had a watch link by then. Only then can a private game have watchers. */
  readonly watchable?: boolean;

  readonly gameId: string;
  readonly before: GameState | null;
  readonly events: readonly GameEvent[];
  readonly after: GameState;
  readonly rematchOf?: string | undefined;
  readonly options?: GameOptions | undefined;
}

const RECENT_EVENTS = 24;

export const commits = itemKind<Commit>()({
  name: "commit",
  pk: "game#{game}",
  sk: "{seq}",
  patterns: { seq: "\\d+" },
  format: 2,
  // Format 1 holds the players' names.
  upgrade: (commit: Commit) => ({
    ...commit,
    events: commit.events.map((event) => mapPlayersInEvent(event, nameless)),
  }),
  backup: {
    schema: lazySchema(() =>
      z.object({ events: z.array(z.object({ seq: z.int(), type: z.string() })).min(1) }),
    ),
    paramsIn: ({ events }) => ({ seq: sortable(events[0]?.seq ?? 0) }),
  },
});

function sortable(seq: number): string {
  return String(seq).padStart(8, "0");
}

/** A commit's key is the number of its first event. So two writers from one version want the same key, and only one gets it. */
export function commitKey(gameId: string, firstSeq: number): Key {
  return commits.key({ game: gameId, seq: sortable(firstSeq) });
}

export function isOver({ status }: Pick<GameState, "status">): boolean {
  return status === "finished" || status === "cancelled";
}

export function isCommit(key: Key): boolean {
  return commits.match(key) !== null;
}

export function gameIdOf(commit: Key): string {
  return paramsOf(commits, commit).game;
}

/** One of the items that are loaded with the log. Their keys start with a letter, so they sort after every commit, and the query for the newest commits finds them too. */
export function sideItem({ sideItems }: Pick<Game, "sideItems">, kind: ItemKind): Item | null {
  return sideItems.find((item) => kind.match(item)) ?? null;
}

/** The game after a commit. A caller that already has the new `state` passes it, which saves replaying the events. */
export function advance(
  id: string,
  game: Game | null,
  {
    events,
    key,
    secrets = game?.secrets,
    rematchOf = game?.rematchOf,
    options = game?.options,
  }: Commit,
  state: GameState = replay(events, game?.state),
): Game {
  const first = (game?.state.version ?? 0) + 1;
  if (!secrets || events[0]?.seq !== first) {
    throw new UnreadableItem(commitKey(id, first), "is missing from the log");
  }
  const receipts = game?.receipts ?? {};
  return {
    id,
    state,
    newest: state,
    secrets,
    rematchOf,
    options,
    receipts: key ? withReceipt(receipts, key, { first, last: state.version }, state) : receipts,
    recent: [...(game?.recent ?? []), ...events].slice(-RECENT_EVENTS),
    commitsSinceSnapshot: (game?.commitsSinceSnapshot ?? 0) + 1,
    sideItems: game?.sideItems ?? [],
  };
}
