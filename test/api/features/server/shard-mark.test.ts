import { describe, expect, test } from "vitest";
import { markShards, shardMarks } from "../../../../api/features/server/shard-mark.ts";
import { prepareStorage } from "../../../../api/migrations/record.ts";
import { migrate, rewindMigrations } from "../../../../api/migrations/run.ts";
import { check, connect } from "../../../../api/operator/index.ts";
import { shardOf } from "../../../../api/platform/jobs/due.ts";
import { dueJobs } from "../../../../api/platform/jobs/sweep.ts";
import { SECOND } from "../../../../api/platform/time.ts";
import { scratchFolder } from "../../../kit/cleanup.ts";
import { startGame } from "../../../kit/games.ts";
import { ADAPTERS, itemsOf } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";

const quietly = () => {};

describe.each(ADAPTERS)(
  "jobs on the %s table, under a sweep that is set to 16 shards",
  (adapter) => {
    /** Games with clocks, made by a process that is set to 64 and begins with `start`. */
    async function gamesOnManyShards(start) {
      const world = await createWorld(adapter);
      const wide = await createWorld(world.table, { MATCHEM_DUE_SHARDS: "64" }, "wide");
      await start(wide.services);
      const games = [];
      while (games.length < 4)
        games.push(await startGame(wide.api, { turnTimeoutSeconds: 100, onTimeout: "resign" }));
      await wide.settle();
      const jobs = (await itemsOf(world.table)).filter((item) => shardOf(item) >= 16);
      expect(jobs).not.toEqual([]);
      async function timedOut() {
        await world.pass(100 * SECOND);
        const logs = await Promise.all(games.map((game) => game.events()));
        return logs.filter((events) => events.some(({ type }) => type === "turnTimedOut")).length;
      }
      return { world, timedOut };
    }

    test.each([
      ["a Node server", (services) => migrate(services, quietly)],
      ["a function", prepareStorage],
    ])("the clocks that %s set on 64 still fire", async (_, start) => {
      const { world, timedOut } = await gamesOnManyShards(start);
      expect(await timedOut()).toBe(4);
      expect((await check(world.services, quietly)).faults).toEqual([]);
    });

    test("those that an earlier release stranded fire after the upgrade", async () => {
      const { world, timedOut } = await gamesOnManyShards(quietly);
      expect(await timedOut()).toBeLessThan(4);
      await rewindMigrations(world.services, 4);
      await migrate(world.services, quietly);
      expect(await timedOut()).toBe(4);
    });

    test("a sweep makes one query for each shard that was ever used, and no other call", async () => {
      const { services, table } = await createWorld(adapter);
      async function queries() {
        let count = 0;
        const counting = { query: (query) => table.query(query).finally(() => count++) };
        expect(await dueJobs({ ...services, table: counting }, services.now())).toEqual([]);
        return count;
      }
      expect(await queries()).toBe(16);
      for (const shards of [128, 32]) await markShards(services, shards);
      expect(await queries()).toBe(128);

      // As an earlier release's sweep does with a job that it doesn't know.
      await table.update(shardMarks.key({}), { duePk: "due#3", dueSk: "00000000000001#12345678" });
      await rewindMigrations(services, 4);
      await migrate(services, quietly);
      expect(await queries()).toBe(128);
    });
  },
);

test("an operator's command writes jobs only where every sweep looks", async () => {
  const environment = { MATCHEM_DATA_DIR: await scratchFolder(), MATCHEM_DUE_SHARDS: "64" };
  const { table, settings } = await connect(environment, { create: true });
  await table.close();
  expect(settings.dueShards).toBe(16);
});
