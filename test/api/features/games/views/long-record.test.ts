import { expect, test, vi } from "vitest";
import { verify } from "../../../../../engine/index.ts";
import { storeLongGame } from "../../../../kit/long-game.ts";
import { createWorld } from "../../../../kit/world.ts";

test("a long record is read from the table only as fast as its caller takes it, and verifies", async () => {
  const world = await createWorld();
  const { id, version } = await storeLongGame(world.table, { handsToWin: 2 });
  expect(version).toBeGreaterThan(4000);
  const path = `/v1/games/${id}/record`;
  const record = await world.api.read(path);
  expect(verify(record)).toEqual({ ok: true, events: version });

  const queries = vi.spyOn(world.table, "query");
  const reader = (await world.app.request(path, {}, { address: "192.0.2.1" })).body.getReader();
  let text = "";
  while (!text.includes('"seq":1000,')) text += Buffer.from((await reader.read()).value);
  const read = (await Promise.all(queries.mock.results.map(({ value }) => value))).flat();
  const furthest = Math.max(...read.map(({ sk }) => Number(sk)));
  expect(furthest).toBeGreaterThan(900);
  expect(furthest).toBeLessThanOrEqual(1000);
  await reader.cancel();
});
