import type { Services } from "../../../platform/contract/services.ts";
import { DAY, HOUR } from "../../../platform/time.ts";
import { changeAccount } from "../../players/account.ts";
import type { AttemptReport } from "../channel.ts";
import type { Notification } from "../notices/notification.ts";
import type { Webhook } from "../webhook.ts";
import { webhooksOf, withWebhook } from "../webhook.ts";
import { RETRIES_TAKE } from "./schedule.ts";

const FAILING_LIMIT = 5 * DAY;

/** Longer than any pause between retries. Nothing is known of a receiver that was left alone so long. */
const RUN_BROKEN_AFTER = 30 * HOUR;

/** `lastFailedAt` is right to within this, so that a busy player's account isn't written at each failure. */
const FAILURE_PRECISION = HOUR;

interface Outcome extends Pick<AttemptReport, "result" | "hostAtFault"> {
  /** The attempt was the last of its delivery's schedule. */
  readonly exhausted: boolean;
  /** When the attempt ended. */
  readonly now: number;
}

function webhookAfterFailure(
  webhook: Webhook,
  { exhausted, hostAtFault }: Outcome,
  now: number,
): Webhook {
  if (webhook.disabled) return webhook;
  const { failingSince } = webhook;
  const sinceLast = now - (webhook.lastFailedAt ?? failingSince ?? now);
  if (failingSince === null || sinceLast > RUN_BROKEN_AFTER) {
    return { ...webhook, failingSince: now, lastFailedAt: now };
  }
  const from = failingSince + FAILING_LIMIT;
  const failedEveryRetry = exhausted && now - failingSince >= RETRIES_TAKE;
  // The retries end after about three days, so the disabling is scheduled now, for the fifth.
  if (!hostAtFault && (failedEveryRetry || from <= now)) {
    return { ...webhook, disabled: { reason: "receiver_failing", from } };
  }
  return sinceLast < FAILURE_PRECISION ? webhook : { ...webhook, lastFailedAt: now };
}

/** The webhook after an attempt, or the same object where nothing needs writing. */
function webhookAfter(webhook: Webhook, outcome: Outcome, now: number): Webhook {
  const { result } = outcome;
  if (webhook.disabled && webhook.disabled.from <= now) return webhook;
  if (result === "gone") return { ...webhook, disabled: { reason: "receiver_gone", from: now } };
  if (result !== "delivered") return webhookAfterFailure(webhook, outcome, now);
  return webhook.failingSince === null
    ? webhook
    : { ...webhook, failingSince: null, disabled: null };
}

function owing(webhook: Webhook, at: number): Webhook {
  return (webhook.owedFrom ?? Number.POSITIVE_INFINITY) <= at
    ? webhook
    : { ...webhook, owedFrom: at };
}

export async function recordHealth(
  services: Services,
  { account, webhook, at }: Notification,
  outcome: Outcome,
): Promise<void> {
  const { now, result } = outcome;
  // After a failure the account is read again, since a success beside it may have ended the run.
  if (result === "delivered" && webhookAfter(webhook, outcome, now) === webhook) return;
  await changeAccount(services, account.id, (newest) => {
    // What the old address answered says nothing of a new one.
    const current = webhooksOf(newest).find(
      ({ id, url }) => id === webhook.id && url === webhook.url,
    );
    if (!current) return newest;
    const changed = webhookAfter(result === "retry" ? owing(current, at) : current, outcome, now);
    return changed !== current ? withWebhook(newest, changed) : newest;
  });
}
