import * as z from "zod";
import type { Services } from "../../platform/contract/services.ts";
import { lazySchema } from "../../platform/http/schema.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { modifyItem } from "../../platform/items/modify.ts";
import { asJob } from "../../platform/jobs/due.ts";
import type { Quota } from "../../platform/limits/quotas.ts";
import { spendOn } from "../../platform/limits/quotas.ts";
import { PROBLEMS, Problem } from "../../platform/problem.ts";
import type { Item } from "../../platform/table/table.ts";
import { iso } from "../../platform/time.ts";
import { loadRoster } from "../players/roster.ts";

export const MAX_BLOCKS = 500;

export const BLOCK_QUOTA: Quota = { name: "blocks", limit: 500, of: "new blocks" };

export interface Block {
  /** The blocked player's. */
  readonly id: string;
  readonly createdAt: string;
}

/** One item, so that a join or a line of talk needs one read for each player. */
export const blockLists = itemKind<readonly Block[]>()({
  name: "blocks",
  pk: "player#{player}",
  sk: "blocks",
  backup: {
    schema: lazySchema(() => z.array(z.object({ id: z.string(), createdAt: z.string() }))),
    mustMatch: true,
  },
});

function blocksIn(item: Item | null): readonly Block[] {
  return item ? blockLists.read(item) : [];
}

export async function loadBlocks({ table }: Services, player: string): Promise<readonly Block[]> {
  return blocksIn(await table.get(blockLists.key({ player })));
}

/** The ids of those whom a player has blocked. */
export async function blockedBy(services: Services, playerId: string): Promise<Set<string>> {
  return new Set((await loadBlocks(services, playerId)).map(({ id }) => id));
}

/** A player isn't shown their blocks of deleted players, so those must not fill the list. */
async function deletedIfFull({ table }: Services, blocks: readonly Block[]): Promise<Set<string>> {
  const ids = blocks.length < MAX_BLOCKS ? [] : blocks.map(({ id }) => id);
  const roster = await loadRoster(table, ids);
  return new Set(ids.filter((id) => !roster.get(id)));
}

/** The list is written as a job, which brings the block to the player's waiting tables and unread talk. */
export async function addBlock(services: Services, player: string, id: string): Promise<void> {
  const key = blockLists.key({ player });
  const read = await services.table.get(key);
  const known = blocksIn(read);
  if (known.some((block) => block.id === id)) return;
  const deleted = await deletedIfFull(services, known);

  const withBlock = (current: Item | null): Item => {
    const others = blocksIn(current).filter((block) => block.id !== id && !deleted.has(block.id));
    if (others.length >= MAX_BLOCKS)
      throw new Problem(
        PROBLEMS.limit_reached,
        `You may block ${MAX_BLOCKS} players. Unblock one first.`,
      );
    const item = blockLists.item(key, [...others, { id, createdAt: iso(services.now()) }]);
    return asJob(services, item);
  };
  await spendOn(services, [{ quota: BLOCK_QUOTA, subject: player }], () =>
    modifyItem(services, key, withBlock, { read }),
  );
}

export async function removeBlock(services: Services, player: string, id: string): Promise<void> {
  const key = blockLists.key({ player });
  await modifyItem(services, key, (current) => {
    const blocks = blocksIn(current);
    const kept = blocks.filter((block) => block.id !== id);
    // It stays due, if it is, for the sake of the other blocks.
    return kept.length < blocks.length ? { ...current, ...blockLists.item(key, kept) } : null;
  });
}
