import pMap from "p-map";
import type { DueJob } from "../contract/job-kind.ts";
import type { Host } from "../contract/services.ts";
import { keyOf } from "../table/table.ts";
import { dueAtOf, dueShard, dueTime, SHARD_MARK, shardsMarkedBy } from "./due.ts";

const PAGE = 200;

/** Well within the SDK's sockets, however many shards there are. */
const SHARDS_AT_ONCE = 16;

/** Bounds one sweep's work. What it leaves is found by the next, once the oldest have run. */
const PAGES_A_SHARD = 25;

/** Every job that is due by `until`, oldest first. It is how work that nothing woke is found. */
export async function dueJobs(
  { table, settings }: Pick<Host, "table" | "settings">,
  until: number,
): Promise<DueJob[]> {
  const jobs: DueJob[] = [];
  const to = `${dueTime(until)}~`;
  let shards = settings.dueShards;
  const readShard = async (shard: number): Promise<void> => {
    let from: string | undefined;
    for (let page = 0; page < PAGES_A_SHARD; page++) {
      const items = await table.query({
        index: "due",
        pk: dueShard(shard),
        from,
        to,
        limit: PAGE + 1,
      });
      for (const item of items.slice(0, PAGE)) {
        if (item.pk === SHARD_MARK.pk) shards = Math.max(shards, shardsMarkedBy(item));
        else jobs.push({ key: keyOf(item), dueAt: dueAtOf(item) ?? 0 });
      }
      from = items[PAGE]?.dueSk?.toString();
      if (from === undefined) return;
    }
  };
  const readShards = (first: number, end: number): Promise<unknown> =>
    pMap(
      Array.from({ length: end - first }, (_, place) => first + place),
      readShard,
      { concurrency: SHARDS_AT_ONCE },
    );
  await readShards(0, settings.dueShards);
  // Another process may write to more shards than this one, or may once have.
  await readShards(settings.dueShards, shards);
  return jobs.sort((a, b) => a.dueAt - b.dueAt);
}
