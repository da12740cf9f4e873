import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { gatewayApi } from "../../../../../api/hosts/lambda/api.ts";
import { httpHandler } from "../../../../../api/hosts/lambda/http-handler.ts";
import { LevelTable } from "../../../../../api/platform/table/level.ts";
import { chipsInGame } from "../../../../../engine/index.ts";
import { gatewayEvent } from "../../../../infra/kit/gateway-event.ts";
import { scratchFolder } from "../../../../kit/cleanup.ts";
import { storeLongGame } from "../../../../kit/long-game.ts";
import { CLI, spawnServer } from "../../../../kit/server.ts";
import { createWorld } from "../../../../kit/world.ts";

const MOST_HANDS = chipsInGame({ handsToWin: 5 });

test("twenty callers at once get a long record from a server with a heap of 64 MB", async () => {
  const folder = await scratchFolder();
  // The game is written in today's format, into a folder that a server has set up.
  await (await spawnServer({ MATCHEM_DATA_DIR: folder })).stop();
  const table = await LevelTable.open(folder);
  const { id, version } = await storeLongGame(table, {
    handsToWin: 5,
    fidgeting: true,
    handTurnLimit: 500,
  });
  await table.close();
  expect(version).toBeGreaterThan(40_000);
  const command = [process.execPath, "--max-old-space-size=64", CLI, "serve"];
  const { url } = await spawnServer({ MATCHEM_DATA_DIR: folder }, command);
  const ends = await Promise.all(
    Array.from({ length: 20 }, async () =>
      (await (await fetch(`${url}/v1/games/${id}/record`)).text()).slice(-200),
    ),
  );
  for (const end of ends) expect(end).toContain(`{"seq":${version},`);
}, 180_000);

test("the longest possible record gets through Lambda's 6 MB", async () => {
  const world = await createWorld();
  const { id, version, hands } = await storeLongGame(world.table, {
    handsToWin: 5,
    fidgeting: true,
  });
  const handler = httpHandler(gatewayApi(world.services));
  const answer = await handler(gatewayEvent("GET", `/v1/games/${id}/record`));

  // Each hand is as long as a hand can be, and a game can have more of them.
  expect((JSON.stringify(answer).length / hands) * MOST_HANDS).toBeLessThan(6 * 2 ** 20);
  expect(answer).toMatchObject({
    statusCode: 200,
    isBase64Encoded: true,
    headers: { "content-encoding": "gzip" },
  });
  expect(JSON.parse(gunzipSync(Buffer.from(answer.body, "base64"))).events).toHaveLength(version);
}, 180_000);
