import type { Services } from "../../platform/contract/services.ts";
import { replaceItem } from "../../platform/items/modify.ts";
import { Contended } from "../../platform/table/conditional-writes.ts";
import { iso } from "../../platform/time.ts";
import type { Account } from "../players/account.ts";
import { changeAccount, loadAccount } from "../players/account.ts";
import { listsToken, shortId } from "../players/tokens/app-tokens.ts";
import type { Grant } from "../players/tokens/grants.ts";
import { endGrant, grantIdOf, grants } from "../players/tokens/grants.ts";
import { hashOf, newTokenSecret } from "../players/tokens/token.ts";
import { MAX_GRANTS } from "./limits.ts";
import { OAuthError } from "./oauth-error.ts";
import type { AskedAccess } from "./parameters.ts";
import { scopeAsAsked } from "./parameters.ts";

/**
 * The player and token that approved. Revoking that token cancels the approval, until the app has
 * its own token.
 */
export interface Approver {
  readonly playerId: string;
  readonly tokenId: string;
}

export interface IssuedGrant {
  readonly grant: Grant;
  readonly secret: string;
  readonly scope: string;
}

export const TOO_MANY_GRANTS = `A player may have ${MAX_GRANTS} connected apps. Disconnect one first.`;

export function hasRoomForGrant({ appTokenIds = [] }: Account): boolean {
  return appTokenIds.length < MAX_GRANTS;
}

function requireStanding(account: Account | null, { tokenId }: Approver): Account {
  if (!account || !listsToken(account, tokenId))
    throw new OAuthError("invalid_grant", "The player has signed out since approving. Ask again.");
  if (account.bannedAt) throw new OAuthError("invalid_grant", "The player is banned.");
  if (!hasRoomForGrant(account)) throw new OAuthError("invalid_grant", TOO_MANY_GRANTS);
  return account;
}

/**
 * The grant is stored before the account lists it, so that every working grant can be shown and
 * revoked.
 */
export async function addGrant(
  services: Services,
  approver: Approver,
  asked: AskedAccess,
): Promise<IssuedGrant> {
  const { clientId, scopes } = asked;
  const player = approver.playerId;
  // Tried first on the account as it stands, so that a refusal stores nothing.
  requireStanding(await loadAccount(services.table, player), approver);
  const secret = newTokenSecret(services.random, player);
  const [id, createdAt] = [grantIdOf(secret), iso(services.now())];
  const grant = { id, hash: hashOf(secret), clientId, scopes, createdAt, lastUsedAt: createdAt };
  if (!(await replaceItem(services, null, grants.item(grants.key({ player, grant: id }), grant))))
    throw new Contended();
  try {
    const listed = await changeAccount(services, player, (account) => ({
      ...requireStanding(account, approver),
      appTokenIds: [...(account.appTokenIds ?? []), shortId(id)],
    }));
    if (!listed) throw new OAuthError("invalid_grant", "The player has deleted their account.");
  } catch (error) {
    await endGrant(services, player, id);
    throw error;
  }
  return { grant, secret, scope: scopeAsAsked(asked) };
}
