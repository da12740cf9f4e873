import { expect, test } from "vitest";
import { seat, signUpPlayers } from "../kit/games.ts";
import { eventually } from "../kit/receiver.ts";
import { DESKTOP, PHONE } from "./kit/chromium.ts";
import { afterVersion, browserOf, button, startSite } from "./kit/mat.ts";
import { findPosition, midHand } from "./kit/positions.ts";

/** The page's timers stand still once the table shows, so Skip stays until it is pressed. */
async function openPaused(url, player, id, options) {
  const page = await browserOf(url, player, "/", options);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto(`/play/${id}`);
  while ((await page.locator(".table").count()) === 0) await page.clock.runFor(20);
  return page;
}

async function tableOfFour(options) {
  const { url, api } = await startSite();
  const players = await signUpPlayers(api, 4);
  return openPaused(url, players[0], (await seat(players)).id, options);
}

/** Those of the elements that are squeezed, off the screen or under something else. */
async function obscured(page, selector) {
  for (const part of selector.split(", "))
    expect(await page.locator(part).count(), part).toBeGreaterThan(0);
  return page.locator(selector).evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const top = document.elementFromPoint(x + width / 2, y + height / 2);
        return width < 5 || element.scrollWidth > element.clientWidth + 1 || !element.contains(top);
      })
      .map((element) => element.outerHTML),
  );
}

test.each([
  [320, 568],
  [375, 553],
  [375, 667],
  [667, 375],
  [844, 390],
])(
  "at %i×%i the caption, Skip, each name and each card count are in sight",
  async (width, height) => {
    const page = await tableOfFour({ viewport: { width, height }, hasTouch: true });
    expect(await obscured(page, ".caption p, .caption button, .bar button")).toEqual([]);
    await button(page, "Skip").click();
    expect(await page.locator(".plate .name, .held b").count()).toBe(8);
    // A player who waits is offered autoplay in the place of Play and Draw.
    if (!(await page.locator('.controls[data-active="true"]').count())) {
      await page.clock.resume();
      await button(page, "Play my matches").waitFor();
      expect(await obscured(page, ".plate .name, .held b, .autoplay-note button")).toEqual([]);
      await button(page, "No autoplay, thanks").click();
    }
    expect(await obscured(page, ".plate .name, .held b, .move-buttons button")).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  },
);

test("turning the phone keeps each newest play in sight, and the replay's parts apart", async () => {
  const { url, api } = await startSite();
  const testGame = await seat(await signUpPlayers(api, 4), { rules: { handSize: 10 } });
  const { version } = await testGame.play(({ seats }) => seats[0].station.length >= 4);
  for (const player of testGame.players.slice(1))
    await player.ok("POST", `${testGame.path}/resign`);
  const page = await browserOf(url, testGame.players[0], `/play/${testGame.id}/replay`);
  const dealt = (await testGame.events()).find(({ type }) => type === "handDealt").seq;
  await page.getByLabel("Step", { exact: true }).fill(String(version - dealt + 1));
  await page.locator(".plays li").first().waitFor();
  await page.setViewportSize({ width: 844, height: 390 });
  await eventually(async () =>
    expect(await obscured(page, ".plate .name, .plays li:last-child, .open-cards")).toEqual([]),
  );
});

test("with large text the table's bar stays on the screen, and so does a refusal of Start", async () => {
  const { url, api } = await startSite();
  const { id, players } = await seat(await signUpPlayers(api));
  const page = await browserOf(url, players[0], "/new", { viewport: { width: 390, height: 600 } });
  await page.getByLabel("Organize it").check();
  for (const place of [1, 2]) await page.getByLabel(`Player ${place}`).selectOption("easy");
  await button(page, "Start the game").click();
  await page.locator(".fault").waitFor();
  expect(await obscured(page, ".fault")).toEqual([]);
  await page.goto(`/play/${id}`);
  await button(page, "Options").waitFor();
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  expect(await obscured(page, ".bar button")).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("a double tap on Skip leaves the table where it is", async () => {
  const page = await tableOfFour({ ...PHONE, reducedMotion: "reduce" });
  const { x, y, width, height } = await button(page, "Skip").boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await button(page, "Skip").waitFor({ state: "detached" });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await button(page, "Moves").tap();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test.each(["on arrival", "after Skip"])("the keys work %s, but not in a dialog", async (when) => {
  const { url, api } = await startSite();
  const { mover, game, testGame } = await findPosition(api, midHand);
  const page = await openPaused(url, mover, game.id, DESKTOP);
  await button(page, "Skip").click();
  await page.clock.resume();
  if (when === "on arrival") await page.reload();
  await page.locator('.controls[data-active="true"]').waitFor();
  const [card] = game.you.legalMoves[0].cards;
  await page.keyboard.press(card === "wild" ? "w" : `${card % 10}`);
  const picked = page.getByRole("button", { pressed: true });
  await picked.waitFor();
  await button(page, "Rules").click();
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  expect(await picked.count()).toBe(1);
  await page.keyboard.press("ArrowRight");
  await page.locator(".rack button:focus").waitFor();
  await page.keyboard.press("p");
  await afterVersion(mover, testGame.path, game.version);
});
