import assert from "node:assert/strict";
import { FEATURES } from "../../../api/app.ts";
import { itemKindsOf } from "../../../api/feature.ts";
import { accountKey, accounts, isTombstone } from "../../../api/features/players/account.ts";
import { type GameState, seatOf, seatReservedFor } from "../../../engine/index.ts";
import type { Client } from "../client.ts";
import type { Club } from "../club.ts";
import type { LoggedGame } from "./logs.ts";

const OWN_KINDS = itemKindsOf(FEATURES).filter(
  (kind) => kind.owner === "player" && kind !== accounts,
);

function waitsFor(state: GameState, playerId: string): boolean {
  const seat = seatOf(state, playerId);
  if (state.status === "playing") return seat !== null && !state.seats[seat].resigned;
  const expected = seat !== null || seatReservedFor(state, playerId) !== null;
  return state.status === "waiting" && (expected || state.settings.organizer?.id === playerId);
}

function checkDeleted({ world }: Club, { id, intents, deletedAt }: Client): void {
  for (const { sentAt, status } of intents.flatMap(({ answers }) => answers))
    assert(sentAt <= deletedAt || status === 401, `A deleted player's request got ${status}.`);
  for (const item of world.database.store.all()) {
    const theirs = item.pk.includes(id) && OWN_KINDS.some(({ match }) => match(item));
    assert(!theirs, `A deleted player's item is left: ${item.pk} ${item.sk}`);
  }
  assert(
    isTombstone(world.database.store.get(accountKey(id))),
    "A deleted player has no tombstone.",
  );
  world.injector.count("deleted accounts");
}

/** No game waits for a player who is banned or deleted, and a deleted one has nothing left. */
export function checkDepartures(club: Club, games: readonly LoggedGame[]): void {
  for (const player of club.everyone) {
    if (!player.deletedAt && player.ban?.until !== Number.POSITIVE_INFINITY) continue;
    const left = games.find(({ state }) => waitsFor(state, player.id));
    assert(!left, `${left?.id} still waits for a player who is gone.`);
    if (player.deletedAt) checkDeleted(club, player);
  }
}
