import { describe, expect, test } from "vitest";
import { ABSENT } from "../../../../api/platform/table/table.ts";
import { ALL_ADAPTERS, itemsOf, openTable } from "../../../kit/tables.ts";

const KEY = { pk: "p", sk: "s" };
const equal = (attribute, value) => ({ condition: { is: "equal", attribute, value } });
const below = (value) => ({ condition: { is: "below", attribute: "version", value } });
const sortKeys = (items) => items.map(({ sk }) => sk).join(" ");

describe.each(ALL_ADAPTERS)("the %s table", (adapter) => {
  async function tableWith(...items) {
    const table = await openTable(adapter);
    for (const item of items) await table.put(item);
    return table;
  }

  test("gives back what was put, and null for what wasn't", async () => {
    const item = { ...KEY, text: 'é "漢" 🂡 \u0000', empty: " ", number: -1.5, big: 2 ** 52 };
    const table = await tableWith(item);
    expect(await table.get(KEY)).toEqual(item);
    expect(await table.get({ ...KEY, sk: "other" })).toBeNull();
  });

  test("reads more keys at once than one batch holds, and leaves out those with no item", async () => {
    const items = Array.from({ length: 103 }, (_, number) => ({ pk: `p${number}`, sk: "s" }));
    const table = await tableWith(...items);
    const found = await table.getMany([KEY, ...items]);
    expect(found).toHaveLength(items.length);
    expect(found).toEqual(expect.arrayContaining(items));
  });

  test("scans on from a key, even one whose item has been deleted since", async () => {
    const table = await tableWith(
      ...["a", "ab", "b"].flatMap((pk) => ["1", "10"].map((sk) => ({ pk, sk }))),
    );
    const first = await table.scan(null, 3);
    await table.delete(first[2]);
    const rest = await table.scan(first[2], 100);
    expect(new Set([...first, ...rest].map(({ pk, sk }) => `${pk} ${sk}`)).size).toBe(6);
    expect([first.length, rest.length]).toEqual([3, 3]);
    expect(await table.scan(rest[2], 100)).toEqual([]);
  });

  test("lets one of twenty simultaneous puts create an item", async () => {
    const table = await tableWith();
    const puts = Array.from({ length: 20 }, (_, by) =>
      table.put({ ...KEY, by }, { condition: ABSENT }),
    );
    const landed = await Promise.all(puts);
    expect(landed.filter(Boolean)).toHaveLength(1);
    expect((await table.get(KEY)).by).toBe(landed.indexOf(true));
  });

  test("writes only where the condition holds", async () => {
    const table = await tableWith();
    expect(await table.put({ ...KEY, version: 1 }, equal("version", 1))).toBe(false);
    expect(await table.put({ ...KEY, version: 9 }, below(9))).toBe(true);
    expect(await table.put({ ...KEY, version: 0 }, below(9))).toBe(false);
    expect(await table.put({ ...KEY, version: 10 }, below(10))).toBe(true);
    expect(await table.update(KEY, { version: 0 }, equal("version", "10"))).toBe(false);
    expect(await table.delete(KEY, equal("version", 9))).toBe(false);
    expect(await table.get(KEY)).toEqual({ ...KEY, version: 10 });
    expect(await table.delete(KEY, equal("version", 10))).toBe(true);
    expect(await table.get(KEY)).toBeNull();
  });

  test("an update sets and removes attributes, and never creates an item", async () => {
    const table = await tableWith({ ...KEY, kept: 1, name: "old", status: "gone" });
    expect(await table.update(KEY, { name: "new", status: null })).toBe(true);
    expect(await table.update({ ...KEY, sk: "other" }, { name: "new" })).toBe(false);
    expect(await itemsOf(table)).toEqual([{ ...KEY, kept: 1, name: "new" }]);
  });

  test("simultaneous additions each get a count of their own", async () => {
    const table = await tableWith();
    const counts = await Promise.all([1, 1, 1, 1].map((one) => table.add(KEY, one, { format: 1 })));
    expect(counts.sort()).toEqual([1, 2, 3, 4]);
    expect(await table.add(KEY, -3, {})).toBe(1);
  });

  test("a query keeps to its partition, range, order and limit", async () => {
    const table = await tableWith(
      ...["b", "ab", "a", "c", "B"].map((sk) => ({ pk: "p", sk })),
      { pk: "p2", sk: "a" },
      { pk: "p#", sk: "a" },
    );
    const query = async (more) => sortKeys(await table.query({ pk: "p", limit: 9, ...more }));
    expect(await query({})).toBe("B a ab b c");
    expect(await query({ from: "ab" })).toBe("ab b c");
    expect(await query({ to: "a" })).toBe("B a");
    expect(await query({ from: "a", to: "b", descending: true, limit: 2 })).toBe("b ab");
    expect(await query({ from: "c", to: "a" })).toBe("");
  });

  test("an item is in an index while it has both keys, and moves with them", async () => {
    const table = await tableWith(
      { pk: "p", sk: "one", listPk: "l", listSk: "1", data: "x" },
      { pk: "p", sk: "two", listPk: "l", listSk: "2" },
      { pk: "p", sk: "half", listPk: "l" },
    );
    const listed = () => table.query({ index: "list", pk: "l", limit: 9 });
    expect(sortKeys(await listed())).toBe("one two");
    await table.update({ pk: "p", sk: "one" }, { listSk: "3", data: "y" });
    expect(await listed()).toMatchObject([{ sk: "two" }, { sk: "one", data: "y" }]);
    await table.put({ pk: "p", sk: "one" });
    await table.delete({ pk: "p", sk: "two" });
    expect(await listed()).toEqual([]);
  });

  test("the due index shows keys only", async () => {
    const keys = { ...KEY, duePk: "d", dueSk: "1" };
    const table = await tableWith({ ...keys, data: "x" });
    expect(await table.query({ index: "due", pk: "d", to: "1", limit: 9 })).toEqual([keys]);
  });

  test("queries and scans follow their pages past a megabyte", async () => {
    const data = "x".repeat(300_000);
    const table = await tableWith(...[..."abcdefgh"].map((sk) => ({ pk: "p", sk, data })));
    expect(sortKeys(await table.query({ pk: "p", limit: 7 }))).toBe("a b c d e f g");
    expect(sortKeys(await itemsOf(table))).toBe("a b c d e f g h");
  });

  test("refuses what DynamoDB would: a huge item, a huge key and an empty one", async () => {
    const table = await tableWith();
    await expect(table.put({ ...KEY, data: "x".repeat(410 * 1024) })).rejects.toThrow(/size|KB/i);
    await expect(table.put({ pk: "p", sk: "x".repeat(1025) })).rejects.toThrow(/key/i);
    await expect(table.put({ pk: "", sk: "s" })).rejects.toThrow(/key/i);
    expect(await itemsOf(table)).toEqual([]);
  });
});

test("the embedded table deletes items past their TTL, and no others", async () => {
  const table = await openTable("embedded");
  for (const [sk, ttl] of Object.entries({ old: 99, young: 101 }))
    await table.put({ pk: "p", sk, ttl });
  await table.put({ pk: "p", sk: "lasting" });
  await table.deleteExpired(100_000);
  expect(sortKeys(await itemsOf(table))).toBe("lasting young");
});

test("the embedded table's cache hides no write from a read or a condition", async () => {
  const table = await openTable("embedded");
  const next = { pk: "p", sk: "t" };
  await table.put({ ...KEY, value: "first" });
  await table.query({ pk: "p", from: "t", descending: true, limit: 1 });

  for (const value of ["second", "long".repeat(5000), "third"]) {
    await Promise.all([table.put({ ...KEY, value }), table.get(KEY)]);
    expect((await table.get(KEY)).value).toBe(value);
  }
  expect(await table.put(KEY, { condition: ABSENT })).toBe(false);
  await Promise.all([table.delete(KEY), table.get(KEY)]);
  expect(await table.get(KEY)).toBeNull();

  const puts = [1, 2].map(() => table.put(next, { condition: ABSENT }));
  expect(await Promise.all(puts)).toEqual([true, false]);
});

test("once the embedded table has shown an item, a query for newer items shows it too", async () => {
  const table = await openTable("embedded");
  const newer = { pk: "p", from: "t", descending: true, limit: 1 };
  await table.query(newer);
  const writing = table.put({ pk: "p", sk: "u" });
  // Only promises are awaited, so the write lands on its thread and is not yet reported as done.
  while (!(await table.get({ pk: "p", sk: "u" })));
  expect(sortKeys(await table.query(newer))).toBe("u");
  await writing;
});
