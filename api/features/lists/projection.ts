import { isDeepStrictEqual } from "node:util";
import type { GameState } from "../../../engine/index.ts";
import { isOpen, seatOf, seatReservedFor } from "../../../engine/index.ts";
import type { Services } from "../../platform/contract/services.ts";
import { settleAll } from "../../platform/settle-all.ts";
import type { Attributes, Item } from "../../platform/table/table.ts";
import { admitsAnyone, participantsOf } from "../games/access.ts";
import { withExtraTime } from "../games/deadlines.ts";
import type { Committed } from "../games/log/commit.ts";
import { isOver } from "../games/log/commit.ts";
import type { Details } from "../games/log/details.ts";
import { detailsOf, loadDetails, NO_DETAILS } from "../games/log/details.ts";
import type { Projection } from "../games/projections/projection.ts";
import type { Filter } from "./rows.ts";
import { LOBBY, playerList, rows, TURN } from "./rows.ts";
import { compact } from "./stored-summary.ts";
import type { Listed, Summary } from "./summary.ts";
import { summarize } from "./summary.ts";

/** Where a game is listed for one reader, and how. */
interface Listing {
  readonly keys: Attributes;
  readonly summary: Summary;
}

function filterFor(state: GameState, playerId: string): Filter | null {
  if (playerId === state.settings.organizer?.id)
    return state.status === "cancelled" ? "cancelled" : "organized";
  if (seatOf(state, playerId) !== null)
    return state.status === "waiting" || state.status === "playing" ? "active" : state.status;
  return !isOver(state) && seatReservedFor(state, playerId) !== null ? "invited" : null;
}

/** The reader is a player, `TURN`, or null for the lobby. */
function listingOf(game: Listed, reader: string | null): Listing | null {
  if (reader === TURN) return turnListingOf(game);
  const { id, state } = game;
  const filter = reader && filterFor(state, reader);
  // An order that moves don't change, so that paging meets each game once.
  const listSk = `${isOver(state) && filter !== "organized" ? state.updatedAt : state.createdAt}#${id}`;
  if (reader === null) {
    const open = state.status === "waiting" && admitsAnyone(game) && state.seats.some(isOpen);
    return open ? { keys: { listPk: LOBBY.pk, listSk }, summary: summarize(game, null) } : null;
  }
  if (!filter) return null;
  const summary = { ...summarize(game, reader), yourTurn: false, deadline: null };
  return { keys: { listPk: playerList(reader, filter).pk, listSk }, summary };
}

/** The game as the player to move sees it. A bot's turn is in no list. */
function turnListingOf(game: Listed): Listing | null {
  const { turn, seats } = game.state;
  if (!turn) return null;
  const mover = seats[turn.seat]?.player?.id ?? null;
  const keys: Attributes = mover ? { turnPk: mover, turnSk: `${turn.startedAt}#${game.id}` } : {};
  return { keys, summary: summarize(game, mover) };
}

function content(listing: Listing | null): string {
  return JSON.stringify(
    listing && [listing.keys, { ...listing.summary, rules: null, updatedAt: "" }],
  );
}

function readersOf(state: GameState | null): string[] {
  return state ? participantsOf(state) : [];
}

/** A row's version orders it by the game's version, and then by the revision of its details. */
const REVISIONS_A_VERSION = 1e9;

function rowOf(
  { id, state }: Listed,
  reader: string | null,
  listing: Listing | null,
  revision = 0,
): Item {
  const key = rows.key({ game: id, reader: reader ?? LOBBY.pk });
  const version = state.version * REVISIONS_A_VERSION + revision;
  // A row that leaves its lists stays as a tombstone, so that a late update can't recreate it.
  return { version, ...rows.item(key, listing && compact(listing.summary)), ...listing?.keys };
}

/** The rows that a commit changes. Index writes are most of the bill, so the others are left. */
function changedRows(commit: Committed): Item[] {
  const { before, after } = commit;
  const game = listedAfter(commit);
  const readers = new Set([null, TURN, ...readersOf(before), ...readersOf(after)]);
  return [...readers].flatMap((reader) => {
    const listing = listingOf(game, reader);
    const earlier = before && listingOf({ ...game, state: before }, reader);
    return content(listing) === content(earlier) ? [] : rowOf(game, reader, listing);
  });
}

/** The turn's row, where the game's details may have moved its deadline. */
function detailedRows(game: Listed, details: Details): Item[] {
  const state = withExtraTime(game.state, details);
  const mayHaveMoved = details.revision > 0 && (details.extraTime || game.options?.vacations);
  const mover = mayHaveMoved && state.turn && state.seats[state.turn.seat]?.player;
  return mover ? [rowOf(game, TURN, turnListingOf({ ...game, state }), details.revision)] : [];
}

function latestOf(all: readonly Item[]): Item[] {
  return [...new Map(all.map((row) => [row.sk, row])).values()];
}

function listedAfter({ gameId, rematchOf, options, after }: Committed): Listed {
  return { id: gameId, rematchOf, options, state: after };
}

/** Commits may be applied in any order, so a row never replaces a newer one. */
function writeRow({ table }: Services, row: Item): Promise<boolean> {
  const condition = { is: "below", attribute: "version", value: Number(row.version) } as const;
  return table.put(row, { condition, durable: false });
}

function writeRows(services: Services, all: readonly Item[]): Promise<void> {
  return settleAll(all.map((row) => writeRow(services, row)));
}

function isRevised({ version }: Item): boolean {
  return Number(version) > REVISIONS_A_VERSION && Number(version) % REVISIONS_A_VERSION > 0;
}

/** The log doesn't say when a game's details changed, so a row written then is compared without its version and time. */
function withoutMoment(row: Item): unknown {
  return { ...row, version: 0, data: { ...rows.read(row), updatedAt: "" } };
}

/** This tombstone only guards against a late update, so a game that is over needn't have it. */
function isEndedTurn(row: Item): boolean {
  const tombstone = { ...rows.item({ pk: row.pk, sk: TURN }, null), version: row.version };
  return isDeepStrictEqual(row, tombstone);
}

export const rowProjection: Projection = {
  async apply(services, commit) {
    const changed = changedRows(commit);
    // Without vacations a new turn has no extra time, so most commits are spared this read.
    const midTurn =
      changed.length > 0 &&
      commit.after.turn &&
      commit.after.turn.number === commit.before?.turn?.number;
    const mayBeExtended = midTurn || commit.options?.vacations;
    const details = mayBeExtended ? await loadDetails(services.table, commit.gameId) : NO_DETAILS;
    await writeRows(
      services,
      latestOf([...changed, ...detailedRows(listedAfter(commit), details)]),
    );
  },
  refresh: (services, game) => writeRows(services, detailedRows(game, detailsOf(game))),
  derived: {
    kind: rows,
    revision: "version",
    itemsOf: (_, log, details) =>
      latestOf([
        ...log.flatMap(changedRows),
        ...log.slice(-1).flatMap((last) => detailedRows(listedAfter(last), details)),
      ]).filter((row) => !isEndedTurn(row)),
    write: writeRow,
    accepts(stored, wanted) {
      if (stored.format !== rows.format) return false;
      if (!wanted) return isEndedTurn(stored);
      if (!isRevised(stored) && !isRevised(wanted)) return isDeepStrictEqual(stored, wanted);
      return isDeepStrictEqual(withoutMoment(stored), withoutMoment(wanted));
    },
  },
};
