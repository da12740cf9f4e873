import pMap from "p-map";
import type { Services } from "../../platform/contract/services.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import type { Item, Query } from "../../platform/table/table.ts";
import { loadRoster } from "../players/roster.ts";
import { titles } from "../stats/titles.ts";
import type { TournamentState } from "./decider/state.ts";
import { ENTRANTS, membersOf } from "./decider/state.ts";
import type { Tournament } from "./log/tournament-log.ts";

/** All that a list shows of a tournament. No result changes it, but the last. */
export interface Outline
  extends Pick<
    TournamentState,
    | "status"
    | "terms"
    | "organizer"
    | "entrants"
    | "withdrawn"
    | "removed"
    | "winner"
    | "cancelReason"
    | "createdAt"
    | "startedAt"
    | "endedAt"
  > {
  readonly id: string;
}

export const outlines = itemKind<Outline>()({
  name: "tournamentRow",
  pk: "tournament-row#{tournament}",
  sk: "outline",
});

/** Leads from a player to a tournament, for their list and for a change of theirs. Once they have left, it is a tombstone. */
export const memberships = itemKind<{ readonly open: boolean }>()({
  name: "membership",
  pk: "tournaments#{player}",
  sk: "{id}",
});

type List = Omit<Query, "limit">;

export const OPEN_TO_ALL: List = { index: "list", pk: "tournaments", descending: true };

/** Sorts after `done`, so a player's list begins with the tournaments that aren't over. */
export const OPEN = "open";

export function listOf(player: string): List {
  return { index: "list", pk: `${player}#tournaments`, descending: true };
}

export function outlineOf({ id, state }: Tournament): Outline {
  const { status, terms, organizer, entrants, withdrawn, removed, winner, cancelReason } = state;
  const { createdAt, startedAt, endedAt } = state;
  return {
    id,
    ...{ status, terms, organizer, entrants, withdrawn, removed, winner, cancelReason },
    ...{ createdAt, startedAt, endedAt },
  };
}

function outlineRow(tournament: Tournament): Item {
  const { id, state } = tournament;
  const { visibility, format } = state.terms;
  const hasRoom = state.status === "waiting" && state.entrants.length < ENTRANTS[format].max;
  return {
    ...outlines.item(outlines.key({ tournament: id }), outlineOf(tournament)),
    ...(hasRoom &&
      visibility === "public" && { listPk: OPEN_TO_ALL.pk, listSk: `${state.createdAt}#${id}` }),
  };
}

function rowsOfPlayer({ id, state }: Tournament, player: string): Item[] {
  const isMember = membersOf(state).includes(player);
  const open = isMember && state.endedAt === null;
  const listSk = open ? `${OPEN}#${state.createdAt}#${id}` : `done#${state.endedAt}#${id}`;
  const membership = {
    ...memberships.item(memberships.key({ player, id }), { open }),
    ...(isMember && { listPk: listOf(player).pk, listSk }),
  };
  return state.winner === player
    ? [membership, titles.item(titles.key({ player, id }), null)]
    : [membership];
}

/** The tournament's own row, and those of these players. A deleted player gets none. */
export async function rowsOf(
  { table }: Services,
  tournament: Tournament,
  players: readonly string[],
): Promise<Item[]> {
  const roster = await loadRoster(table, players);
  const present = [...new Set(players)].filter((id) => roster.get(id));
  return [outlineRow(tournament), ...present.flatMap((id) => rowsOfPlayer(tournament, id))];
}

/** Commits may be followed up in any order, so a row never replaces a newer one. */
export async function writeRows(
  { table }: Services,
  { state: { version } }: Tournament,
  rows: readonly Item[],
): Promise<void> {
  const condition = { is: "below", attribute: "version", value: version + 1 } as const;
  await pMap(rows, (row) => table.put({ ...row, version }, { condition, durable: false }), {
    concurrency: 16,
  });
}
