import type { Account } from "../account.ts";
import { isLive } from "./token.ts";

/** Enough of an id to tell a player's tokens apart. A hundred take about a kilobyte. */
export function shortId(tokenId: string): string {
  return tokenId.slice(0, 8);
}

/** Whether the token, an app's or the player's own, has not been revoked. */
export function listsToken({ tokens, appTokenIds = [] }: Account, tokenId: string): boolean {
  return tokens.some(({ id }) => id === tokenId) || appTokenIds.includes(shortId(tokenId));
}

/** Whether it has not expired either, and its player isn't banned. An app's token never expires. */
export function listsLiveToken(account: Account | null, tokenId: string, now: number): boolean {
  if (!account || account.bannedAt) return false;
  const own = account.tokens.find(({ id }) => id === tokenId);
  return own ? isLive(own, now) : listsToken(account, tokenId);
}
