import { createECDH } from "node:crypto";
import * as z from "zod";
import type { Services } from "../../platform/contract/services.ts";
import { lazySchema } from "../../platform/http/schema.ts";
import { digest } from "../../platform/ids.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { modifyItem } from "../../platform/items/modify.ts";
import { Contended } from "../../platform/table/conditional-writes.ts";
import { ABSENT } from "../../platform/table/table.ts";
import { iso } from "../../platform/time.ts";

export const CURVE = "prime256v1";

/** A VAPID key pair, in base64url. A browser's subscription accepts only the key that it was made with. */
export interface PushKey {
  readonly id: string;
  readonly publicKey: string;
  readonly privateKey: string;
  readonly createdAt: string;
}

/** Each has an item of its own, so an import adds its keys beside any that this server has made. */
export const pushKeys = itemKind<PushKey>()({
  name: "pushKey",
  pk: "push#keys",
  sk: "{id}",
  backup: {
    schema: lazySchema(() =>
      z.object({
        id: z.string(),
        publicKey: z.string(),
        privateKey: z.string(),
        createdAt: z.string(),
      }),
    ),
    paramsIn: ({ id }) => ({ id }),
    attributes: () => ({ imported: 1 }),
  },
});

/** Processes that find no key compete for this item, and all take the winner's. */
export const firstPushKey = itemKind<PushKey>()({
  name: "firstPushKey",
  pk: "push#first",
  sk: "key",
});

const MOST_KEYS = 100;

function newPushKey({ random, now }: Services): PushKey {
  const [pair, secret] = [createECDH(CURVE), random(32)];
  pair.setPrivateKey(secret);
  const publicKey = pair.getPublicKey("base64url");
  return {
    id: digest(publicKey, 22),
    publicKey,
    privateKey: secret.toString("base64url"),
    createdAt: iso(now()),
  };
}

async function createFirstKey(services: Services): Promise<PushKey> {
  const place = firstPushKey.key({});
  const winner = await modifyItem(services, place, (taken) =>
    taken ? null : firstPushKey.item(place, newPushKey(services)),
  );
  if (!winner) throw new Contended();
  const key = firstPushKey.read(winner);
  await services.table.put(pushKeys.item(pushKeys.key(key), key), { condition: ABSENT });
  return key;
}

/**
 * The key for new subscriptions, which is made when it is first asked for. An imported key comes
 * before the server's own, so that moving the server keeps the key that players know.
 */
export async function currentPushKey(services: Services): Promise<PushKey> {
  const items = await services.table.query({ pk: pushKeys.key({ id: "" }).pk, limit: MOST_KEYS });
  const imported = items.filter((item) => item.imported);
  const [oldest] = (imported.length > 0 ? imported : items)
    .map(pushKeys.read)
    .sort((a, b) => a.createdAt.localeCompare(b.createdAt));
  return oldest ?? createFirstKey(services);
}

export async function loadPushKey({ table }: Services, id: string): Promise<PushKey | null> {
  const item = await table.get(pushKeys.key({ id }));
  return item && pushKeys.read(item);
}
