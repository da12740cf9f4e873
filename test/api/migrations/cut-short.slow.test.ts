import { describe, expect, test } from "vitest";
import { totals } from "../../../api/features/stats/items.ts";
import { MIGRATIONS } from "../../../api/migrations/list.ts";
import {
  isMigrated,
  loadRecord,
  migrationRecords,
  RECORD_KEY,
  recordIn,
} from "../../../api/migrations/record.ts";
import { migrate } from "../../../api/migrations/run.ts";
import { MINUTE } from "../../../api/platform/time.ts";
import { ADAPTERS, itemsOf } from "../../kit/tables.ts";
import { faultsOf, withMethods } from "../../kit/traces.ts";
import { openRelease } from "../../stored-data/kit.ts";
import { quietly } from "../operator/kit.ts";

const PAGE = 30;

/** Leaves out what differs from one run to the next: the ids of writes, and the order of a journal's steps. */
async function contentsOf({ table }) {
  return (await itemsOf(table)).map(({ rev: _, step: __, ...item }) =>
    totals.match(item) ? { ...item, data: totals.read(item).state } : item,
  );
}

/** A process that reads short pages, and dies once on each: after some writes, or just before it records the page. */
function dyingOnEachPage({ table }, writesBeforeDeath: (deaths: number) => number) {
  const cut = new Set();
  let left = Infinity;
  const dying =
    (method) =>
    async (key, ...rest) => {
      if (left-- <= 0 || (Number.isFinite(left) && migrationRecords.match(key)))
        throw new Error("The process has died.");
      return table[method](key, ...rest);
    };
  async function scan(after, limit) {
    const page = JSON.stringify(recordIn(await table.get(RECORD_KEY)));
    // A scan of one item only asks whether the table is empty.
    left = limit === 1 || cut.has(page) ? Infinity : writesBeforeDeath(cut.size);
    if (limit > 1) cut.add(page);
    return table.scan(after, Math.min(limit, PAGE));
  }
  const methods = { scan, put: dying("put"), update: dying("update"), delete: dying("delete") };
  return { cut, table: withMethods(table, methods) };
}

describe.each(ADAPTERS)("on the %s table", { timeout: 300_000 }, (adapter) => {
  test.each(["0.1.0", "0.2.0"])(
    "an upgrade from %s that is cut short at each page ends as one that isn't",
    async (release) => {
      const { world: whole } = await openRelease(release, adapter);
      const { world } = await openRelease(release, adapter, { migrated: false });
      const items = (await itemsOf(world.table)).length;
      const { cut, table } = dyingOnEachPage(world, (deaths) => [0, 3, 1, 1000][deaths % 4]);
      let deaths = 0;
      while (!isMigrated(await loadRecord(world.table))) {
        await migrate(world.newProcess({ table }).services, quietly).catch((error) => {
          expect(error.message).toBe("The process has died.");
          deaths++;
        });
      }
      expect(deaths).toBe(cut.size);
      expect(deaths).toBeGreaterThan((MIGRATIONS.length * items) / PAGE);

      for (const each of [whole, world]) await each.pass(10 * MINUTE);
      expect(await faultsOf(world)).toEqual([]);
      expect(await contentsOf(world)).toEqual(await contentsOf(whole));
    },
  );
});
