import type { ItemKind } from "../../platform/contract/item-kind.ts";
import type { JobKind } from "../../platform/contract/job-kind.ts";
import { RUN_LASTS } from "../../platform/contract/job-kind.ts";
import type { Services } from "../../platform/contract/services.ts";
import { paramsOf } from "../../platform/items/item-kind.ts";
import { replaceItem } from "../../platform/items/modify.ts";
import { asJob, unschedule } from "../../platform/jobs/due.ts";
import { settleAll } from "../../platform/settle-all.ts";
import type { Item } from "../../platform/table/table.ts";
import { blockLists } from "../blocks/blocks.ts";
import type { NotesPage } from "../games/game-notes.ts";
import { visitNotedGames } from "../games/game-notes.ts";
import { directory, endStream, tokenEnded } from "../live/streams.ts";
import { sendOffEndedWebhooks } from "../notifications/deliveries/farewell.ts";
import { catchUpResumed } from "../notifications/webhooks/resume.ts";
import type { Account } from "../players/account.ts";
import { accounts, loadAccount } from "../players/account.ts";
import { unmarkBlocked } from "../talk/silence.ts";
import { reconcileTournaments } from "../tournaments/running/jobs.ts";
import { vacationLogs } from "../vacations/vacation.ts";
import { finishClosing } from "./close-account.ts";
import { reconcileAndTidy } from "./reconcile.ts";

/**
 * The job that brings a player's change into their games. The changed item is itself the job, so no
 * change is stored without one. It holds the `cursor`, which a further change starts again.
 */
async function followChange(services: Services, due: Item, player: string): Promise<void> {
  const account = await loadAccount(services.table, player);
  if (!account || account.bannedAt) await endStreams(services, player, account);
  if (!account || account.bannedAt || blockLists.match(due))
    await reconcileTournaments(services, player);
  const until = services.now() + RUN_LASTS;
  let item = accounts.match(due) ? await sendOffEndedWebhooks(services, due) : due;
  if (item && accounts.match(item)) item = await catchUpResumed(services, item);
  while (item && services.now() < until) {
    const page: NotesPage = { player, withTalk: !account, cursor: item.cursor?.toString() };
    const cursor = await visitNotedGames(services, page, (game) =>
      reconcileAndTidy(services, game, player),
    );
    if (!cursor) return finish(services, item, player);
    // Where the item has changed meanwhile, it is still due, and the next run takes it up.
    item = await replaceItem(services, item, asJob(services, { ...item, cursor }), false);
  }
}

async function endStreams(
  services: Services,
  player: string,
  account: Account | null,
): Promise<void> {
  const { streams } = await directory(services).listener(player);
  await settleAll(streams.map((stream) => endStream(services, stream, tokenEnded(account))));
}

async function finish(services: Services, item: Item, player: string): Promise<void> {
  const data = accounts.match(item) && accounts.read(item);
  if (data && "deletedAt" in data) return finishClosing(services, item, data);
  if (blockLists.match(item)) await unmarkBlocked(services, player);
  await unschedule(services, item);
}

const CHANGING: readonly ItemKind<unknown, "player">[] = [accounts, blockLists, vacationLogs];

export const changeJobs: readonly JobKind[] = CHANGING.map((kind) => ({
  item: kind,
  name: () => "playerChange",
  run: (services, item) => followChange(services, item, paramsOf(kind, item).player),
}));
