import type { Services } from "../../../platform/contract/services.ts";
import { paramsOf } from "../../../platform/items/item-kind.ts";
import type { Item } from "../../../platform/table/table.ts";
import { iso, SECOND } from "../../../platform/time.ts";
import { blockedBy } from "../../blocks/blocks.ts";
import type { Game } from "../../games/log/commit.ts";
import { gameLog } from "../../games/log/game-log.ts";
import { type Account, loadActiveAccount } from "../../players/account.ts";
import type { TalkMessage } from "../../talk/message-schema.ts";
import type { AttemptReport, AttemptResult } from "../channel.ts";
import { channelOf } from "../channel.ts";
import type { Delivery } from "../delivery.ts";
import { changeDelivery, deliveries, isTest, replaceDelivery } from "../delivery.ts";
import type { Notification } from "../notices/notification.ts";
import { notificationOf, turnIsOver } from "../notices/notification.ts";
import type { Webhook } from "../webhook.ts";
import { disabledReason, tokenFault, webhooksOf } from "../webhook.ts";
import { recordHealth } from "./health.ts";
import { recordPace } from "./pace.ts";
import { isNuisance } from "./restraint.ts";
import { askedDelay, retryTime } from "./schedule.ts";

/** Longer than an attempt may take, and short enough that a dead runner delays little. */
export const LEASE = 20 * SECOND;
const ATTEMPTS_LISTED = 30;

/**
 * Makes an attempt, and answers how it went, for the log. Where the delivery isn't due, the attempt
 * is one beside its schedule.
 */
export async function attemptDelivery(
  services: Services,
  item: Item,
  afterwards: (report: AttemptReport, notification: Notification) => unknown,
): Promise<string> {
  const delivery = deliveries.read(item);
  if ((delivery.leasedUntil ?? 0) > services.now()) return "leased";
  const { player: playerId, webhook: webhookId } = paramsOf(deliveries, item);
  const [account, game] = await Promise.all([
    loadActiveAccount(services.table, playerId),
    delivery.game && gameLog(services).load(delivery.game.id),
  ]);
  const webhook = account && webhooksOf(account).find(({ id }) => id === webhookId);
  if (!account || !webhook || !maySend(delivery, webhook, account, services.now())) {
    return end(services, item, "failed");
  }
  // Only a retry that its owner asks for may be about a turn that is over.
  if (delivery.resendAt === null && isStaleTurn(services, { account, webhook }, delivery, game))
    return end(services, item, "superseded");

  const notification = await notificationOf(
    services,
    { id: item.sk, delivery, account, webhook },
    game,
  );
  if (
    delivery.type === "message.posted" &&
    (await isSilenced(services, playerId, notification.occasion?.message))
  )
    return end(services, item, "superseded");
  if (await isNuisance(services, notification, delivery, game))
    return end(services, item, "superseded");
  const { transport } = channelOf(services, webhook);
  const body = await transport.compose(notification);
  const leased = await replaceDelivery(services, item, {
    ...delivery,
    worded: wordingOf(notification, game),
    leasedUntil: services.now() + LEASE,
  });
  if (!leased) return "leased";
  const startedAt = services.now();
  const report = await transport.send(services, notification, body);
  if (report.abandoned) {
    await changeDelivery(services, leased, (newest) => ({ ...newest, leasedUntil: null }));
    return "abandoned";
  }
  const change = await judgeAttempt(services, delivery, notification, report, startedAt);
  await changeDelivery(services, leased, change);
  await afterwards(report, notification);
  return report.result;
}

export type Receiver = Pick<Notification, "account" | "webhook">;

export function isStaleTurn(
  services: Services,
  { account, webhook }: Receiver,
  delivery: Delivery,
  game: Game | null,
): boolean {
  // An organizer's program is asked for no move, and is told of every turn.
  const logsTurns =
    game?.state.settings.organizer?.id === account.id &&
    channelOf(services, webhook).format === "standard";
  // A tournament's opening stands for the player's other games too.
  return !logsTurns && !delivery.opening && turnIsOver(delivery, game);
}

/** Since the delivery was made, its line of talk may have been erased, or its speaker blocked. */
export async function isSilenced(
  services: Services,
  playerId: string,
  message: TalkMessage | null | undefined,
): Promise<boolean> {
  return !message || (await blockedBy(services, playerId)).has(message.player.id);
}

/** A disabled webhook can still be tried out by hand, but never shows cards once its token has ended. */
function maySend(delivery: Delivery, webhook: Webhook, account: Account, now: number): boolean {
  if (isTest(delivery) && (delivery.step === 0 || delivery.resendAt !== null)) return true;
  const check = delivery.resendAt === null ? disabledReason : tokenFault;
  return check(webhook, account, now) === null;
}

export async function end(
  services: Services,
  item: Item,
  outcome: Delivery["outcome"],
): Promise<string> {
  const delivery = deliveries.read(item);
  await replaceDelivery(services, item, {
    ...delivery,
    nextAt: null,
    resendAt: null,
    outcome: delivery.outcome === "delivered" ? "delivered" : outcome,
  });
  return outcome;
}

function outcomeAfter(
  { outcome }: Delivery,
  result: AttemptResult,
  manual: boolean,
): Delivery["outcome"] {
  if (result === "delivered" || outcome === "delivered") return "delivered";
  // An attempt that outlived its lease may find the delivery superseded meanwhile.
  return manual ? "failed" : outcome;
}

function notBefore(nextAt: number | null, now: number, retryAfter: string | null): number | null {
  const asked = askedDelay(retryAfter, now);
  return nextAt !== null && asked > 0 ? Math.max(nextAt, now + asked) : nextAt;
}

/** Records what an attempt says of its webhook, and answers what it makes of the delivery. */
export async function judgeAttempt(
  services: Services,
  { step, nextAt, resendAt }: Delivery,
  notification: Notification,
  report: AttemptReport,
  startedAt: number,
): Promise<(newest: Delivery) => Delivery> {
  const now = services.now();
  const { result, retryAfter } = report;
  // An attempt beside the schedule doesn't change it, unless the receiver asks for more time.
  const scheduled = nextAt !== null && nextAt <= startedAt;
  const retryAt = scheduled
    ? retryTime(step, retryAfter, now, services.random)
    : notBefore(nextAt, now, retryAfter);

  // The webhook is written first, so that a crash between the two writes can't lose a 410.
  await recordHealth(services, notification, {
    ...report,
    exhausted: scheduled && retryAt === null,
    now,
  });
  await recordPace(services, notification, result, now - startedAt);
  return (newest) => ({
    ...withAttempt(newest, report, startedAt, now),
    step: scheduled ? step + 1 : step,
    nextAt: result === "retry" && newest.nextAt !== null ? retryAt : null,
    resendAt: newest.resendAt === resendAt ? null : newest.resendAt,
    outcome: outcomeAfter(newest, result, resendAt !== null),
    leasedUntil: null,
  });
}

export function withAttempt(
  delivery: Delivery,
  { statusCode, error }: AttemptReport,
  startedAt: number,
  endedAt: number,
): Delivery {
  const attempt = { at: iso(startedAt), statusCode, error, durationMs: endedAt - startedAt };
  return { ...delivery, attempts: [...delivery.attempts, attempt].slice(-ATTEMPTS_LISTED) };
}

export function wordingOf(
  { webhookIsOff, language }: Notification,
  game: Game | null,
): NonNullable<Delivery["worded"]> {
  return { latestVersion: game?.state.version ?? null, webhookIsOff, language };
}
