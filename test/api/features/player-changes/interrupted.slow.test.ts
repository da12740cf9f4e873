import { expect, test } from "vitest";
import { GAMES_A_PAGE } from "../../../../api/features/games/game-notes.ts";
import { accountKey } from "../../../../api/features/players/account.ts";
import { runJob } from "../../../../api/platform/jobs/run.ts";
import { MINUTE, SECOND } from "../../../../api/platform/time.ts";
import { seat } from "../../../kit/games.ts";
import { faultsOf, itemsWith, withMethods } from "../../../kit/traces.ts";
import { createWorld } from "../../../kit/world.ts";
import { afterMoves, exportOf, importInto } from "../../operator/kit.ts";

const TRACES = /Zebedee|quagga/i;

async function finishedWithZebedee() {
  const world = await createWorld();
  const [zeb, ben] = [await world.api.signUp("Zebedee"), await world.api.signUp("Ben")];
  const game = await seat([ben, zeb]);
  await zeb.ok("POST", `${game.path}/messages`, { text: "A quagga!" });
  // Long enough for a snapshot.
  await game.play(afterMoves(15));
  await zeb.ok("POST", `${game.path}/resign`);
  await world.settle();
  return { world, zeb, ben, game };
}

test("an erasure is finished after a crash at any of its writes", async () => {
  for (let [writes, crashed] = [0, true]; crashed; writes++) {
    const { world, zeb, ben, game } = await finishedWithZebedee();
    await zeb.ok("DELETE", "/v1/me");
    world.clock.now += SECOND;
    let left = writes;
    const dying =
      (method) =>
      async (...given) => {
        if (left-- <= 0) throw new Error("The process has died.");
        return world.table[method](...given);
      };
    const table = withMethods(world.table, {
      put: dying("put"),
      update: dying("update"),
      delete: dying("delete"),
    });
    crashed = !(await runJob(world.newProcess({ table }).services, accountKey(zeb.id)));
    expect(crashed || writes > 3).toBe(true);
    await world.pass(10 * MINUTE);
    expect(await itemsWith(world, TRACES), `after ${writes} writes`).toEqual([]);
    expect((await ben.get(`${game.path}/events`)).text).not.toMatch(TRACES);
  }
});

test("an erasure that an export cuts short is finished after the import", async () => {
  const { world, zeb } = await finishedWithZebedee();
  await zeb.ok("DELETE", "/v1/me");
  const restored = await createWorld();
  const { text } = await exportOf(world);
  expect(text).toMatch(TRACES);
  await importInto(restored, text);
  await restored.pass(10 * MINUTE);
  expect(await itemsWith(restored, TRACES)).toEqual([]);
  expect(await faultsOf(restored)).toEqual([]);
});

test("a player with more games than a page holds is taken out of all, and their talk too", async () => {
  const world = await createWorld();
  const zeb = await world.api.signUp("Zebedee");
  for (let made = 0; made <= 2 * GAMES_A_PAGE; made++) {
    const { id } = await zeb.ok("POST", "/v1/games", { visibility: "public", talk: true });
    await zeb.ok("POST", `/v1/games/${id}/messages`, { text: "A quagga!" });
    if (made % 2 === 0) await zeb.ok("POST", `/v1/games/${id}/cancel`);
  }
  await world.settle();
  await zeb.ok("DELETE", "/v1/me");
  await world.pass(10 * SECOND);
  expect(await world.api.all("/v1/games")).toEqual([]);
  expect(await itemsWith(world, TRACES)).toEqual([]);
});
