import type { Services } from "../../platform/contract/services.ts";
import { modifyItem, replaceItem } from "../../platform/items/modify.ts";
import { asJob } from "../../platform/jobs/due.ts";
import { describeError } from "../../platform/logger.ts";
import { settleAll } from "../../platform/settle-all.ts";
import type { Item } from "../../platform/table/table.ts";
import { iso, MINUTE, SECOND } from "../../platform/time.ts";
import { outagesFor } from "../clocks/outages.ts";
import { releaseAddresses } from "../email/email-address.ts";
import { visitNotedGames } from "../games/game-notes.ts";
import type { Account, DeletedAccount } from "../players/account.ts";
import { accountIn, accountKey, accounts } from "../players/account.ts";
import type { Caller } from "../players/auth.ts";
import { requireTokenKept } from "../players/auth.ts";
import { withOnlyApps } from "../players/tokens/grants.ts";
import { leaveLeaderboard } from "../ratings/leaderboard.ts";
import { messages } from "../talk/messages.ts";
import { reconcileTournaments } from "../tournaments/running/jobs.ts";
import { deleteOwnItems, deliveryPartitions } from "./own-items.ts";
import { reconcile } from "./reconcile.ts";

// Closing an account, step by step:
// 1. One write replaces the account with a tombstone. That ends every token and webhook, and erases every name.
// 2. What the player holds outside their own items is released: their email address and their place on the leaderboard.
// 3. They withdraw from tournaments, they leave or resign their games, their talk is erased, and their apps are told.
// 4. Their own items are deleted. Only the tombstone stays, with their id.
// 5. The embedded store drops their name, address and talk from its files.
// The request does 1 and 2, and begins 3. The tombstone is a job, which does all the rest.

/** A request that began before the deletion may write one of the player's items for this long. */
const REQUESTS_LAST = MINUTE;

const TALK_PARTITIONS = messages.key({ game: "", id: "" }).pk;

async function release(services: Services, playerId: string): Promise<void> {
  await settleAll([releaseAddresses(services, playerId), leaveLeaderboard(services, playerId)]);
}

/** Step 1. `check` may throw, to refuse by the account as it is at the write. */
export async function buryAccount(
  services: Services,
  id: string,
  check: (account: Account | null) => unknown = () => {},
): Promise<void> {
  const key = accountKey(id);
  await modifyItem(services, key, (current) => {
    const account = accountIn(current);
    check(account);
    if (!account) return null;
    const { endedWebhooks } = withOnlyApps(account, [], services.now());
    const data = {
      id,
      deletedAt: iso(services.now()),
      partitions: deliveryPartitions(account),
      endedWebhooks,
    };
    return asJob(services, accounts.item(key, data), services.now() + SECOND);
  });
}

export async function closeAccount(services: Services, caller: Caller): Promise<void> {
  const { id } = caller.account;
  await buryAccount(services, id, (account) => requireTokenKept(caller, account));
  try {
    await release(services, id);
    await reconcileTournaments(services, id);
    await visitNotedGames(services, { player: id }, (game) => reconcile(services, game, id));
  } catch (error) {
    // The account is gone whatever has happened here, and the job does what is left.
    services.log({ kind: "job", name: "playerChange", playerId: id, error: describeError(error) });
  }
}

/** For the job, once it has been through the player's games. */
export async function finishClosing(
  services: Services,
  item: Item,
  account: DeletedAccount,
): Promise<void> {
  // Work that an outage held up goes on after it, so the wait begins again then.
  const resumedAt = (await outagesFor(services, null)).at(-1)?.to ?? 0;
  const isQuiet =
    services.now() >= Math.max(Date.parse(account.deletedAt), resumedAt) + REQUESTS_LAST;
  await release(services, account.id);
  const found = await deleteOwnItems(services, account);
  const { id, deletedAt } = account;
  const isDone = isQuiet && !found;
  for (const prefix of isDone ? [item.pk, TALK_PARTITIONS] : [])
    await services.table.compact?.(prefix);
  const next = isDone
    ? accounts.item(item, { id, deletedAt })
    : asJob(services, item, services.now() + REQUESTS_LAST);
  await replaceItem(services, item, next, false);
}
