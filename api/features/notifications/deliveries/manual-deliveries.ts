import type { Services } from "../../../platform/contract/services.ts";
import type { Infer } from "../../../platform/http/schema.ts";
import { randomId } from "../../../platform/ids.ts";
import { spend } from "../../../platform/limits/quotas.ts";
import { Problem } from "../../../platform/problem.ts";
import type { Account } from "../../players/account.ts";
import type { Caller } from "../../players/auth.ts";
import type { Delivery } from "../delivery.ts";
import { changeDelivery, deliveries, deliveryId, isTest, newDelivery } from "../delivery.ts";
import { WEBHOOK_QUOTAS } from "../limits.ts";
import { WEBHOOK_PROBLEMS } from "../problems.ts";
import type { Webhook } from "../webhook.ts";
import { tokenFault } from "../webhook.ts";
import { requireMaker } from "../webhooks/changes.ts";
import type { deliverySchema } from "../webhooks/responses.ts";
import { presentDelivery } from "../webhooks/responses.ts";
import { noSuchDelivery, requireDelivery } from "./delivery-log.ts";
import { enqueue } from "./notify.ts";

/** Sends a ping, or a sample of an event. */
export async function ping(
  services: Services,
  account: Account,
  webhook: Webhook,
  type: Delivery["type"],
): Promise<Infer<typeof deliverySchema>> {
  await spend(services, WEBHOOK_QUOTAS.pings, account.id);
  const at = services.now();
  const id = deliveryId(at, 0, randomId(services.random));
  const delivery = newDelivery(
    { type, at, game: null, ...(type !== "ping" && { sample: true }) },
    at,
  );
  await enqueue(
    services,
    deliveries.key({ player: account.id, webhook: webhook.id, id }),
    delivery,
    true,
  );
  return presentDelivery(id, delivery);
}

export async function resend(
  services: Services,
  { account, token }: Caller,
  webhook: Webhook,
  id: string,
): Promise<Infer<typeof deliverySchema>> {
  const now = services.now();
  const item = await requireDelivery(services, account, webhook, id);
  if (isTest(deliveries.read(item))) requireMaker(webhook, token);
  if (tokenFault(webhook, account, now)) {
    throw new Problem(
      WEBHOOK_PROBLEMS.webhook_disabled,
      'The token behind this webhook has ended. Set its status to "active" first.',
    );
  }
  await spend(services, WEBHOOK_QUOTAS.pings, account.id);
  const delivery = await changeDelivery(
    services,
    item,
    (newest) => ({ ...newest, resendAt: now }),
    true,
  );
  if (!delivery) throw noSuchDelivery();

  return presentDelivery(id, delivery);
}
