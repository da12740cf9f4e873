import { request as httpRequest } from "node:http";
import { expect, test } from "vitest";
import { startListener } from "../clients/cli/kit.ts";
import { eventually } from "../kit/receiver.ts";
import { openBrowser } from "./kit/chromium.ts";
import { browserOf, button, playerIn, seen, startSite } from "./kit/mat.ts";

/** The server takes each request for a new game, and a gateway loses its answer. */
function loseNewGames(page) {
  return page.route("**/v1/games", async (route) => {
    await route.fetch();
    await route.fulfill({ status: 502, body: "Bad Gateway" });
  });
}

test("Start again after a lost answer opens the same game, and clears the notice", async () => {
  const { url, api } = await startSite();
  const page = await openBrowser(url);
  await page.goto("/");
  await loseNewGames(page);
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Play a bot").click();
  // Home takes the first page's place, and draws the notice anew.
  await seen(page, "Hello,");
  const notice = page.locator(".notice");
  expect(await notice.textContent()).toMatch(/^The server isn't available just now/);
  const bar = await page.locator(".bar").boundingBox();
  expect((await notice.boundingBox()).y).toBeGreaterThanOrEqual(bar.y + bar.height);

  const ada = await playerIn(page, api);
  const [{ id }] = await ada.all("/v1/me/games");
  await page.unrouteAll();
  await button(page, "Play a bot").click();
  await page.locator(".table").waitFor();
  expect(page.url()).toBe(`${url}/play/${id}`);
  expect(await notice.count()).toBe(0);
});

test("once a game whose answer was lost has been opened, Start makes another", async () => {
  const { url, api } = await startSite();
  const ada = await api.signUp();
  const page = await browserOf(url, ada, "/");
  await loseNewGames(page);
  await button(page, "Play a bot").click();
  await seen(page, "The server isn't available");
  await page.unrouteAll();
  await page.getByRole("link", { name: /the bot/ }).click();
  await page.locator(".rack button").first().waitFor();
  await page.getByRole("link", { name: "MATCH'EM home" }).click();
  await button(page, "Play a bot").click();
  await eventually(async () => expect(await ada.all("/v1/me/games")).toHaveLength(2));
});

/** A proxy that asks for a password wherever `guards` says, and passes every header on. */
async function visitBehindPassword(guards) {
  const { url } = await startSite();
  const password = `Basic ${btoa("family:sesame")}`;
  const proxy = await startListener((request, response) => {
    const { method, headers, url: path } = request;
    if (guards(path) && headers.authorization !== password) {
      return response.writeHead(401, { "WWW-Authenticate": 'Basic realm="cards"' }).end();
    }
    const passed = httpRequest(url + path, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(passed.on("error", () => response.destroy()));
  });
  const page = await openBrowser(proxy, {
    httpCredentials: { username: "family", password: "sesame" },
  });
  await page.goto("/");
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Play a bot").click();
  return page;
}

test("behind a password that covers the API, the page says that it is in the way", async () => {
  const page = await visitBehindPassword(() => true);
  expect(await page.locator(".fault").textContent()).toMatch(/^A password in front of this server/);
});

test("behind a password that covers only the pages, the game is played", async () => {
  const page = await visitBehindPassword((path) => !path.startsWith("/v1/"));
  await page.locator(".rack button").first().waitFor();
});
