import { isOpen, seatOf, seatReservedFor } from "../../../engine/index.ts";
import type { Services } from "../../platform/contract/services.ts";
import { blockedBy } from "../blocks/blocks.ts";
import { participantsOf, wasRemoved } from "../games/access.ts";
import type { Game } from "../games/log/commit.ts";
import { detailsOf } from "../games/log/details.ts";
import { expiryOf } from "../games/seating/waiting-limit.ts";
import { loadActiveAccount } from "../players/account.ts";

/** The job that cancels a table may be late. */
export function isWaiting(game: Game, now: number): boolean {
  return game.state.status === "waiting" && now < expiryOf(game, detailsOf(game));
}

export function isSeatedAt({ state }: Game, playerId: string): boolean {
  return seatOf(state, playerId) !== null;
}

function hasSeatFor({ state }: Game, playerId: string): boolean {
  // Its host has seated a bot, and the player asked for people.
  if (state.seats.some(({ bot }) => bot)) return false;
  if (seatReservedFor(state, playerId) !== null) return true;
  return state.seats.some(isOpen) && !wasRemoved(state, playerId);
}

/** Whether the player may be seated at this table without having chosen it. */
export async function welcomes(services: Services, game: Game, playerId: string): Promise<boolean> {
  if (!isWaiting(game, services.now()) || !hasSeatFor(game, playerId)) return false;
  const others = participantsOf(game.state).filter((id) => id !== playerId);
  // A deletion or a ban reaches a player's tables a moment later.
  async function wouldPlay(id: string): Promise<boolean> {
    const [account, blocked] = await Promise.all([
      loadActiveAccount(services.table, id),
      blockedBy(services, id),
    ]);
    return account !== null && !blocked.has(playerId);
  }
  const [unwanted, willing] = await Promise.all([
    blockedBy(services, playerId),
    Promise.all(others.map(wouldPlay)),
  ]);
  return willing.every(Boolean) && !others.some((id) => unwanted.has(id));
}
