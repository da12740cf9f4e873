import * as m from "#messages/account";
import type { Game, GameSummary, RequestOptions } from "../../sdk/index.ts";
import { isCurrent } from "../../sdk/live/catch-up.ts";
import { address, gamePath } from "../browser/address.ts";
import { onChange } from "../browser/on-change.ts";
import { playerId, session } from "../session/session.ts";
import { showNotice } from "../widgets/notice.tsx";
import {
  type Change,
  changeOf,
  type KnownGame,
  type ListName,
  lobbyWith,
  withChange,
} from "./changes.ts";
import { LIST_LAG_MS } from "./pauses.ts";
import { queries, refresh } from "./queries.ts";
import type { Rows } from "./read-list.ts";
import { readList } from "./read-list.ts";
import { onFrame, streaming } from "./stream.ts";

interface Noted extends Change {
  readonly version: number;
  readonly revision: number;
  readonly at: number;
}

/**
 * How long a noted change overrides fetched rows, which may trail it, and frames that arrive late.
 */
const OUTRANKS_MS = { rows: 10_000, frames: 60_000 };

const noted = new Map<string, Noted>();

const OWN_LISTS = ["active", "invited", "finished", "cancelled", "organized"] as const;

export function listKey(name: ListName): readonly string[] {
  return ["games", name];
}

export function progressKey(id: string): readonly string[] {
  return ["progress", id];
}

export function isInLobby(id: string): boolean {
  return !!rowsOf("lobby")?.items.some((game) => game.id === id);
}

function rowsOf(name: ListName): Rows | undefined {
  return queries.getQueryData<Rows>(listKey(name));
}

/** Changes a list in place. Unlike `setQueryData`, this doesn't put off its next read. */
function changeRows(name: ListName, change: (rows: Rows) => Rows): void {
  const query = queries.getQueryCache().find<Rows>({ queryKey: listKey(name) });
  if (query?.state.data) query.setState({ data: change(query.state.data) });
}

function withChanges(name: ListName, rows: Rows, changes: readonly Change[]): Rows {
  const items = changes.reduce(
    (listed, change) => withChange(name, listed, rows.more, change),
    rows.items,
  );
  return { ...rows, items };
}

export async function loadList(name: ListName, options: RequestOptions): Promise<Rows> {
  const since = Date.now() - OUTRANKS_MS.rows;
  const read = await readList(name, rowsOf(name)?.pages ?? 1, options);
  if (name === "lobby") return read;
  const rows = withChanges(
    name,
    read,
    [...noted.values()].filter(({ at }) => at > since),
  );
  const isGone = ({ id }: GameSummary): boolean => rows.items.every((game) => game.id !== id);
  // A game has ended, and no frame said so.
  if (name === "active" && rowsOf(name)?.items.some(isGone))
    for (const ended of ["finished", "cancelled"] as const) void refresh(listKey(ended));
  return rows;
}

export async function showMoreOf(name: ListName): Promise<void> {
  await queries.cancelQueries({ queryKey: listKey(name) });
  changeRows(name, (rows) => ({ ...rows, pages: rows.pages + 1 }));
  await refresh(listKey(name));
}

const laterReads = new Map<ListName, ReturnType<typeof setTimeout>>();

/** Reads a list once it has had time to catch up with its games. */
function readSoon(name: ListName): void {
  clearTimeout(laterReads.get(name));
  laterReads.set(
    name,
    setTimeout(() => refresh(listKey(name)), LIST_LAG_MS),
  );
}

/** Tells the player of a lost seat, unless that game is open, since its own screen says so. */
function tellOfLostSeat(game: GameSummary | undefined): void {
  if (!game || address.value.path === gamePath(game.id)) return;
  showNotice(
    game.status === "playing"
      ? { text: m.seatTakenOver(), gamePath: gamePath(game.id) }
      : {
          text: m.seatLost(),
        },
  );
}

function note(change: Omit<Noted, "at">): void {
  const now = Date.now();
  for (const [id, { at }] of noted) if (at < now - OUTRANKS_MS.frames) noted.delete(id);
  noted.set(change.id, { ...change, at: now });
  if (!change.place) tellOfLostSeat(rowsOf("active")?.items.find(({ id }) => id === change.id));
  for (const name of OWN_LISTS) changeRows(name, (rows) => withChanges(name, rows, [change]));
  const row = rowsOf("invited")?.items.find(({ id }) => id === change.id);
  if (change.place?.list === "invited" && row?.stranger === undefined) readSoon("invited");
}

/** Updates the lists with a game from a frame or from its open table. */
export function noteGame(game: KnownGame): void {
  const { id, version, revision } = game;
  if (isInLobby(id))
    changeRows("lobby", (rows) => ({ ...rows, items: lobbyWith(rows.items, game) }));
  const known = noted.get(id);
  const news =
    !known || version > known.version || (version === known.version && revision > known.revision);
  if (news && session.value)
    note({ ...changeOf(game, session.value.player.id), version, revision });
}

function noteFrame(game: Game): void {
  noteGame(game);
  queries.setQueryData<Game>(progressKey(game.id), (read) =>
    read && isCurrent(game, read) ? game : undefined,
  );
}

/** The player has left this game, or has lost sight of it. */
export function noteGone(id: string): void {
  const known = noted.get(id);
  // A host who leaves keeps their seat in the cancelled game.
  if (known?.place?.list !== "cancelled")
    note({ version: 0, revision: 0, ...known, id, place: null });
}

/** Catches up on the lists whose games can change. Most players organize none. */
function onStreaming(): void {
  const open: ListName[] = ["active", "invited"];
  if (rowsOf("organized")?.items.length) open.push("organized");
  for (const name of open) {
    const { dataUpdatedAt = 0, fetchStatus } = queries.getQueryState(listKey(name)) ?? {};
    const fresh = fetchStatus === "fetching" || Date.now() - dataUpdatedAt < LIST_LAG_MS;
    if (streaming.value && !fresh) {
      void refresh(listKey(name));
      if (name === "active") void refresh(["progress"]);
    }
    readSoon(name);
  }
}

export function startLists(): void {
  onChange(playerId, () => noted.clear());
  onChange(streaming, onStreaming);
  onFrame((frame) => {
    if (frame.type === "game") noteFrame(frame.game);
    else if (frame.type === "gone") noteGone(frame.gameId);
    else if (frame.type === "problem" && frame.gameId) readSoon("active");
  });
}
