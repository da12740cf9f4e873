import type { Services } from "../../platform/contract/services.ts";
import { spendOn } from "../../platform/limits/quotas.ts";
import { PROBLEMS, Problem } from "../../platform/problem.ts";
import type { Account } from "../players/account.ts";
import type { Caller } from "../players/auth.ts";
import { changeOwnAccount } from "../players/auth.ts";
import type { Making } from "../players/receipts.ts";
import { withToken } from "../players/tokens/changes.ts";
import type { IssuedToken, Token } from "../players/tokens/token.ts";
import { issueMasterKey } from "../players/tokens/token.ts";
import { SIGN_IN_QUOTAS } from "./limits.ts";

const RECOVERY_KEY = { name: "Recovery key", kind: "recovery" } as const;

/** A pending key leaves the confirmed one as it is. Any other recovery key ends. */
export async function addRecoveryKey(
  services: Services,
  caller: Caller,
  making: Making,
  { pending }: { readonly pending: boolean },
): Promise<IssuedToken> {
  const issued = issueMasterKey(making, caller.account.id, {
    ...RECOVERY_KEY,
    ...(pending && { pending }),
  });
  if (making.repeated) return issued;
  const add = (account: Account): Account => {
    const others = account.tokens.filter(({ kind }) => kind !== "recovery");
    const kept = account.tokens.filter((old) => pending && old.kind === "recovery" && !old.pending);
    // A key and its successor share one place under the cap.
    const { tokens } = withToken({ ...account, tokens: others }, issued.token, services.now());
    const stays = (token: Token): boolean => tokens.includes(token) || kept.includes(token);
    return { ...account, tokens: [...account.tokens.filter(stays), issued.token] };
  };
  await spendOn(services, [{ quota: SIGN_IN_QUOTAS.additions, subject: caller.account.id }], () =>
    changeOwnAccount(services, caller, (account) => add(making.withReceipt(account))),
  );
  return issued;
}

/** Makes the caller's pending key the recovery key, and ends the one before it. */
export async function confirmOwnKey(services: Services, caller: Caller): Promise<void> {
  const { id, kind, pending } = caller.token;
  if (kind !== "recovery")
    throw new Problem(
      PROBLEMS.not_allowed,
      "Send the new recovery key itself as the bearer token.",
    );
  if (!pending) return;
  await changeOwnAccount(services, caller, (account) => ({
    ...account,
    tokens: account.tokens.flatMap((token) => {
      if (token.id !== id) return token.kind === "recovery" ? [] : token;
      const { pending: _, ...confirmed } = token;
      return confirmed;
    }),
  }));
}
