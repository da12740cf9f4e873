import { describe, expect, test } from "vitest";
import { FEATURES } from "../../../../api/app.ts";
import { itemKind } from "../../../../api/platform/items/item-kind.ts";
import { runJob } from "../../../../api/platform/jobs/run.ts";
import { addWork, writerJob } from "../../../../api/platform/jobs/work-queue.ts";
import { UnreadableItem } from "../../../../api/platform/table/table.ts";
import { MINUTE, SECOND } from "../../../../api/platform/time.ts";
import { eventually } from "../../../kit/receiver.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";

const entries = itemKind()({
  name: "chore",
  pk: "chores",
  sk: "chore#{n}",
  patterns: { n: "\\d" },
});
const writer = itemKind()({ name: "doChores", pk: "chores", sk: "writer" });

describe.each(ADAPTERS)("a work queue, on the %s table", (adapter) => {
  async function withQueue(during) {
    const done = [];
    async function handle(_, entry) {
      const number = Number(entries.match(entry).n);
      await during(number);
      done.push(number);
    }
    const queue = { entries, writer, handle };
    const feature = { name: "chores", items: [entries, writer], jobs: [writerJob(queue)] };
    const world = await createWorld(adapter, {}, "world", [...FEATURES, feature]);
    const add = async (...numbers) => {
      for (const n of numbers) await addWork(world.services, queue, entries.key({ n: String(n) }));
    };
    const run = () => runJob(world.services, writer.key({}));
    const left = async () =>
      (await world.table.query({ pk: "chores", limit: 9 })).map(({ sk }) => sk);
    return { world, add, run, done, left };
  }

  test("is worked through in order, with what arrives meanwhile, and leaves nothing behind", async () => {
    const { add, run, done, left } = await withQueue((number) => number === 3 && add(1));
    await add(3, 2, 2);
    await run();
    expect([done, await left()]).toEqual([[2, 3, 1], []]);
  });

  test("has one writer, and another takes over once that one is gone", async () => {
    let begun = 0;
    const { world, add, run, done } = await withQueue(() => begun++ === 0 && new Promise(() => {}));
    await add(1);
    run();
    await eventually(() => expect(begun).toBe(1));
    await add(2);
    await world.pass(20 * SECOND);
    expect(done).toEqual([]);
    await world.pass(MINUTE);
    expect(done).toEqual([1, 2]);
  });

  test("gives its runner back after a few seconds, and goes on in the next run", async () => {
    const { world, add, run, done } = await withQueue(() => {
      world.clock.now += 3 * SECOND;
    });
    await add(1, 2, 3);
    await run();
    expect(done).toEqual([1, 2]);
    await world.settle();
    expect(done).toEqual([1, 2, 3]);
  });

  test("keeps an entry whose data is damaged, says so, and does the others", async () => {
    const { add, run, done, left } = await withQueue((number) => {
      if (number === 1) throw new UnreadableItem({ pk: "a", sk: "b" }, "is broken");
    });
    await add(1, 2);
    expect([await run(), done, await left()]).toEqual([false, [2], ["chore#1", "writer"]]);
  });
});
