import * as z from "zod";
import type { JobKind } from "../../platform/contract/job-kind.ts";
import type { Services } from "../../platform/contract/services.ts";
import { lazySchema } from "../../platform/http/schema.ts";
import { itemKind, paramsOf } from "../../platform/items/item-kind.ts";
import { modifyItem, replaceItem } from "../../platform/items/modify.ts";
import { asJob } from "../../platform/jobs/due.ts";
import { PROBLEMS, Problem } from "../../platform/problem.ts";
import { unchanged } from "../../platform/table/conditional-writes.ts";
import type { Item } from "../../platform/table/table.ts";
import { MINUTE } from "../../platform/time.ts";
import type { Account } from "../players/account.ts";
import { loadAccount } from "../players/account.ts";

/** How long a new claim is valid while the account doesn't have the address yet. */
const CLAIM_SETTLES = MINUTE;

interface Claim {
  readonly playerId: string;
  readonly heldUntil: number;
}

/** Maps an address to its player, and keeps two players from having the same address. */
export const addressClaims = itemKind<Claim>()({
  name: "emailClaim",
  pk: "email#{address}",
  sk: "claim",
  backup: { schema: lazySchema(() => z.object({ playerId: z.string(), heldUntil: z.number() })) },
});

async function holderOf({ table }: Services, claim: Item): Promise<Account | null> {
  const account = await loadAccount(table, addressClaims.read(claim).playerId);
  return account?.emailDigest === paramsOf(addressClaims, claim).address ? account : null;
}

export async function addressOwner(
  services: Services,
  emailDigest: string,
): Promise<Account | null> {
  const claim = await services.table.get(addressClaims.key({ address: emailDigest }));
  return claim && holderOf(services, claim);
}

/**
 * Each write also schedules a job, which deletes the claim if the account doesn't have the address
 * by then.
 */
async function changeClaim(
  services: Services,
  emailDigest: string,
  claim: Claim,
  mayReplace: (current: Item | null) => Promise<boolean>,
): Promise<void> {
  const key = addressClaims.key({ address: emailDigest });
  const item = asJob(services, addressClaims.item(key, claim), claim.heldUntil);
  await modifyItem(services, key, async (current) => ((await mayReplace(current)) ? item : null));
}

/**
 * The caller has entered a code sent to the address, so refusing it as taken leaks nothing to a
 * stranger.
 */
export function claimAddress(
  services: Services,
  emailDigest: string,
  playerId: string,
): Promise<void> {
  const claim = { playerId, heldUntil: services.now() + CLAIM_SETTLES };
  return changeClaim(services, emailDigest, claim, async (current) => {
    const held = current && addressClaims.read(current);
    if (!held || held.playerId === playerId) return true;
    if (held.heldUntil <= services.now() && !(await holderOf(services, current))) return true;
    throw new Problem(
      PROBLEMS.limit_reached,
      "This address belongs to another player. Sign in with it, and remove it there first.",
    );
  });
}

export function releaseClaim(
  services: Services,
  emailDigest: string,
  playerId: string,
): Promise<void> {
  return changeClaim(
    services,
    emailDigest,
    { playerId, heldUntil: services.now() },
    async (current) => current !== null && addressClaims.read(current).playerId === playerId,
  );
}

export const claimJob: JobKind = {
  item: addressClaims,
  async run(services, item) {
    if (await holderOf(services, item))
      await replaceItem(services, item, addressClaims.item(item, addressClaims.read(item)));
    else await services.table.delete(item, { condition: unchanged(item, "rev") });
  },
};
