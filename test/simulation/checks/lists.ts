import assert from "node:assert/strict";
import { withExtraTime } from "../../../api/features/games/deadlines.ts";
import { gameDetails, NO_DETAILS } from "../../../api/features/games/log/details.ts";
import { FILTERS, LOBBY, playerList, readRows } from "../../../api/features/lists/rows.ts";
import { summarize } from "../../../api/features/lists/summary.ts";
import { canonical } from "../../../api/operator/backup/format.ts";
import type { Services } from "../../../api/platform/contract/services.ts";
import { type GameState, isOpen, seatOf, seatReservedFor } from "../../../engine/index.ts";
import type { Club } from "../club.ts";
import type { Store } from "../world/store.ts";
import type { LoggedGame } from "./logs.ts";

type Belongs = (state: GameState, playerId: string | null, rematchOf?: string) => boolean;

const seated: Belongs = (state, playerId) => seatOf(state, playerId) !== null;

const organizes: Belongs = (state, playerId) => state.settings.organizer?.id === playerId;

/** The rules for list membership, written independently of the server's code. */
const BELONGS: Record<string, Belongs> = {
  turn: (state, playerId) => state.turn !== null && state.turn.seat === seatOf(state, playerId),
  active: (state, playerId) => /waiting|playing/.test(state.status) && seated(state, playerId),
  invited: (state, playerId) =>
    /waiting|playing/.test(state.status) && seatReservedFor(state, playerId) !== null,
  finished: (state, playerId) => state.status === "finished" && seated(state, playerId),
  cancelled: (state, playerId) =>
    state.status === "cancelled" && (seated(state, playerId) || organizes(state, playerId)),
  organized: (state, playerId) => state.status !== "cancelled" && organizes(state, playerId),
  lobby: ({ status, settings, seats }, _, rematchOf) =>
    status === "waiting" && !rematchOf && settings.visibility === "public" && seats.some(isOpen),
};

/** Names are looked up as a list is read, and have a check of their own. */
function withIdsOnly({ organizer, seats, ...summary }) {
  return {
    ...summary,
    organizer: organizer?.id,
    seats: seats.map((seat) => ({ ...seat, player: seat.player?.id })),
  };
}

/** A row isn't rewritten for a change that it doesn't show, so its `updatedAt` may be older. */
function content(summaries: readonly object[]): string {
  return summaries
    .map((summary) => canonical({ ...withIdsOnly(summary), updatedAt: "" }))
    .sort()
    .join("\n");
}

/** With what lies beside the log, such as a later deadline . */
function asShown(store: Store, { id, state, commits: [{ options, rematchOf }] }: LoggedGame) {
  const item = store.get(gameDetails.key({ game: id }));
  const details = item ? gameDetails.read(item) : NO_DETAILS;
  return {
    id,
    options,
    rematchOf,
    state: withExtraTime(state, details),
  };
}

export async function checkLists(club: Club, services: Services, games: readonly LoggedGame[]) {
  const { store } = club.world.database;
  const playerIds = club.everyone.filter(({ deletedAt }) => !deletedAt).map(({ id }) => id);
  const shown = games.map((game) => asShown(store, game));
  const lists = playerIds.flatMap((id) => FILTERS.map((name) => [name, id, playerList(id, name)]));
  for (const [name, reader, list] of [...lists, ["lobby", null, LOBBY]]) {
    const rows = await readRows(services, store.query({ ...list, limit: 100 }));
    const listed = content(rows);
    const logged = content(
      shown
        .filter((game) => BELONGS[name](game.state, reader, game.rematchOf))
        .map((game) => summarize(game, reader)),
    );
    assert(
      listed === logged,
      `The ${name} list disagrees with the logs.\nIt has: ${listed}\nThey have: ${logged}`,
    );
  }
}
