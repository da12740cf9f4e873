import type { Services } from "../../../platform/contract/services.ts";
import { PROBLEMS, Problem } from "../../../platform/problem.ts";
import type { Account } from "../account.ts";
import { isMasterKey } from "./token.ts";

/** Passes the account through, unless the removal that made it has locked the player out. */
export function requireWayIn(services: Services, account: Account): Account {
  const remains =
    account.tokens.some((token) => isMasterKey(token) && !token.pending) ||
    services.features.some((feature) => feature.hasWayIn?.(services, account));
  if (remains) return account;
  throw new Problem(
    PROBLEMS.limit_reached,
    "This is your last way in. First add another, such as a recovery key or a passkey.",
  );
}
