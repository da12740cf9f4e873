import type { Services } from "../../platform/contract/services.ts";
import { PROBLEMS, Problem } from "../../platform/problem.ts";
import { MINUTE } from "../../platform/time.ts";
import type { Account } from "../players/account.ts";
import { changeAccount } from "../players/account.ts";
import type { Caller } from "../players/auth.ts";
import { changeOwnAccount } from "../players/auth.ts";
import { requireWayIn } from "../players/tokens/ways-in.ts";
import type { Passkey } from "./passkey.ts";
import { changePasskeys, MAX_PASSKEYS } from "./passkey.ts";

/**
 * A passkey that the account doesn't list this long after it was stored is left over from a failed
 * request.
 */
const ADDING_TAKES = MINUTE;

export function requireRoom({ passkeyIds = [] }: Account): void {
  if (passkeyIds.length < MAX_PASSKEYS) return;
  throw new Problem(
    PROBLEMS.limit_reached,
    `A player may have ${MAX_PASSKEYS} passkeys. Remove one first.`,
  );
}

/**
 * The passkey is stored before the account lists it, so that it never counts as a way in before it
 * works.
 */
export async function addPasskey(
  services: Services,
  caller: Caller,
  added: Passkey,
): Promise<void> {
  const { id: playerId, passkeyIds: listed = [] } = caller.account;
  const isWanted = ({ id, createdAt }: Passkey): boolean =>
    listed.includes(id) || Date.parse(createdAt) > services.now() - ADDING_TAKES;
  await changePasskeys(services, playerId, (passkeys) => [
    ...passkeys.filter((passkey) => passkey.id !== added.id && isWanted(passkey)),
    added,
  ]);
  await changeOwnAccount(services, caller, (account) => {
    const others = (account.passkeyIds ?? []).filter((id) => id !== added.id);
    requireRoom({ ...account, passkeyIds: others });
    return { ...account, passkeyIds: [...others, added.id] };
  });
}

export async function removePasskey(
  services: Services,
  caller: Caller,
  passkeyId: string,
): Promise<void> {
  await changeOwnAccount(services, caller, (account) => {
    if (!account.passkeyIds?.includes(passkeyId)) {
      throw new Problem(
        PROBLEMS.not_found,
        "You have no such passkey. GET /v1/me/passkeys lists yours.",
      );
    }
    return requireWayIn(services, {
      ...account,
      passkeyIds: account.passkeyIds.filter((id) => id !== passkeyId),
    });
  });
  await changePasskeys(services, caller.account.id, (passkeys) =>
    passkeys.filter(({ id }) => id !== passkeyId),
  );
}

export async function removeAllPasskeys(services: Services, playerId: string): Promise<void> {
  await changeAccount(services, playerId, (account) => ({ ...account, passkeyIds: [] }));
  await changePasskeys(services, playerId, () => []);
}
