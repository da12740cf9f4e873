import type { Services } from "../../../platform/contract/services.ts";
import type { Infer } from "../../../platform/http/schema.ts";
import { spendOn } from "../../../platform/limits/quotas.ts";
import { PROBLEMS, Problem } from "../../../platform/problem.ts";
import { iso, SECOND } from "../../../platform/time.ts";
import type { Account } from "../account.ts";
import type { Caller } from "../auth.ts";
import { changeOwnAccount, requireScope } from "../auth.ts";
import { MAX_TOKENS, PLAYER_QUOTAS } from "../limits.ts";
import type { Making } from "../receipts.ts";
import type { newToken } from "../requests.ts";
import type { IssuedToken, Token } from "./token.ts";
import { isLive, isMasterKey, issueToken, SCOPES } from "./token.ts";
import { requireWayIn } from "./ways-in.ts";

export function liveTokens(account: Account, now: number): Token[] {
  return account.tokens.filter((token) => isLive(token, now));
}

export function withToken(account: Account, token: Token, now: number): Account {
  const tokens = liveTokens(account, now);
  if (tokens.length >= MAX_TOKENS) {
    throw new Problem(
      PROBLEMS.limit_reached,
      `A player may have ${MAX_TOKENS} tokens. Revoke one first.`,
    );
  }
  return { ...account, tokens: [...tokens, token] };
}

function expiryOf(maker: Token, seconds: number | undefined, now: number): string | null {
  if (seconds === undefined) return maker.expiresAt;
  const wanted = iso(now + seconds * SECOND);
  return maker.expiresAt !== null && maker.expiresAt < wanted ? maker.expiresAt : wanted;
}

/** A token is never wider or longer-lived than the caller's. */
export async function addToken(
  services: Services,
  caller: Caller,
  wanted: Infer<typeof newToken>,
  making: Making,
): Promise<IssuedToken> {
  const now = making.now();
  const scopes = SCOPES.filter((known) => known === "read" || wanted.scopes.includes(known));
  for (const scope of scopes) requireScope(caller, scope);
  const issued = issueToken(making.random, caller.account.id, {
    name: wanted.name,
    scopes,
    createdAt: iso(now),
    expiresAt: expiryOf(caller.token, wanted.expiresInSeconds, now),
  });
  if (making.repeated) return issued;
  await spendOn(services, [{ quota: PLAYER_QUOTAS.tokens, subject: caller.account.id }], () =>
    changeOwnAccount(services, caller, (account) =>
      withToken(making.withReceipt(account), issued.token, now),
    ),
  );
  return issued;
}

export async function endToken(services: Services, caller: Caller, tokenId: string): Promise<void> {
  await changeOwnAccount(services, caller, (account) => {
    const ended = account.tokens.find(({ id }) => id === tokenId);
    if (!ended) {
      throw new Problem(
        PROBLEMS.not_found,
        "You have no such token. GET /v1/me/tokens lists yours.",
      );
    }
    const rest = { ...account, tokens: account.tokens.filter((token) => token !== ended) };
    return isMasterKey(ended) ? requireWayIn(services, rest) : rest;
  });
}
