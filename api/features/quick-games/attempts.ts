import * as z from "zod";
import type { Services } from "../../platform/contract/services.ts";
import { lazySchema } from "../../platform/http/schema.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { replaceItem } from "../../platform/items/modify.ts";
import type { Item } from "../../platform/table/table.ts";
import type { RequestKey } from "../games/log/receipts.ts";
import { KEYS_KEPT } from "../games/log/receipts.ts";

type Attempt = readonly [key: string, gameId: string];

/**
 * The table that each of a player's last idempotency keys was about to sit down at. That game's log
 * says whether it did, so a repeat finds its seat even once the game has begun and left the queue.
 */
export const quickAttempts = itemKind<readonly Attempt[]>()({
  name: "quickAttempts",
  pk: "player#{player}",
  sk: "quick",
  backup: { schema: lazySchema(() => z.array(z.tuple([z.string(), z.string()]))) },
});

function attemptsIn(item: Item | null): readonly Attempt[] {
  return item ? quickAttempts.read(item) : [];
}

export interface LastAttempt {
  readonly gameId: string | undefined;
  /** False where another of the player's requests has noted one meanwhile. */
  replace(gameId: string): Promise<boolean>;
}

export async function lastAttempt(
  services: Services,
  player: string,
  { key }: RequestKey,
): Promise<LastAttempt> {
  const at = quickAttempts.key({ player });
  const read = await services.table.get(at);
  const noted = attemptsIn(read).find(([known]) => known === key)?.[1];
  return {
    gameId: noted,
    async replace(gameId) {
      if (gameId === noted) return true;
      const others = attemptsIn(read).filter(([known]) => known !== key);
      const kept = [...others, [key, gameId] as const].slice(-KEYS_KEPT);
      return (await replaceItem(services, read, quickAttempts.item(at, kept))) !== null;
    },
  };
}
