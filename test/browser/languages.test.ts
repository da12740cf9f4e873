import { expect, test } from "vitest";
import { LANGUAGES } from "#messages/languages";
import { seat, signUpPlayers } from "../kit/games.ts";
import { eventually } from "../kit/receiver.ts";
import { openBrowser, PHONE } from "./kit/chromium.ts";
import { playerIn, startSite } from "./kit/mat.ts";

const selector = (page) => page.locator("select[name=language]");

/** Waits for the mat in this language, whose selector has the catalogue's own label. */
async function inLanguage(page, tag) {
  const { selectorLabel } = await import(`../../messages/generated/${tag}/language.ts`);
  await page.locator(`html[lang=${tag}] label`, { hasText: selectorLabel() }).first().waitFor();
}

/** Signs in from a new browser, which by default is set to English. */
async function deviceOf(url, player, path, options = PHONE) {
  const page = await openBrowser(url, options);
  await page.goto(`/signin#${new URLSearchParams({ key: player.token, next: path })}`);
  await page.locator("button.primary", { has: page.locator("bdi") }).click();
  return page;
}

test("a first visit follows the browser, and signing up keeps that language", async () => {
  const { url, api } = await startSite();
  const page = await openBrowser(url, { ...PHONE, locale: "es-MX" });
  await page.goto("/");
  await inLanguage(page, "es");
  expect(await selector(page).locator("option").allTextContents()).toEqual(
    LANGUAGES.map(({ name }) => name),
  );
  await page.locator("input[name=name]").fill("Ana");
  await page.locator("button[value=bot]").click();
  await page.locator(".rack button").first().waitFor();
  expect((await (await playerIn(page, api)).read("/v1/me")).language).toBe("es");
});

test("a choice before signing up keeps what was typed, and outlasts its cookie", async () => {
  const page = await openBrowser((await startSite()).url);
  await page.goto("/");
  await page.locator("input[name=name]").fill("Jörg");
  await selector(page).selectOption("de");
  await inLanguage(page, "de");
  expect(await page.locator("input[name=name]").inputValue()).toBe("Jörg");

  await page.context().clearCookies();
  await page.goto("/", { waitUntil: "commit" });
  await inLanguage(page, "de");
});

test("two players at one table each get their account's language on a new device, and Settings changes it", async () => {
  const { url, api } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  await ada.ok("PATCH", "/v1/me", { language: "fr-CA" });
  await ben.ok("PATCH", "/v1/me", { language: "de" });
  const table = `/play/${(await seat([ada, ben])).id}`;
  const [adas, bens] = [await deviceOf(url, ada, table), await deviceOf(url, ben, table)];
  await adas.locator("html[lang=fr] .rack").waitFor();
  await bens.locator("html[lang=de] .rack").waitFor();

  await bens.goto("/settings");
  await selector(bens).selectOption("es");
  await inLanguage(bens, "es");
  expect((await ben.read("/v1/me")).language).toBe("es");
  expect((await ada.read("/v1/me")).language).toBe("fr-CA");
});

test("an account with no language takes the page's", async () => {
  const { url, api } = await startSite();
  const ada = await api.signUp();
  const page = await deviceOf(url, ada, "/", { ...PHONE, locale: "fr" });
  await eventually(async () => expect((await ada.read("/v1/me")).language).toBe("fr"));
  expect(await page.locator("html").getAttribute("lang")).toBe("fr");
});

test("where the cookie never reaches the site, the page reloads only once", async () => {
  const { url } = await startSite();
  const page = await openBrowser(url, { ...PHONE, serviceWorkers: "block" });
  const english = await (await fetch(url)).text();
  let loads = 0;
  await page.route(`${url}/`, (route) => {
    loads++;
    return route.fulfill({ contentType: "text/html", body: english });
  });
  await page.addInitScript(() => localStorage.setItem("matchem.language", '"de"'));
  await page.goto("/", { waitUntil: "commit" });
  await eventually(() => expect(loads).toBe(2));
  await page.waitForLoadState("networkidle");
  await inLanguage(page, "en");
  expect(loads).toBe(2);
});
