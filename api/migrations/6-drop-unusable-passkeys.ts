import { changePasskeys, passkeyLists } from "../features/passkeys/passkey.ts";
import { changeAccount } from "../features/players/account.ts";
import type { Services } from "../platform/contract/services.ts";
import { paramsOf } from "../platform/items/item-kind.ts";
import type { Item } from "../platform/table/table.ts";

/** A passkey whose key can verify nothing never signed anyone in, and must not count as a way in. */
export async function dropUnusablePasskeys(services: Services, item: Item): Promise<void> {
  if (!passkeyLists.match(item)) return;
  const { isUsableKey } = await import("../features/passkeys/public-key.ts");
  const unusable = passkeyLists
    .read(item)
    .passkeys.filter(({ publicKey, lastUsedAt }) => !lastUsedAt && !isUsableKey(publicKey))
    .map(({ id }) => id);
  if (unusable.length === 0) return;
  const { player } = paramsOf(passkeyLists, item);
  await changeAccount(services, player, (account) => ({
    ...account,
    passkeyIds: (account.passkeyIds ?? []).filter((id) => !unusable.includes(id)),
  }));
  await changePasskeys(services, player, (passkeys) =>
    passkeys.filter(({ id }) => !unusable.includes(id)),
  );
}
