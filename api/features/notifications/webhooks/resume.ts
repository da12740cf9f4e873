import type { Services } from "../../../platform/contract/services.ts";
import { replaceItem } from "../../../platform/items/modify.ts";
import { spendOn } from "../../../platform/limits/quotas.ts";
import type { Item } from "../../../platform/table/table.ts";
import type { Account } from "../../players/account.ts";
import { accountIn, accounts } from "../../players/account.ts";
import type { Caller } from "../../players/auth.ts";
import { changeOwnAccount } from "../../players/auth.ts";
import { startCatchUp } from "../catch-up.ts";
import { WEBHOOK_QUOTAS } from "../limits.ts";
import type { Webhook } from "../webhook.ts";
import { disabledReason, webhooksOf } from "../webhook.ts";

declare module "../../players/account.ts" {
  interface Account {
    /** By webhook: when it was turned on again. Left by that write, for the account's job to take away. */
    readonly resumed?: Readonly<Record<string, number>> | undefined;
  }
}

/** Makes a change that sets a webhook to active. One that was off is then told of what waits. */
export function turningOn(
  services: Services,
  caller: Caller,
  webhook: Webhook,
  change: (newest: Account) => Account,
): Promise<Account> {
  const now = services.now();
  if (!disabledReason(webhook, caller.account, now))
    return changeOwnAccount(services, caller, change);
  const resume = (newest: Account): Account => ({
    ...change(newest),
    resumed: { ...newest.resumed, [webhook.id]: now },
  });
  const charge = { quota: WEBHOOK_QUOTAS.resumptions, subject: caller.account.id };
  return spendOn(services, [charge], () => changeOwnAccount(services, caller, resume, now));
}

/**
 * For the job of an account: starts to tell each webhook that was turned on again of what waits. It
 * answers the item without their marks, or null where that has changed meanwhile.
 */
export async function catchUpResumed(services: Services, item: Item): Promise<Item | null> {
  const marked = accountIn(item);
  if (!marked?.resumed) return item;
  const { resumed, ...account } = marked;
  for (const webhook of webhooksOf(account)) {
    const onSince = resumed[webhook.id];
    if (onSince !== undefined) await startCatchUp(services, account.id, webhook, { onSince });
  }
  return replaceItem(services, item, { ...item, ...accounts.item(item, account) });
}
