import type { Services } from "../../../platform/contract/services.ts";
import { DAY, iso } from "../../../platform/time.ts";
import type { Account } from "../account.ts";
import { changeAccount } from "../account.ts";
import { withoutOldReceipts } from "../receipts.ts";
import type { Token } from "./token.ts";

export function withUse(account: Account, tokenId: string, now: number): Account {
  const tokens = account.tokens.map((token) =>
    token.id === tokenId ? { ...token, lastUsedAt: iso(now) } : token,
  );
  // Every request reads the account, so this daily write also clears out what has lapsed.
  return { ...withoutOldReceipts(account, now), tokens };
}

function isStale({ lastUsedAt }: Token, now: number): boolean {
  return lastUsedAt === undefined || now - Date.parse(lastUsedAt) >= DAY;
}

/** Writes at most once a day for each token. Answers the account as it then stands. */
export async function recordUse(
  services: Services,
  account: Account,
  token: Token,
): Promise<Account> {
  const now = services.now();
  if (!isStale(token, now)) return account;
  const changed = await changeAccount(services, account.id, (newest) =>
    newest.tokens.some((known) => known.id === token.id && isStale(known, now))
      ? withUse(newest, token.id, now)
      : newest,
  ).catch(() => null);
  // A full disk must not stop a player from reading. The next request tries again.
  return changed ?? account;
}
