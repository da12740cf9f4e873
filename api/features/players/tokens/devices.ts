import type { Services } from "../../../platform/contract/services.ts";
import { iso } from "../../../platform/time.ts";
import type { Account } from "../account.ts";
import { MAX_TOKENS } from "../limits.ts";
import { liveTokens } from "./changes.ts";
import type { IssuedToken, Token } from "./token.ts";
import { issueMasterKey } from "./token.ts";

export function issueDeviceToken(services: Services, playerId: string, name: string): IssuedToken {
  return issueMasterKey(services, playerId, {
    name,
    kind: "device",
    lastUsedAt: iso(services.now()),
  });
}

/**
 * At the cap, the least recently used device makes room. Where no token is a device's, the new one
 * goes over the cap, since a player who can't sign in can't revoke one either.
 */
export function withDevice(account: Account, device: Token, now: number): Account {
  const tokens = liveTokens(account, now);
  const usedAt = ({ lastUsedAt, createdAt }: Token): number => Date.parse(lastUsedAt ?? createdAt);
  const evicted = tokens
    .filter(({ kind }) => kind === "device")
    .sort((one, other) => usedAt(one) - usedAt(other))
    .slice(0, Math.max(0, tokens.length + 1 - MAX_TOKENS));
  return { ...account, tokens: [...tokens.filter((token) => !evicted.includes(token)), device] };
}
