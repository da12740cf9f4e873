import type { Access, CountAgainst, RequestContext } from "../../platform/contract/operation.ts";
import type { Services } from "../../platform/contract/services.ts";
import { PROBLEMS, Problem } from "../../platform/problem.ts";
import { type Account, changeAccount, loadAccount } from "./account.ts";
import { PLAYER_PROBLEMS } from "./problems.ts";
import { listsToken } from "./tokens/app-tokens.ts";
import { findAppToken } from "./tokens/grants.ts";
import { recordUse } from "./tokens/last-use.ts";
import { hashOf, isLive, isMasterKey, playerIdIn, type Scope, type Token } from "./tokens/token.ts";

export interface Caller {
  readonly account: Account;
  readonly token: Token;
}

function unauthorized(detail: string): Problem {
  return new Problem(PROBLEMS.unauthorized, detail, { headers: { "WWW-Authenticate": "Bearer" } });
}

export function badToken(): Problem {
  return unauthorized("The token is wrong, revoked or expired. Use another, or sign up again.");
}

export function banned(): Problem {
  return new Problem(
    PLAYER_PROBLEMS.banned,
    "This server's host has banned your account. You can still delete it.",
  );
}

export function requireNotBanned(caller: Caller | null): Caller | null {
  if (caller?.account.bannedAt) throw banned();
  return caller;
}

export function secretIn(authorization: string): string | undefined {
  return /^Bearer +(\S+) *$/i.exec(authorization)?.[1];
}

/** Whose token it says it is, before any check. */
function claimedPlayerId(authorization: string | undefined): string | null {
  return playerIdIn(secretIn(authorization ?? "") ?? "");
}

/** Null without an `Authorization` header. A bad one is refused, never taken for none. */
export async function authenticate(
  services: Services,
  authorization: string | undefined,
): Promise<Caller | null> {
  if (authorization === undefined) return null;
  const secret = secretIn(authorization);
  if (!secret) throw unauthorized('Send the token as "Authorization: Bearer TOKEN".');
  const playerId = playerIdIn(secret);
  const account = playerId ? await loadAccount(services.table, playerId) : null;
  if (!account) throw badToken();
  const hash = hashOf(secret);
  const token =
    account.tokens.find((known) => known.hash === hash) ??
    (await findAppToken(services, account, secret));
  if (!token || !isLive(token, services.now())) throw badToken();
  return { account, token };
}

export function requireScope(caller: Caller | null, scope: Scope): Caller {
  if (!caller) {
    throw unauthorized('Send "Authorization: Bearer TOKEN". POST /v1/players gives you a token.');
  }
  if (!caller.token.scopes.includes(scope)) {
    throw new Problem(PROBLEMS.insufficient_scope, `Use a token that has the scope "${scope}".`);
  }
  return caller;
}

async function recognize(
  { services, header }: RequestContext,
  countAgainst: CountAgainst,
): Promise<Caller | null> {
  let caller: Caller | null = null;
  try {
    caller = await authenticate(services, header("authorization"));
  } finally {
    // A bad token counts against its address, so nobody can use up another player's rate.
    await countAgainst(caller?.account.id ?? null);
  }
  return caller;
}

async function identify(
  request: RequestContext,
  countAgainst: CountAgainst,
): Promise<Caller | null> {
  const caller = requireNotBanned(await recognize(request, countAgainst));
  if (!caller) return null;
  return { ...caller, account: await recordUse(request.services, caller.account, caller.token) };
}

/** No token is needed, but a bad one is refused. */
export const ANYONE: Access<Caller | null> = {
  scope: null,
  problems: [PLAYER_PROBLEMS.banned],
  claimedCaller: claimedPlayerId,
  admit: identify,
};

export function withScope(scope: Scope): Access<Caller> {
  return {
    ...ANYONE,
    scope,
    admit: async (request, countAgainst) =>
      requireScope(await identify(request, countAgainst), scope),
  };
}

/** For deleting the account, which even a banned player may do. */
export const OWNER_EVEN_IF_BANNED: Access<Caller> = {
  scope: "account",
  claimedCaller: claimedPlayerId,
  admit: async (request, countAgainst) =>
    requireScope(await recognize(request, countAgainst), "account"),
};

/** For adding a way in, which would otherwise let a token lead to a wider or longer-lived one. */
export function requireMasterKey(caller: Caller): Caller {
  if (isMasterKey(caller.token)) return caller;
  throw new Problem(
    PROBLEMS.insufficient_scope,
    "Use a token that has all four scopes and no expiry.",
  );
}

export const MASTER_KEY: Access<Caller> = {
  ...withScope("account"),
  admit: async (request, countAgainst) =>
    requireMasterKey(requireScope(await identify(request, countAgainst), "account")),
};

/** Changes the caller's account, unless their token has been revoked since it was checked. */
export async function changeOwnAccount(
  services: Services,
  caller: Caller,
  change: (account: Account) => Account,
  dueAt?: number,
): Promise<Account> {
  const changed = await changeAccount(
    services,
    caller.account.id,
    (account) => change(requireTokenKept(caller, account)),
    dueAt,
  );
  if (!changed) throw badToken();
  return changed;
}

export function requireTokenKept(caller: Caller, account: Account | null): Account {
  if (!account || !listsToken(account, caller.token.id)) throw badToken();
  return account;
}
