import * as z from "zod";
import type { JobKind } from "../../../platform/contract/job-kind.ts";
import type { Services } from "../../../platform/contract/services.ts";
import { lazySchema } from "../../../platform/http/schema.ts";
import { itemKind, paramsOf } from "../../../platform/items/item-kind.ts";
import { replaceItem } from "../../../platform/items/modify.ts";
import { asJob, dueAttributes } from "../../../platform/jobs/due.ts";
import type { Item } from "../../../platform/table/table.ts";
import { accounts, loadAccount } from "../../players/account.ts";
import { channelOf } from "../channel.ts";
import type { Signing } from "../channels/signed-post.ts";
import { JSON_CONTENT, postSigned } from "../channels/signed-post.ts";
import { payloadOf } from "../channels/standard.ts";
import { deliveryId } from "../delivery.ts";
import type { Webhook } from "../webhook.ts";
import { LEASE } from "./attempt.ts";
import { retryTime } from "./schedule.ts";

/** A `grant.revoked` on its way. It holds all that it needs, since its webhook is gone, and perhaps its player. */
interface Farewell {
  readonly at: number;
  readonly webhook: Signing & Pick<Webhook, "metadata" | "token">;
  /** Where it stands in the schedule of attempts. */
  readonly step: number;
}

/** The key's parameter isn't named `player`, so that it outlasts the deletion of the account. */
export const farewells = itemKind<Farewell>()({
  name: "farewell",
  pk: "farewell#{from}",
  sk: "{id}",
  patterns: { id: "msg_[0-9A-Za-z]{1,40}" },
  backup: {
    schema: lazySchema(() =>
      z.object({
        at: z.number(),
        step: z.int(),
        webhook: z.object({
          url: z.string(),
          secret: z.string(),
          oldSecrets: z.array(z.unknown()),
          token: z.object({ id: z.string() }),
        }),
      }),
    ),
    attributes: ({ settings, now }, key) => dueAttributes(settings, key, now()),
  },
});

/**
 * For the job of an account or a tombstone: makes a farewell of each webhook that has ended with its
 * grant. It answers the item without them, or null where that has changed meanwhile.
 */
export async function sendOffEndedWebhooks(services: Services, item: Item): Promise<Item | null> {
  const { endedWebhooks, ...account } = accounts.read(item);
  if (!endedWebhooks) return item;
  for (const ended of endedWebhooks) {
    // A chat, a phone or a mailbox is not the app.
    if (channelOf(services, ended).format !== "standard") continue;
    if (ended.disabled?.reason === "receiver_gone") continue;
    const { endedAt: at, url, secret, oldSecrets, metadata, token } = ended;
    const key = farewells.key({ from: account.id, id: deliveryId(at, 0, `${ended.id} farewell`) });
    const farewell = { at, step: 0, webhook: { url, secret, oldSecrets, metadata, token } };
    await replaceItem(services, null, asJob(services, farewells.item(key, farewell)));
  }
  return replaceItem(services, item, { ...item, ...accounts.item(item, account) });
}

async function attemptFarewell(services: Services, item: Item): Promise<string> {
  const farewell = farewells.read(item);
  const { at, webhook, step } = farewell;
  const { from: playerId, id } = paramsOf(farewells, item);
  const leased = await replaceItem(
    services,
    item,
    asJob(services, item, services.now() + LEASE),
    false,
  );
  if (!leased) return "leased";
  const body = payloadOf({ type: "grant.revoked", at, playerId, webhook });
  const report = await postSigned(services, { id, webhook }, { body, headers: JSON_CONTENT });
  if (report.abandoned) return "abandoned";
  const { result, retryAfter } = report;
  const retryAt =
    result === "retry" ? retryTime(step, retryAfter, services.now(), services.random) : null;
  if (retryAt === null) {
    await services.table.delete(item);
    // It may hold what the app noted of a player who is deleted by now.
    if (!(await loadAccount(services.table, playerId))) await services.table.compact?.(item.pk);
  } else {
    const next = farewells.item(item, { ...farewell, step: step + 1 });
    await replaceItem(services, leased, asJob(services, next, retryAt), false);
  }
  return result;
}

export const farewellJob: JobKind = {
  item: farewells,
  name: () => "delivery",
  outbound: (key) => ({ destination: key.pk, owner: paramsOf(farewells, key).from }),
  run: attemptFarewell,
};
