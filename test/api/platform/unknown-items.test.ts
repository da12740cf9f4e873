import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { SCOPES } from "../../../api/features/players/tokens/token.ts";
import { exportToFile } from "../../../api/operator/backup/files.ts";
import { check } from "../../../api/operator/check.ts";
import { dueAttributes } from "../../../api/platform/jobs/due.ts";
import { MINUTE } from "../../../api/platform/time.ts";
import { scratchFolder } from "../../kit/cleanup.ts";
import { keyed, outcome } from "../../kit/client.ts";
import { startGame } from "../../kit/games.ts";
import { ADAPTERS } from "../../kit/tables.ts";
import { createWorld } from "../../kit/world.ts";
import { quietly } from "../operator/kit.ts";

const LATER = { format: 1, data: '{"from":"a later release"}' };

describe.each(ADAPTERS)("an item that no feature declares, on the %s table", (adapter) => {
  test.each([
    ["a partition of its own", () => ({ pk: "parcel#1", sk: "parcel" })],
    ["a game's jobs", ({ id }) => ({ pk: `job#${id}`, sk: "parcel" })],
    ["a player's partition", ({ players }) => ({ pk: `player#${players[0].id}`, sk: "parcel" })],
  ])("that falls due in %s is left, reported, and holds up nothing", async (_, keyIn) => {
    const world = await createWorld(adapter);
    const game = await startGame(world.api, { turnTimeoutSeconds: 10, onTimeout: "resign" });
    const key = keyIn(game);
    await world.table.put({
      ...key,
      ...LATER,
      ...dueAttributes(world.services.settings, key, world.clock.now),
    });
    await world.pass(MINUTE);

    expect(await world.table.get(key)).toMatchObject({ ...LATER, duePk: expect.any(String) });
    const lines = world.log.filter((line) => line.key === `${key.pk}/${key.sk}`);
    expect(lines.length).toBeLessThan(10);
    expect(new Set(lines.map(({ error }) => error?.includes("no kind of job")))).toEqual(
      new Set([true]),
    );
    expect((await game.view()).status).toBe("finished");
  });

  test("is a fault of an export, which keeps the last backup, and of a check", async () => {
    const world = await createWorld(adapter);
    await world.api.signUp();
    const path = join(await scratchFolder(), "backup.jsonl");
    await exportToFile(world.services, path, quietly);
    const last = await readFile(path, "utf8");
    await world.api.signUp("Ben");
    await world.table.put({ pk: "parcel#1", sk: "parcel", ...LATER });

    const faults = [expect.stringContaining("parcel#1 / parcel")];
    const file = expect.stringMatching(/\.incomplete$/);
    expect(await exportToFile(world.services, path, quietly)).toMatchObject({ faults, file });
    expect(await readFile(path, "utf8")).toBe(last);
    expect(await check(world.services, quietly)).toMatchObject({ faults });
  });

  test("beside a game's log is told from the game's receipts by its key", async () => {
    const world = await createWorld(adapter);
    const game = await startGame(world.api);
    const [ada] = game.players;
    const joinAgain = (api) => ada.at(api).post(`${game.path}/join`, {}, keyed("again"));
    const first = await joinAgain(world.api);
    // More than the first page of a load holds, on both sides of the receipts.
    for (let index = 0; index < 20; index++) {
      for (const name of ["archive", "parcel"])
        await world.table.put({ pk: `game#${game.id}`, sk: `${name}#${index}`, ...LATER });
    }
    await game.move();

    const repeat = await joinAgain(world.newProcess().api);
    expect([repeat.text, repeat.headers.get("idempotent-replayed")]).toEqual([first.text, "true"]);
    expect(outcome(await ada.post(`${game.path}/join`, {}, keyed("once more")))).toBe("200");
  });
});

test("one more scope leaves players their master keys, so that they can still revoke tokens", async () => {
  const ada = await (await createWorld()).api.signUp();
  const { id } = await ada.ok("POST", "/v1/me/tokens", { name: "Bot", scopes: ["play"] });
  SCOPES.push("later");
  onTestFinished(() => void SCOPES.pop());
  expect(outcome(await ada.delete(`/v1/me/tokens/${id}`))).toBe("204");
  const [only] = await ada.all("/v1/me/tokens");
  expect(outcome(await ada.delete(`/v1/me/tokens/${only.id}`))).toBe("409 limit_reached");
});
