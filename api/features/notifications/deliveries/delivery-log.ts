import type { Services } from "../../../platform/contract/services.ts";
import type { Page } from "../../../platform/http/paging.ts";
import { mapPage, queryPage, searchPage } from "../../../platform/http/paging.ts";
import type { Infer } from "../../../platform/http/schema.ts";
import { PROBLEMS, Problem } from "../../../platform/problem.ts";
import type { Item } from "../../../platform/table/table.ts";
import { gameLog } from "../../games/log/game-log.ts";
import type { Account } from "../../players/account.ts";
import { catalogueFor } from "../../players/language.ts";
import { channelOf } from "../channel.ts";
import { DELIVERIES_KEPT, deliveries, deliveriesOf, deliveryId, statusOf } from "../delivery.ts";
import { notificationOf } from "../notices/notification.ts";
import type { Webhook } from "../webhook.ts";
import type { deliveryQuery } from "../webhooks/requests.ts";
import type { deliveryDetail, deliverySchema } from "../webhooks/responses.ts";
import { presentDelivery } from "../webhooks/responses.ts";

/** DynamoDB deletes expired items days late, so old deliveries are filtered by their id, which holds their time. */
function oldestKept(now: number): string {
  return deliveryId(now - DELIVERIES_KEPT, 0, "");
}

/** How many deliveries one request looks through for a status. */
const MOST_SEARCHED = 1000;

/** With a status, a page may be short or empty and still have a cursor. */
export async function listDeliveryPage(
  services: Services,
  account: Account,
  webhook: Webhook,
  { status, ...paging }: Infer<typeof deliveryQuery>,
): Promise<Page<Infer<typeof deliverySchema>>> {
  const pk = deliveriesOf(account.id, webhook.id);
  const list = { pk, from: oldestKept(services.now()), descending: true };
  const page = await (status
    ? searchPage(
        services.table,
        list,
        paging,
        MOST_SEARCHED,
        (item) => statusOf(deliveries.read(item)) === status,
      )
    : queryPage(services.table, list, paging));
  return mapPage(page, (item) => presentDelivery(item.sk, deliveries.read(item)));
}

export function noSuchDelivery(): Problem {
  return new Problem(
    PROBLEMS.not_found,
    "This webhook has no such delivery. They are kept for 30 days.",
  );
}

export async function requireDelivery(
  services: Services,
  account: Account,
  webhook: Webhook,
  id: string,
): Promise<Item> {
  const key = deliveries.key({ player: account.id, webhook: webhook.id, id });
  const kept = deliveries.match(key) && id >= oldestKept(services.now());
  const item = kept ? await services.table.get(key) : null;
  if (!item) throw noSuchDelivery();
  return item;
}

/** The body isn't stored. It is worded again, as for the latest attempt. */
export async function deliveryWithBody(
  services: Services,
  account: Account,
  webhook: Webhook,
  id: string,
): Promise<Infer<typeof deliveryDetail>> {
  const delivery = deliveries.read(await requireDelivery(services, account, webhook, id));
  const { game, worded } = delivery;
  const log = gameLog(services);
  const loaded = game && (await log.load(game.id));
  const latest = game &&
    loaded && {
      ...loaded,
      state: await log.stateAt(game.id, worded?.latestVersion ?? game.version),
    };
  const today = await notificationOf(services, { id, delivery, account, webhook }, latest);
  const notification = {
    ...today,
    webhookIsOff: worded?.webhookIsOff ?? today.webhookIsOff,
    language: worded ? catalogueFor(worded.language) : today.language,
  };
  const { transport } = channelOf(services, webhook);
  return { ...presentDelivery(id, delivery), body: await transport.compose(notification) };
}
