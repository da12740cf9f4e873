import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { newUser } from "../../../clients/cli/kit.ts";
import { forThisTest } from "../../../kit/cleanup.ts";
import { startDynalite } from "../../../kit/dynalite.ts";
import { createWorld } from "../../../kit/world.ts";
import { exportOf, importInto } from "../kit.ts";

test("an export can be piped to DynamoDB and back", async () => {
  const input = await readFile(
    new URL("../../../stored-data/format-1.jsonl", import.meta.url),
    "utf8",
  );
  const operator = await newUser((await forThisTest(startDynalite())).environment);
  const cutOff = await operator.run(["import", "-"], { input: input.slice(0, 5000) });
  expect(cutOff).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Line \d+: .* cut off .*\n$/),
  });
  expect((await operator.run(["import", "-"], { input })).code).toBe(0);
  // The import migrates the old file, as it does on any storage.
  const embedded = await createWorld();
  await importInto(embedded, input);
  const { text } = await exportOf(embedded);
  expect(text.split("\n")).toHaveLength(input.split("\n").length);
  expect(await operator.run(["export", "-"])).toMatchObject({ code: 0, stdout: text });
});
