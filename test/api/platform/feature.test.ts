import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import * as z from "zod";
import { FEATURES } from "../../../api/app.ts";
import { withScope } from "../../../api/features/players/auth.ts";
import { players } from "../../../api/features/players/feature.ts";
import { loadReference, openApiDocument } from "../../../api/openapi/document.ts";
import { check } from "../../../api/operator/check.ts";
import { rebuild } from "../../../api/operator/rebuild.ts";
import { operation } from "../../../api/platform/http/operation.ts";
import { named } from "../../../api/platform/http/schema.ts";
import { itemKind } from "../../../api/platform/items/item-kind.ts";
import { dueAttributes, reschedule, schedule } from "../../../api/platform/jobs/due.ts";
import { problemType } from "../../../api/platform/problem.ts";
import { DAY, MINUTE } from "../../../api/platform/time.ts";
import { ONE_HAND, startGame } from "../../kit/games.ts";
import { ADAPTERS, itemsOf } from "../../kit/tables.ts";
import { createWorld } from "../../kit/world.ts";
import { exportOf, importInto, quietly } from "../operator/kit.ts";

// A whole feature, which the server knows only by its place in the list: a player's memo, which
// fades after a day, and a count of each game's deals.

const memos = itemKind()({
  name: "memo",
  pk: "memo#{player}",
  sk: "memo",
  format: 2,
  upgrade: (text) => ({ text, fadesAt: 0 }),
  backup: {
    schema: () => z.object({ text: z.string() }),
    attributes: ({ settings }, key, { fadesAt }) => dueAttributes(settings, key, fadesAt),
  },
});
const deals = itemKind()({ name: "deals", pk: "deals#{game}", sk: "deals" });

const memoSchema = named("Memo", () => z.object({ text: z.string() }));

const putMemo = operation(
  {
    id: "putMemo",
    method: "PUT",
    path: "/v1/me/memo",
    summary: "Keep a memo",
    description: "It fades after a day.",
    access: withScope("account"),
    body: memoSchema,
    responses: { 200: { description: "The memo.", body: memoSchema } },
    problems: [problemType("memo_refused", 409, "The memo is refused")],
  },
  async ({ services, caller, body }) => {
    const [key, fadesAt] = [memos.key({ player: caller.account.id }), services.now() + DAY];
    await services.table.put(memos.item(key, { ...body, fadesAt }));
    await schedule(services, key, fadesAt);
    return { status: 200, body };
  },
);

function dealsItem({ gameId, after }) {
  const version = after.hand?.number ?? 0;
  return { ...deals.item(deals.key({ game: gameId }), version), version };
}

function writeDeals({ table }, item) {
  return table.put(item, { condition: { is: "below", attribute: "version", value: item.version } });
}

const memo = {
  name: "memo",
  operations: [putMemo],
  items: [memos, deals],
  jobs: [{ item: memos, run: (services, item) => reschedule(services, item, null) }],
  projections: [
    {
      apply: (services, commit) => writeDeals(services, dealsItem(commit)),
      derived: {
        kind: deals,
        revision: "version",
        itemsOf: (_, log) => log.slice(-1).map(dealsItem),
        write: writeDeals,
      },
    },
  ],
};

const WITH_MEMO = [...FEATURES, memo];

describe.each(ADAPTERS)("a feature added to the list, on the %s table", (adapter) => {
  const newWorld = () => createWorld(adapter, {}, "world", WITH_MEMO);
  const stored = async ({ table }, kind) =>
    (await itemsOf(table)).filter(kind.match).map(kind.read);

  async function inUse() {
    const world = await newWorld();
    const game = await startGame(world.api, ONE_HAND);
    const [ada] = game.players;
    const put = (body) =>
      world.app.request(
        "/v1/me/memo",
        {
          method: "PUT",
          headers: { Authorization: `Bearer ${ada.token}` },
          body: JSON.stringify(body),
        },
        { address: "192.0.2.1" },
      );
    expect(await (await put({ text: "Buy chips" })).json()).toEqual({ text: "Buy chips" });
    await world.settle();
    return { world, game, ada, put };
  }

  test("has its requests checked, its projection applied and its job run", async () => {
    const { world, put } = await inUse();
    expect((await put({ text: 5 })).status).toBe(422);
    expect(await stored(world, deals)).toEqual([1]);
    await world.pass(DAY - 1);
    expect(await stored(world, memos)).toHaveLength(1);
    await world.pass(1);
    expect(await stored(world, memos)).toEqual([]);
  });

  test("has its source items exported, and its derived ones made again by an import", async () => {
    const [{ world }, copy] = [await inUse(), await newWorld()];
    const { text, faults } = await exportOf(world);
    expect(faults).toEqual([]);
    expect(text).not.toContain('"type":"deals"');
    await importInto(copy, text);
    expect(await stored(copy, memos)).toEqual(await stored(world, memos));
    expect(await stored(copy, deals)).toEqual([1]);
    await copy.pass(DAY);
    expect(await stored(copy, memos)).toEqual([]);
    await expect(importInto(await createWorld(adapter), text)).rejects.toThrow("A later release");
  });

  test("is checked and rebuilt", async () => {
    const { world, game } = await inUse();
    await world.pass(MINUTE);
    await world.table.delete(deals.key({ game: game.id }));
    expect((await check(world.services, quietly)).faults).toEqual([
      expect.stringContaining(game.id),
    ]);
    expect(await rebuild(world.services, quietly)).toMatchObject({ rows: 1 });
    expect(await stored(world, deals)).toEqual([1]);
  });

  test("loses a player's items with their account", async () => {
    const { world, ada } = await inUse();
    await ada.delete("/v1/me");
    await world.pass(MINUTE);
    expect(await stored(world, memos)).toEqual([]);
  });

  test("reads an item of its earlier format, and refuses one of a later", async () => {
    const { world, ada } = await inUse();
    const key = memos.key({ player: ada.id });
    await world.table.put({ ...key, format: 1, data: '"Old"' });
    const copy = await createWorld(adapter, {}, "copy", world.services.features);
    await importInto(copy, (await exportOf(world)).text);
    for (const { table } of [world, copy])
      expect(memos.read(await table.get(key))).toMatchObject({ text: "Old" });
    await world.table.put({ ...key, format: 3, data: "{}" });
    expect((await exportOf(world)).faults).toEqual([expect.stringContaining("unknown format")]);
  });
});

test("a feature added to the list is in the document, with its schemas and problems", async () => {
  const reference = {
    async examples({ call, signUp }) {
      await call("putMemo", { token: (await signUp("Ada")).token, body: { text: "Buy chips" } });
    },
  };
  const referenceOf = async (feature) => (feature === memo ? reference : loadReference(feature));
  const { paths, components } = parse(await openApiDocument([players, memo], referenceOf));
  expect(paths["/v1/me/memo"].put.responses[200].content["application/json"]).toEqual({
    schema: { $ref: "#/components/schemas/Memo" },
    example: { text: "Buy chips" },
  });
  expect(components.schemas.Memo.required).toEqual(["text"]);
  expect(components.schemas.ProblemCode.anyOf[0].enum).toContain("memo_refused");
});
