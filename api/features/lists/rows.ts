import pMap from "p-map";
import type { Player } from "../../../engine/index.ts";
import type { Services } from "../../platform/contract/services.ts";
import { ID_SYNTAX } from "../../platform/ids.ts";
import { itemKind, paramsOf } from "../../platform/items/item-kind.ts";
import type { Item, Query } from "../../platform/table/table.ts";
import { iso } from "../../platform/time.ts";
import { gameLog } from "../games/log/game-log.ts";
import { nameTime } from "../games/views/present.ts";
import type { Roster } from "../players/roster.ts";
import { loadRoster, playerAt } from "../players/roster.ts";
import type { StoredSummary } from "./stored-summary.ts";
import { expand, playersListed } from "./stored-summary.ts";
import { type Summary, summarize } from "./summary.ts";

export const FILTERS = ["turn", "active", "invited", "finished", "cancelled", "organized"] as const;
export type Filter = (typeof FILTERS)[number];

/**
 * Whose turn it is changes far more often than the rest, so one row of each game says that: the only
 * one in the `turn` index. A player's own row leaves it out, and gets it from there as it is read.
 */
export const TURN = "turn";

/** A game's summary for one reader. Null in a tombstone. */
export const rows = itemKind<StoredSummary | null>()({
  name: "row",
  pk: "row#{game}",
  sk: "{reader}",

  format: 2,
  patterns: { reader: `lobby|${TURN}|${ID_SYNTAX}` },
});

type List = Omit<Query, "limit">;

export const LOBBY: List = { index: "list", pk: "lobby", descending: true };

export function playerList(playerId: string, filter: Filter): List {
  if (filter === "turn") return { index: "turn", pk: playerId };
  return { index: "list", pk: `${playerId}#${filter}`, descending: true };
}

/** Rows are derived, so one of another format is worked out from its game until a migration replaces it. */
async function readRow(services: Services, row: Item): Promise<Summary | null> {
  if (row.format === rows.format) {
    const stored = rows.read(row);
    return stored && expand(stored);
  }
  const { game: id, reader } = paramsOf(rows, row);
  const game = await gameLog(services).load(id);
  return game && summarize(game, String(row.turnPk ?? reader));
}

/** The rows of the turns that these rows leave out, by game. */
async function turnsFor({ table }: Services, items: readonly Item[]): Promise<Map<string, Item>> {
  const keys = items
    .filter(({ listPk }) => String(listPk).endsWith("#active"))
    .map(({ pk }) => ({ pk, sk: TURN }));
  const turns = keys.length > 0 ? await table.getMany(keys) : [];
  return new Map(turns.map((turn) => [turn.pk, turn]));
}

function withTurn(summary: Summary, { sk: reader }: Item, row: Item | undefined): Summary {
  const turn = row && rows.read(row);
  if (!turn) return summary;
  const yourTurn = row.turnPk === reader;
  const updatedAt = iso(Math.max(Date.parse(turn.updatedAt), Date.parse(summary.updatedAt)));
  return { ...summary, yourTurn, deadline: yourTurn ? turn.deadline : null, updatedAt };
}

function withPlayerNames(summary: Summary, roster: Roster): Summary {
  const named = (player: Player | null): Player | null =>
    player && playerAt(roster, player.id, nameTime(summary));
  return {
    ...summary,
    organizer: named(summary.organizer),
    seats: summary.seats.map((seat) => ({ ...seat, player: named(seat.player) })),
  };
}

/** What these rows say, with their players' names looked up. */
export async function readRows(services: Services, items: readonly Item[]): Promise<Summary[]> {
  const turns = await turnsFor(services, items);
  const readWhole = async (row: Item): Promise<Summary | null> => {
    const summary = await readRow(services, row);
    return summary && withTurn(summary, row, turns.get(row.pk));
  };
  const read = await pMap(items, readWhole, { concurrency: 16 });
  const summaries = read.filter((summary) => summary !== null);
  const roster = await loadRoster(services.table, summaries.flatMap(playersListed));
  return summaries.map((summary) => withPlayerNames(summary, roster));
}

/** For rows of the `turn` index. Until a migration has run, it also holds older rows, which no turn's end removes. */
export async function readTurns(services: Services, items: readonly Item[]): Promise<Summary[]> {
  const waiting = (await readRows(services, items)).filter(({ yourTurn }) => yourTurn);
  return [...new Map(waiting.map((game) => [game.id, game])).values()];
}
