import * as z from "zod";
import type { Services } from "../../platform/contract/services.ts";
import { lazySchema } from "../../platform/http/schema.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { modifyItem } from "../../platform/items/modify.ts";
import type { Account } from "../players/account.ts";

export const MAX_PASSKEYS = 10;

export interface Passkey {
  readonly id: string;
  readonly name: string;
  readonly createdAt: string;
  readonly lastUsedAt: string | null;
  /** The page that it was made on. */
  readonly origin: string;
  /** Both in base64url. */
  readonly credentialId: string;
  readonly publicKey: string;
  readonly counter: number;
}

declare module "../players/account.ts" {
  interface Account {
    /**
     * The passkeys that work. They are listed in the account, so that the check for a last way in
     * is atomic.
     */
    readonly passkeyIds?: readonly string[];
  }
}

export const passkeyLists = itemKind<{ readonly passkeys: readonly Passkey[] }>()({
  name: "passkeys",
  pk: "player#{player}",
  sk: "passkeys",
  backup: {
    schema: lazySchema(() => {
      const text = z.string();
      const passkey = z.object({ id: text, origin: text, credentialId: text, publicKey: text });
      return z.object({ passkeys: z.array(passkey) });
    }),
  },
});

export async function loadPasskeys(
  { table }: Services,
  { id, passkeyIds = [] }: Account,
): Promise<Passkey[]> {
  const item = passkeyIds.length > 0 ? await table.get(passkeyLists.key({ player: id })) : null;
  return item
    ? passkeyLists.read(item).passkeys.filter((passkey) => passkeyIds.includes(passkey.id))
    : [];
}

export async function changePasskeys(
  services: Services,
  player: string,
  change: (passkeys: readonly Passkey[]) => readonly Passkey[],
): Promise<void> {
  const key = passkeyLists.key({ player });
  await modifyItem(services, key, (item) => {
    const passkeys = change(item ? passkeyLists.read(item).passkeys : []);
    return item || passkeys.length > 0 ? passkeyLists.item(key, { passkeys }) : null;
  });
}
