import { markShards, shardMarks } from "../features/server/shard-mark.ts";
import type { Services } from "../platform/contract/services.ts";
import { shardOf } from "../platform/jobs/due.ts";
import type { Item } from "../platform/table/table.ts";

/**
 * Earlier releases didn't record their shards, so lowering the number left jobs where no sweep looked.
 * During a deployment their sweep may also take the mark for a job, and move it.
 */
export function markShardOf(services: Services, item: Item): Promise<void> {
  const needed = shardMarks.match(item) ? shardMarks.read(item) : (shardOf(item) ?? 0) + 1;
  return markShards(services, needed);
}
