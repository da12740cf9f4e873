import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { commitKey } from "../../../../api/features/games/log/commit.ts";
import { RECORD_KEY } from "../../../../api/migrations/record.ts";
import { exportToFile, importFromFile } from "../../../../api/operator/index.ts";
import { scratchFolder } from "../../../kit/cleanup.ts";
import { startGame } from "../../../kit/games.ts";
import { itemsOf } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";
import { exportOf, quietly } from "../kit.ts";

const TEXT = await readFile(
  new URL("../../../stored-data/format-1.jsonl", import.meta.url),
  "utf8",
);
const LINES = TEXT.trim().split("\n");
const LAST = LINES.length;
const SECOND_COMMIT = LINES.findIndex(
  (line) => line.includes('"seq":3,') && !line.includes("gameCreated"),
);

async function importing(content) {
  const [world, path] = [await createWorld(), join(await scratchFolder(), "export.jsonl")];
  await writeFile(path, content);
  return { world, run: () => importFromFile(world.services, path, {}, quietly) };
}

const joined = (lines) => lines.join("\n");
const keysReversed = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ["is empty", "", "Line 1: The file is empty."],
  ["is foreign", '{"name":"matchem"}\n', 'Line 1: This is not a file that "matchem export" wrote.'],
  ["has no line end", Buffer.alloc(1_200_000, 7), "Line 1: The line is too long."],
  [
    "is of a later format",
    TEXT.replace('"format":1', '"format":99'),
    "Line 1: The export is in format 99",
  ],
  ["is cut off after a line", joined(LINES.slice(0, 30)), "Line 30: The file is cut off"],
  [
    "is cut off in a line",
    joined(LINES.slice(0, 30)).slice(0, -9),
    "Line 30: The line is not whole JSON.",
  ],
  ["is cut off once gzipped", gzipSync(TEXT).subarray(0, 3000), "The gzipped file is cut off"],
  [
    "has a changed line",
    joined(LINES.with(2, LINES[2].replace("2030", "2031"))),
    "Line 3: The line has changed",
  ],
  ["has a foreign line", joined(LINES.with(4, '{"type":"cat"}')), 'Line 5: Its "type" is not'],
  [
    "lacks a commit",
    joined(LINES.toSpliced(SECOND_COMMIT - 1, 1)),
    new RegExp(`Line ${SECOND_COMMIT}: Game \\w+ should go on with event 1,`),
  ],
  ["lacks another line", joined(LINES.toSpliced(-2, 1)), `Line ${LAST - 1}: The export had`],
  ["is two exports", TEXT + TEXT, `Line ${LAST + 1}: The export has ended`],
])("a file that %s is refused with its line, and nothing is written", async (_, content, cause) => {
  const { world, run } = await importing(content);
  await expect(run()).rejects.toThrow(cause);
  expect(await itemsOf(world.table)).toMatchObject([RECORD_KEY]);
});

test.each([
  ["with a byte-order mark, CRLF and blank lines", `\uFEFF${LINES.join("\r\n\r\n")}`],
  ["as UTF-16", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
  ["gzipped", gzipSync(TEXT)],
  [
    "with its keys in another order",
    joined(LINES.map((line) => JSON.stringify(JSON.parse(line), keysReversed))),
  ],
])("an export saved %s holds the same data", async (_, content) => {
  const { world, run } = await importing(content);
  await run();
  const plain = await importing(TEXT);
  await plain.run();
  const entries = async (from) => (await exportOf(from)).text.trim().split("\n").map(JSON.parse);
  expect(await entries(world)).toEqual(await entries(plain.world));
  expect((await entries(world)).length).toBeGreaterThanOrEqual(LAST);
});

test.each([
  ["Latin-1", Buffer.from(TEXT.replaceAll("Ada", "Zoë"), "latin1")],
  ["UTF-16 without a mark", Buffer.from(TEXT, "utf16le")],
])("an export saved as %s is refused for its encoding", async (_, content) => {
  const { world, run } = await importing(content);
  await expect(run()).rejects.toThrow(/encoding can't be read.*Nothing was imported/);
  expect(await itemsOf(world.table)).toMatchObject([RECORD_KEY]);
});

test("only its owner can read an export, and a failed one leaves the last as it was", async () => {
  const [world, folder] = [await createWorld(), await scratchFolder()];
  const path = join(folder, "backup.jsonl");
  await writeFile(path, "older", { mode: 0o644 });
  await exportToFile(world.services, path, quietly);
  expect((await stat(path)).mode & 0o777).toBe(0o600);

  const good = await readFile(path, "utf8");
  await world.table.close();
  await expect(exportToFile(world.services, path, quietly)).rejects.toThrow();
  expect(await readFile(path, "utf8")).toBe(good);
  expect(await readdir(folder)).toEqual(["backup.jsonl"]);
});

test("an export of a broken log doesn't replace the backup that can mend it", async () => {
  const [world, path] = [await createWorld(), join(await scratchFolder(), "backup.jsonl")];
  const testGame = await startGame(world.api);
  await testGame.move();
  await world.settle();
  const exporting = () => exportToFile(world.services, path, quietly);
  await exporting();
  await world.table.delete(commitKey(testGame.id, 3));
  expect(await exporting()).toMatchObject({
    faults: [expect.stringContaining("is missing from the log")],
    file: expect.stringMatching(/backup\.jsonl\.incomplete$/),
  });
  await importFromFile(world.services, path, {}, quietly);
  expect((await exporting()).faults).toEqual([]);
});

test("a name that ends in .gz gets the same export, gzipped, and other archives are refused", async () => {
  const [world, folder] = [await createWorld(), await scratchFolder()];
  await startGame(world.api);
  const { text } = await exportOf(world);
  const { file } = await exportToFile(world.services, join(folder, "backup.jsonl.GZ"), quietly);
  expect(String(gunzipSync(await readFile(file)))).toBe(text);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  await expect(exportToFile(world.services, join(folder, "backup.zip"), quietly)).rejects.toThrow(
    "End its name in .jsonl or .jsonl.gz",
  );
  expect(await readdir(folder)).toEqual(["backup.jsonl.GZ"]);
});

test.each([
  [
    "read in a code page and saved as UTF-16",
    (text) => Buffer.from(`\uFEFF${Buffer.from(text).toString("latin1")}`, "utf16le"),
  ],
  ["saved as ASCII", (text) => text.replaceAll("ë", "?")],
])("an export that was %s is refused, and its encoding is suspected", async (_, savedAgain) => {
  const source = await createWorld();
  await source.api.signUp("Zoë");
  const { run } = await importing(savedAgain((await exportOf(source)).text));
  await expect(run()).rejects.toThrow(/Line 2: .*in another encoding/);
});
