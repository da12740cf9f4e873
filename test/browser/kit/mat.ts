import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { Client } from "../../kit/client.ts";
import { greedyMove } from "../../kit/games.ts";
import { eventually } from "../../kit/receiver.ts";
import { SITE, startTestServer } from "../../kit/server.ts";
import { openBrowser } from "./chromium.ts";

export function startSite(environment = {}) {
  return startTestServer(environment, SITE);
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

export function seen(page: Page, text: string | RegExp) {
  return page.getByText(text).first().waitFor();
}

/** A browser that has signed in as the player, by their key. */
export async function browserOf(url: string, player: Client, path: string, options?) {
  return signIn(await openBrowser(url, options), player, path);
}

/** As on coming back to the tab, which saves waiting for the page's next request. */
export function comeBack(page: Page) {
  return page.evaluate(() => dispatchEvent(new Event("online")));
}

/** As behind a proxy that carries no sockets, so that the page polls. */
export function refuseStream(page: Page) {
  return page.context().route("**/v1/me/stream", (route) => route.fulfill({ status: 404 }));
}

export function setHidden(page: Page, hidden: boolean) {
  // Headless Chromium never hides a tab of its own accord.
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

export async function signIn(page: Page, player: Client, path: string) {
  await page.goto(`./signin#key=${player.token}`);
  await button(page, /^Sign in as/).click();
  await seen(page, "Hello,");
  if (path !== "/") await page.goto(path.replace(/^\//, "./"));
  return page;
}

/** The player that signed up in this browser, for asking the API what the page should show. */
export async function playerIn(page: Page, api: Client) {
  const stored = await page.evaluate(() => localStorage.getItem("matchem.session"));
  return api.as(JSON.parse(stored).token);
}

export function gamePathIn(page: Page) {
  return new URL(page.url()).pathname.replace("/play/", "/v1/games/");
}

export async function shownVersion(page: Page) {
  return Number(await page.locator(".table").getAttribute("data-version"));
}

/** Presses Skip until the mat has come to this version. */
export function skipTo(page: Page, version: number) {
  return eventually(async () => {
    await button(page, "Skip").evaluateAll((skips) => skips[0]?.click());
    expect(await shownVersion(page)).toBeGreaterThanOrEqual(version);
  });
}

export async function tapCard(page: Page, card) {
  const name = new RegExp(`^${card}(,|$)`);
  // Taps the card's corner, which the next card doesn't overlap.
  await page
    .getByRole("button", { name, pressed: false })
    .first()
    .click({ position: { x: 14, y: 20 } });
}

/** Makes a move in the game, which must be the viewer's to make, as a finger would. */
export async function tapMove(page: Page, game, move = greedyMove(game)) {
  await skipTo(page, game.version);
  await page.locator('.controls[data-active="true"]').waitFor();
  for (const card of move.cards ?? []) await tapCard(page, card);
  await button(page, move.type === "draw" ? /^Draw/ : /^Play/).click();
}

export function afterVersion(player: Client, path: string, version: number) {
  return eventually(async () => {
    const game = await player.read(path);
    expect(game.version).toBeGreaterThan(version);
    return game;
  });
}

/** Nothing that axe calls serious, and nothing wider than the screen. */
export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
    }
    const { violations } = await globalThis.axe.run({
      preload: false,
      resultTypes: ["violations"],
    });
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    const wide = document.documentElement.scrollWidth > innerWidth;
    return wide ? [...serious, "The page scrolls sideways."] : serious;
  });
  expect(faults, page.url()).toEqual([]);
}
