import type { View } from "../../../engine/index.ts";
import type { Game, GameSummary } from "../../sdk/index.ts";

export type ListName = "active" | "invited" | "finished" | "cancelled" | "organized" | "lobby";

export type KnownGame = View & Omit<Game, keyof View>;

/** Where a game now belongs among the player's lists. Null for none of them. */
export interface Change {
  readonly id: string;
  readonly place: { readonly list: ListName; readonly summary: GameSummary } | null;
}

function listOf({ status, you, seats, organizer }: KnownGame, playerId: string): ListName | null {
  if (organizer?.id === playerId) return status === "cancelled" ? status : "organized";
  if (you) return status === "finished" || status === "cancelled" ? status : "active";
  return status !== "cancelled" && seats.some(({ invited }) => invited === playerId)
    ? "invited"
    : null;
}

export function changeOf(game: KnownGame, playerId: string): Change {
  const { id, turn, you } = game;
  const list = listOf(game, playerId);
  const yourTurn = turn !== null && turn.seat === you?.seat;
  const deadline = yourTurn ? turn.deadline : null;
  return {
    id,
    place: list && { list, summary: { ...game, seats: [...game.seats], yourTurn, deadline } },
  };
}

/** The server lists the newest first: by their end in the lists of games that are over, and else by their start. */
function rankOf(list: ListName, { createdAt, updatedAt }: GameSummary): string {
  return list === "finished" || list === "cancelled" ? updatedAt : createdAt;
}

/** A list's rows after a change. Where it has `more` pages, a game that belongs on one of them is left out. */
export function withChange(
  list: ListName,
  rows: readonly GameSummary[],
  more: boolean,
  { id, place }: Change,
): readonly GameSummary[] {
  const row = rows.find((listed) => listed.id === id);
  if (row && place && row.updatedAt > place.summary.updatedAt) return rows;
  const others = rows.filter((listed) => listed !== row);
  if (place?.list !== list) return row ? others : rows;
  const { summary } = place;
  if (row)
    return rows.map((listed) => (listed === row ? { ...summary, stranger: row.stranger } : listed));
  // A frame doesn't say whether an invitation is a stranger's, so it goes last until the next read.
  if (list === "invited") return more ? rows : [...rows, summary];
  const index = others.findIndex((listed) => rankOf(list, listed) <= rankOf(list, summary));
  if (index >= 0) return others.toSpliced(index, 0, summary);
  return more && !summary.yourTurn ? rows : [...others, summary];
}

/** The lobby after news of one of its games, which leaves it once no seat is open. */
export function lobbyWith(rows: readonly GameSummary[], game: KnownGame): GameSummary[] {
  const { id, status, seats, updatedAt } = game;
  const open =
    status === "waiting" && seats.some((seat) => !(seat.player ?? seat.bot ?? seat.invited));
  return rows.flatMap((row) => {
    if (row.id !== id || row.updatedAt > updatedAt) return row;
    return open ? { ...row, seats: [...seats], updatedAt } : [];
  });
}
