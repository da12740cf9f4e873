import type { Services } from "../../../platform/contract/services.ts";
import { HOUR } from "../../../platform/time.ts";
import { changeAccount } from "../../players/account.ts";
import type { AttemptResult } from "../channel.ts";
import { channelOf } from "../channel.ts";
import type { Notification } from "../notices/notification.ts";
import type { Webhook } from "../webhook.ts";
import { webhooksOf, withWebhook } from "../webhook.ts";

/** A receiver that answers within this many milliseconds is quick. Lambda polls the table's stream as often. */
export const QUICK = 250;

/** The longest that `react` waits for a receiver that has been quick until now. */
export const MOMENT = 2 * QUICK;

/** So that a receiver whose pace varies doesn't cost `react` a moment again and again. */
const STAYS_SLOW = HOUR;

/** An attempt in `react` holds no lease, so it is only for programs, which can tell a repeat by its id. */
function isPaced(services: Services, webhook: Webhook): boolean {
  return services.settings.attemptsInReact && channelOf(services, webhook).format === "standard";
}

/** What a failure has left owing is woken by the queue's next success. */
export function takesAttemptInReact(services: Services, webhook: Webhook): boolean {
  return isPaced(services, webhook) && webhook.isQuick === true && webhook.owedFrom === undefined;
}

/** The same object where nothing needs writing. */
function withPace(webhook: Webhook, wasQuick: boolean, now: number): Webhook {
  if (webhook.isQuick)
    return wasQuick ? webhook : { ...webhook, isQuick: undefined, slowedAt: now };
  const isForgiven = webhook.slowedAt === undefined || now >= webhook.slowedAt + STAYS_SLOW;
  return wasQuick && isForgiven ? { ...webhook, isQuick: true, slowedAt: undefined } : webhook;
}

export async function recordPace(
  services: Services,
  { account, webhook }: Notification,
  result: AttemptResult,
  durationMs: number,
): Promise<void> {
  const [wasQuick, now] = [result === "delivered" && durationMs <= QUICK, services.now()];
  if (!isPaced(services, webhook) || withPace(webhook, wasQuick, now) === webhook) return;
  await changeAccount(services, account.id, (newest) => {
    const current = webhooksOf(newest).find(
      ({ id, url }) => id === webhook.id && url === webhook.url,
    );
    const changed = current && withPace(current, wasQuick, now);
    return changed && changed !== current ? withWebhook(newest, changed) : newest;
  });
}
