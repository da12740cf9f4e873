import * as z from "zod";
import type { Services } from "../../../platform/contract/services.ts";
import { lazySchema } from "../../../platform/http/schema.ts";
import { itemKind } from "../../../platform/items/item-kind.ts";
import { replaceItem } from "../../../platform/items/modify.ts";
import type { Game } from "./commit.ts";
import { sideItem } from "./commit.ts";
import type { Receipt, Receipts, RequestKey } from "./receipts.ts";
import { findReceipt, withReceipt } from "./receipts.ts";

/**
 * An accepted request that changes nothing, such as joining twice, has no commit to keep its
 * idempotency key in. Its repeat must still get the first answer, so the key is kept beside the log.
 */
export const noOpReceipts = itemKind<Receipts>()({
  name: "notes",
  pk: "game#{game}",
  sk: "notes",
  backup: { schema: lazySchema(() => z.record(z.string(), z.array(z.unknown()))) },
});

function noOpReceiptsOf(game: Game): Receipts {
  const item = sideItem(game, noOpReceipts);
  return item ? noOpReceipts.read(item) : {};
}

export function receiptFor(game: Game, key: RequestKey): Receipt | null {
  return findReceipt(game.receipts, key) ?? findReceipt(noOpReceiptsOf(game), key);
}

/** False where the receipts have changed since the game was loaded. */
export async function addNoOpReceipt(
  services: Services,
  game: Game,
  key: RequestKey,
): Promise<boolean> {
  const { version } = game.state;
  const receipts = withReceipt(
    noOpReceiptsOf(game),
    key,
    { first: version + 1, last: version },
    game.state,
  );
  const item = noOpReceipts.item(noOpReceipts.key({ game: game.id }), receipts);
  return (await replaceItem(services, sideItem(game, noOpReceipts), item)) !== null;
}
