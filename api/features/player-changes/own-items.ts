import type { Feature } from "../../feature.ts";
import { itemKindsOf } from "../../feature.ts";
import type { Services } from "../../platform/contract/services.ts";
import { settleAll } from "../../platform/settle-all.ts";
import { queryAll } from "../../platform/table/pages.ts";
import type { Item } from "../../platform/table/table.ts";
import { deliveriesOf } from "../notifications/delivery.ts";
import { webhooksOf } from "../notifications/webhook.ts";
import type { Account, DeletedAccount } from "../players/account.ts";
import { accounts } from "../players/account.ts";

/** Every partition with a player's own items, the account's first. Export and deletion read these. */
export function playerPartitions(
  features: readonly Feature[],
  account: Account | DeletedAccount,
): string[] {
  const byId = itemKindsOf(features).flatMap((kind) =>
    kind.owner === "player" ? (kind.partition({ player: account.id }) ?? []) : [],
  );
  const named = "deletedAt" in account ? (account.partitions ?? []) : deliveryPartitions(account);
  return [...new Set([...byId, ...named])];
}

/** Their keys hold a webhook's id too, which only the account lists. */
export function deliveryPartitions(account: Account): string[] {
  return webhooksOf(account).map(({ id }) => deliveriesOf(account.id, id));
}

/** Deletions that are made together share a batch in the embedded table, and a wait for DynamoDB. */
const DELETED_AT_ONCE = 16;

/** Deletes all that a deleted player had but the tombstone. True if there was anything. */
export async function deleteOwnItems(
  { features, table, stopping }: Services,
  account: DeletedAccount,
): Promise<boolean> {
  const gathered: Item[] = [];
  const deleteGathered = (): Promise<unknown> =>
    settleAll(gathered.splice(0).map((item) => table.delete(item, { durable: false })));
  let found = false;
  for (const pk of playerPartitions(features, account)) {
    for await (const item of queryAll(table, { pk })) {
      stopping?.throwIfAborted();
      if (accounts.match(item)) continue;
      found = true;
      if (gathered.push(item) === DELETED_AT_ONCE) await deleteGathered();
    }
  }
  await deleteGathered();
  return found;
}
