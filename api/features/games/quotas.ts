import type { GameState } from "../../../engine/index.ts";
import { inviterOf, seatReservedFor } from "../../../engine/index.ts";
import type { Services } from "../../platform/contract/services.ts";
import type { Charge, Quota } from "../../platform/limits/quotas.ts";
import { counted } from "../../platform/limits/quotas.ts";

export const GAME_QUOTAS = {
  games: { name: "games", limit: 1000, of: "new games" },
  joins: { name: "joins", limit: 2000, of: "joins" },
  invitations: {
    name: "invitations",
    limit: 25,
    of: "invitations that one player hasn't accepted",
  },
  strangers: {
    name: "strangers",
    limit: 100,
    of: "invitations to one player from strangers at one address",
  },
} as const satisfies Record<string, Quota>;

const ACCEPTANCES: Quota = { name: "acceptances", limit: Infinity, of: "accepted invitations" };

// Invitations are counted against their sender only. A cap on what a player may receive would
// let a stranger use it up, and shut that player's friends out.

function pair(from: string, to: string): string {
  return `${from}>${to}`;
}

/** How many of the sender's invitations the player has accepted today. */
export function acceptedToday(services: Services, senderId: string, to: string): Promise<number> {
  return counted(services, ACCEPTANCES, pair(senderId, to));
}

export async function invitationCharges(
  services: Services,
  sender: { readonly id: string; readonly address: string },
  to: string,
): Promise<Charge[]> {
  const subject = pair(sender.id, to);
  const accepted = await acceptedToday(services, sender.id, to);
  const advice = `Leave out the player ${to}.`;
  const bySender = { quota: GAME_QUOTAS.invitations, subject, bonus: accepted, advice };
  // Also counted by address, or a stranger could evade the limit by signing up again.
  const byAddress = { quota: GAME_QUOTAS.strangers, subject: pair(sender.address, to), advice };
  return accepted > 0 ? [bySender] : [bySender, byAddress];
}

/** An accepted invitation was wanted, so it makes room for another. */
export function joinCharges(state: GameState, playerId: string): Charge[] {
  const join = { quota: GAME_QUOTAS.joins, subject: playerId };
  const inviter = seatReservedFor(state, playerId) !== null && inviterOf(state, playerId);
  return inviter ? [join, { quota: ACCEPTANCES, subject: pair(inviter.id, playerId) }] : [join];
}
