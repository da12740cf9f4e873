import pMap from "p-map";
import type { Services } from "../../../platform/contract/services.ts";
import { spend } from "../../../platform/limits/quotas.ts";
import { Problem } from "../../../platform/problem.ts";
import { HOUR } from "../../../platform/time.ts";
import type { Account } from "../../players/account.ts";
import { startCatchUp } from "../catch-up.ts";
import { DELIVERIES_KEPT, deliveries, deliveriesOf, firstIdAt } from "../delivery.ts";
import { WEBHOOK_QUOTAS } from "../limits.ts";
import { WEBHOOK_PROBLEMS } from "../problems.ts";
import type { Webhook } from "../webhook.ts";
import { disabledReason } from "../webhook.ts";
import { isMissedSince, stillMatters } from "./missed.ts";

/** This bounds the request's work. The job goes through all of them. */
const MOST_COUNTED = 2000;

/** A delivery that first failed since some time was made at most this long before it. */
const LONGEST_HOLD = HOUR;

/** Starts to send what was missed since then, and answers how many deliveries that is. */
export async function recover(
  services: Services,
  account: Account,
  webhook: Webhook,
  since: number,
): Promise<number> {
  const now = services.now();
  if (disabledReason(webhook, account, now)) {
    throw new Problem(
      WEBHOOK_PROBLEMS.webhook_disabled,
      'This webhook is off. Set its status to "active" first.',
    );
  }
  await spend(services, WEBHOOK_QUOTAS.pings, account.id);
  const from = Math.max(Math.min(since, now) - LONGEST_HOLD, now - DELIVERIES_KEPT);
  const newest = await services.table.query({
    pk: deliveriesOf(account.id, webhook.id),
    from: firstIdAt(from),
    descending: true,
    limit: MOST_COUNTED,
  });
  const missed = newest.map(deliveries.read).filter((delivery) => isMissedSince(delivery, since));
  const matters = await pMap(
    missed,
    (delivery) => stillMatters(services, { account, webhook }, delivery),
    { concurrency: 16 },
  );
  if (missed.length > 0 || newest.length === MOST_COUNTED)
    await startCatchUp(services, account.id, webhook, { recover: { from, since } });
  return matters.filter(Boolean).length;
}
