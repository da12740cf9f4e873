import * as z from "zod";
import type { Services } from "../../platform/contract/services.ts";
import { lazySchema } from "../../platform/http/schema.ts";
import { digest } from "../../platform/ids.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { modifyItem } from "../../platform/items/modify.ts";
import { Problem } from "../../platform/problem.ts";
import { webhooksOf } from "../notifications/webhook.ts";
import type { Account } from "../players/account.ts";
import { changeAccount } from "../players/account.ts";
import type { Caller } from "../players/auth.ts";
import { changeOwnAccount } from "../players/auth.ts";
import { claimAddress, releaseClaim } from "./claims.ts";

declare module "../players/account.ts" {
  interface Account {
    /**
     * The digest of the confirmed address. It is in the account, so that the check for a last way
     * in is atomic.
     */
    readonly emailDigest?: string | undefined;
  }
}

/** Item keys appear in logs, so they hold this digest in place of the address. */
export function addressDigest(address: string): string {
  return digest(address, 22);
}

/** One address, or while it is being changed, the old and the new. */
export const addressLists = itemKind<{ readonly addresses: readonly string[] }>()({
  name: "email",
  pk: "player#{player}",
  sk: "email",
  backup: { schema: lazySchema(() => z.object({ addresses: z.array(z.string()) })) },
});

async function storedAddresses({ table }: Services, player: string): Promise<readonly string[]> {
  const item = await table.get(addressLists.key({ player }));
  return item ? addressLists.read(item).addresses : [];
}

async function changeAddresses(
  services: Services,
  player: string,
  change: (addresses: readonly string[]) => readonly string[],
): Promise<void> {
  const key = addressLists.key({ player });
  await modifyItem(services, key, (item) =>
    addressLists.item(key, { addresses: change(item ? addressLists.read(item).addresses : []) }),
  );
}

export async function confirmedAddress(
  services: Services,
  { id, emailDigest }: Account,
): Promise<string | null> {
  const addresses = emailDigest ? await storedAddresses(services, id) : [];
  return addresses.find((address) => addressDigest(address) === emailDigest) ?? null;
}

/** Forgets every address of the player's but the one to keep, and frees them for others. */
export async function releaseAddresses(
  services: Services,
  playerId: string,
  keep?: string,
): Promise<void> {
  const released = (await storedAddresses(services, playerId)).filter(
    (address) => address !== keep,
  );
  if (released.length === 0) return;
  for (const address of released) await releaseClaim(services, addressDigest(address), playerId);
  await changeAddresses(services, playerId, (addresses) =>
    addresses.filter((address) => !released.includes(address)),
  );
}

/** The account is written last, so that a way in is never counted before it works. */
export async function setAddress(
  services: Services,
  caller: Caller,
  address: string,
): Promise<void> {
  const { id } = caller.account;
  const emailDigest = addressDigest(address);
  await claimAddress(services, emailDigest, id);
  await changeAddresses(services, id, (addresses) => [...new Set([...addresses, address])]);
  await changeOwnAccount(services, caller, (account) => ({ ...account, emailDigest }));
  // The claim lapses if this request was held up, as on a machine that slept.
  await claimAddress(services, emailDigest, id).catch(async (error: unknown) => {
    const before = caller.account.emailDigest;
    if (error instanceof Problem)
      await changeAccount(services, id, (account) => ({ ...account, emailDigest: before }));
    throw error;
  });
  await releaseAddresses(services, id, address);
}

export function withoutEmail(account: Account): Account {
  const webhooks = webhooksOf(account).filter(({ format }) => format !== "email");
  return { ...account, emailDigest: undefined, webhooks };
}
