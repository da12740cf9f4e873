import { expect, test } from "vitest";
import { seat, startGame } from "../kit/games.ts";
import { comeBack, expectAccessible, seen, skipTo } from "./kit/mat.ts";
import { startWorld } from "./kit/world.ts";

const TURN_MS = 600_000;
const CLOCK = { turnTimeoutSeconds: TURN_MS / 1000 };

test("both players see the time left by the server's clock, whatever the device's says", async () => {
  const { world, browserOf } = await startWorld();
  const { mover, next, game } = await (await startGame(world.api, CLOCK)).turn();
  await world.settle();
  await seen(await browserOf(mover, "/"), "10 minutes left");
  for (const player of [mover, next]) {
    const page = await browserOf(player, `/play/${game.id}`);
    await skipTo(page, game.version);
    expect(await page.locator(".prompt time").textContent()).toBe("10 minutes left");
  }
});

test("the form says that three missed turns resign, and each timeout warns", async () => {
  const { world, browserOf } = await startWorld();
  const ada = await world.api.signUp();
  const page = await browserOf(ada, "/new");
  await seen(page, "a player who misses 3 turns in a row is out of the game");
  const testGame = await seat([ada], { ...CLOCK, bots: ["easy"] });
  await page.goto(`/play/${testGame.id}`);
  for (const warning of ["Miss 2 more turns in a row", "Miss one more turn and you are out"]) {
    await world.pass(TURN_MS);
    await comeBack(page);
    await seen(page, warning);
  }
  await expectAccessible(page);
  await world.pass(TURN_MS);
  await comeBack(page);
  await skipTo(page, (await testGame.view()).version);
  expect(await page.locator(".result .quiet").textContent()).toBe("You ran out of time.");
  expect(await page.locator(".warning").count()).toBe(0);
});

test("a table that nobody joined says that it expired", async () => {
  const { world, browserOf } = await startWorld();
  const ada = await world.api.signUp();
  const { id } = await ada.ok("POST", "/v1/games", {});
  await world.pass(7 * 86_400_000);
  await seen(await browserOf(ada, `/play/${id}`), "Its seats weren't filled within 1 week.");
});
