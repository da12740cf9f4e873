import type { Host } from "../../platform/contract/services.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { modifyItem } from "../../platform/items/modify.ts";
import { markAttributes, SHARD_MARK, shardsMarkedBy } from "../../platform/jobs/due.ts";
import { FEWEST_DUE_SHARDS } from "../../platform/settings/settings.ts";

/** The most shards that jobs have ever been spread over, where that is above the fewest. */
export const shardMarks = itemKind<number>()({ name: "shards", ...SHARD_MARK });

/** Has every sweep read this many shards from now on. A process calls it before it writes a job. */
export async function markShards(
  { table, random }: Pick<Host, "table" | "random">,
  shards: number,
): Promise<void> {
  if (shards <= FEWEST_DUE_SHARDS) return;
  await modifyItem({ table, random, wake: async () => {} }, SHARD_MARK, (current) => {
    if (current && shardsMarkedBy(current) >= shards) return null;
    const most = Math.max(shards, current ? shardMarks.read(current) : 0);
    return { ...shardMarks.item(SHARD_MARK, most), ...markAttributes(most) };
  });
}
