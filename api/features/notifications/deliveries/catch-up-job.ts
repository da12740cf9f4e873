import type { JobKind } from "../../../platform/contract/job-kind.ts";
import { RUN_LASTS } from "../../../platform/contract/job-kind.ts";
import type { Services } from "../../../platform/contract/services.ts";
import { paramsOf } from "../../../platform/items/item-kind.ts";
import { replaceItem } from "../../../platform/items/modify.ts";
import { asJob, reschedule } from "../../../platform/jobs/due.ts";
import { unchanged } from "../../../platform/table/conditional-writes.ts";
import type { Item } from "../../../platform/table/table.ts";
import { SECOND } from "../../../platform/time.ts";
import { changeAccount, loadActiveAccount } from "../../players/account.ts";
import type { CatchUp } from "../catch-up.ts";
import { catchUps, startCatchUp } from "../catch-up.ts";
import { deliveries } from "../delivery.ts";
import type { Webhook } from "../webhook.ts";
import { disabledReason, webhooksOf, withWebhook } from "../webhook.ts";
import { announceWaiting } from "./announce.ts";
import type { Receiver } from "./attempt.ts";
import { attemptDelivery, end } from "./attempt.ts";
import { isAsleep, isMissedSince, stillMatters } from "./missed.ts";
import { askedDelay } from "./schedule.ts";

const PAGE = 100;

/** The receiver is down after all, so the rest stay as they are. */
const FAILURES_TO_STOP = 5;

/** After a success: the receiver is back, so nothing need wait for its next retry. */
export async function wakePending(
  services: Services,
  { account, webhook }: Receiver,
): Promise<void> {
  if (webhook.owedFrom === undefined || disabledReason(webhook, account, services.now())) return;
  // Cleared first, so that a failure during the walk is owed anew. A crash here leaves them to their schedule.
  let owing: Webhook | undefined;
  await changeAccount(services, account.id, (newest) => {
    owing = webhooksOf(newest).find(
      ({ id, owedFrom }) => id === webhook.id && owedFrom !== undefined,
    );
    return owing ? withWebhook(newest, { ...owing, owedFrom: undefined }) : newest;
  });
  if (owing) await startCatchUp(services, account.id, owing);
}

interface Tried {
  readonly code: string;
  /** By the receiver's `Retry-After`. */
  readonly pauseMs: number;
}

async function attemptAgain(services: Services, receiver: Receiver, item: Item): Promise<Tried> {
  const startedAt = services.now();
  let pauseMs = 0;
  const code = (await stillMatters(services, receiver, deliveries.read(item)))
    ? await attemptDelivery(services, item, ({ result, retryAfter }) => {
        if (result === "retry") pauseMs = askedDelay(retryAfter, services.now());
      })
    : await end(services, item, "superseded");
  // Under the name of any other attempt, so that the counts of deliveries include it.
  const [key, durationMs] = [`${item.pk}/${item.sk}`, services.now() - startedAt];
  services.log({ kind: "job", name: deliveries.name, key, code, durationMs });
  return { code, pauseMs };
}

type Stepped = CatchUp & Partial<Pick<Tried, "pauseMs">>;

/** The walk after one more page or attempt. Null at its end, and "busy" where it must wait. */
async function step(services: Services, item: Item): Promise<Stepped | null | "busy"> {
  const { player, webhook: webhookId } = paramsOf(catchUps, item);
  const account = await loadActiveAccount(services.table, player);
  const webhook = account && webhooksOf(account).find(({ id }) => id === webhookId);
  if (!account || !webhook || disabledReason(webhook, account, services.now())) return null;
  const walk = catchUps.read(item);
  const { from, to, since, announce } = walk;
  if (announce) {
    const cursor = await announceWaiting(services, { account, webhook }, announce);
    return { ...walk, announce: cursor ? { ...announce, cursor } : null };
  }

  const page = await services.table.query({ pk: item.pk, from, to, limit: PAGE });
  const next = page.find((found) => {
    const delivery = deliveries.read(found);
    return isAsleep(delivery) || (since !== null && isMissedSince(delivery, since));
  });
  const after = ({ sk }: Item): CatchUp => ({ ...walk, from: `${sk}~` });
  if (!next) {
    const last = page[PAGE - 1];
    return last ? after(last) : null;
  }
  const { code, pauseMs } = await attemptAgain(services, { account, webhook }, next);
  if (code === "leased" || code === "abandoned") return "busy";
  if (code === "superseded") return after(next);
  const failures = code === "delivered" ? 0 : walk.failures + 1;
  if (failures >= FAILURES_TO_STOP) return null;
  // The walk's own pace may have been too much, so the first to be turned away is tried again.
  return { ...(pauseMs > 0 && failures === 1 ? walk : after(next)), failures, pauseMs };
}

async function catchUp(services: Services, due: Item): Promise<void> {
  const until = services.now() + RUN_LASTS;
  // Where the item has changed meanwhile, it is still due, and the next run takes it up.
  for (let item: Item | null = due; item; ) {
    services.stopping?.throwIfAborted();
    const stepped: Stepped | null | "busy" = await step(services, item);
    if (stepped === "busy") return reschedule(services, item, services.now() + SECOND);
    if (!stepped) {
      await services.table.delete(item, { condition: unchanged(item, "rev"), durable: false });
      return;
    }
    const { pauseMs = 0, ...walk } = stepped;
    const next: Item = { ...item, ...catchUps.item(item, walk) };
    // Only a new due time wakes another runner.
    const isLast = pauseMs > 0 || services.now() >= until;
    const written = isLast ? asJob(services, next, services.now() + pauseMs) : next;
    item = await replaceItem(services, item, written, false);
    if (isLast) return;
  }
}

export const catchUpJob: JobKind = {
  item: catchUps,
  outbound: (key) => ({ destination: key.pk, owner: paramsOf(catchUps, key).player }),
  run: catchUp,
};
