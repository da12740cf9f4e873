import type { Services } from "../../platform/contract/services.ts";
import { iso, SECOND } from "../../platform/time.ts";
import { visitNotedGames } from "../games/game-notes.ts";
import { reconcile } from "../player-changes/reconcile.ts";
import type { Account } from "../players/account.ts";
import { changeAccount } from "../players/account.ts";
import { reconcileTournaments } from "../tournaments/running/jobs.ts";
import { audited } from "./audit.ts";

export interface BanChange {
  /** False where the player already was as asked. */
  readonly changed: boolean;
}

/** Null where the player doesn't exist. */
async function setBan(
  services: Services,
  playerId: string,
  bannedAt: string | undefined,
  reason: string | undefined,
): Promise<BanChange | null> {
  let exists = false;
  const changed = await audited(
    services,
    { action: bannedAt ? "ban" : "unban", playerId, reason },
    async () => {
      let differs = false;
      const change = (current: Account): Account => {
        differs = !current.bannedAt !== !bannedAt;
        return differs ? { ...current, bannedAt } : current;
      };
      // The command itself goes through the games first. The server's job closes streams, and finishes after a crash.
      exists = (await changeAccount(services, playerId, change, services.now() + SECOND)) !== null;
      return exists && differs;
    },
  );
  return exists ? { changed } : null;
}

/** Shuts a player out, and takes them out of their games. Null where they don't exist. */
export async function ban(
  services: Services,
  playerId: string,
  reason?: string,
): Promise<(BanChange & { readonly gamesLeft: number }) | null> {
  const outcome = await setBan(services, playerId, iso(services.now()), reason);
  if (!outcome) return null;
  await reconcileTournaments(services, playerId);
  let gamesLeft = 0;
  let cursor: string | undefined;
  do {
    cursor = await visitNotedGames(services, { player: playerId, cursor }, async (game) => {
      if ((await reconcile(services, game, playerId)).moved) gamesLeft++;
    });
  } while (cursor);
  return { ...outcome, gamesLeft };
}

/** Their tokens, apps and notifications work again. Their games stay as the ban left them. */
export function unban(
  services: Services,
  playerId: string,
  reason?: string,
): Promise<BanChange | null> {
  return setBan(services, playerId, undefined, reason);
}
