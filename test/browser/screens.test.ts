import { expect, test } from "vitest";
import { ONE_HAND, seat } from "../kit/games.ts";
import { eventually, startReceiver } from "../kit/receiver.ts";
import { DESKTOP, openBrowser, PHONE } from "./kit/chromium.ts";
import { browserOf, button, expectAccessible, seen, skipTo, startSite } from "./kit/mat.ts";
import { twentyCards } from "./kit/positions.ts";

test.each([
  ["a phone", "light", PHONE],
  ["a desktop", "dark", DESKTOP],
])(
  "axe finds no serious fault on any screen of %s, in the %s",
  async (_, colorScheme, device) => {
    const { url, api } = await startSite();
    const options = { ...device, colorScheme };
    const [ada, ben] = [await api.signUp("W".repeat(40)), await api.signUp("شهرزاد")];
    const finished = await (await seat([ada, ben], ONE_HAND)).play();
    const crowded = await twentyCards(ada);
    const waiting = await ada.ok("POST", "/v1/games", { players: 3 });
    const hook = await ada.ok("POST", "/v1/webhooks", { url: (await startReceiver()).url });
    await ada.ok("POST", `/v1/webhooks/${hook.id}/ping`);

    async function check(page, path, text, ...clicks) {
      await page.goto(path);
      for (const click of clicks) await page.getByText(click, { exact: true }).click();
      await seen(page, text);
      await expectAccessible(page);
    }
    const visitor = await openBrowser(url, options);
    await check(visitor, "/", "Pull up a chair");
    await check(visitor, "/rules", "Go out.");
    await check(visitor, `/play/${finished.id}`, "doesn't know you yet");
    await check(visitor, `/play/${waiting.id}#invite=${waiting.inviteCode}`, "invites you");

    const page = await browserOf(url, ada, "/", options);
    await check(page, "/", "Finished");
    await check(page, "/new", "Copies of each card", "House rules");
    await check(
      page,
      "/settings",
      "The address took it.",
      "Attempts",
      "Make a token for a program",
    );
    await check(page, `/play/${waiting.id}`, "Invite link");
    await check(page, `/play/${finished.id}`, "checks out", "Was it fair?");
    await check(page, `/play/${finished.id}/replay`, "was dealt");
    await check(page, `/play/${crowded.id}`, "Autoplay is off", "Options");
    await button(page, "Close").click();
    await skipTo(page, crowded.version);
    await expectAccessible(page);
  },
  240_000,
);

test("the API reference renders from this server alone, and can try a request", async () => {
  const { url } = await startSite();
  const page = await openBrowser(url, DESKTOP);
  await page.goto("/docs");
  await page.getByText("/v1/health").click();
  await button(page, "Try it out").click();
  const answer = page.waitForResponse(`${url}/v1/health`);
  await button(page, "Execute").click();
  expect((await answer).status()).toBe(200);
  await seen(page, "Server response");
});

test("the page's policy stops a script that got into it", async () => {
  const { url } = await startSite();
  const page = await openBrowser(url);
  await page.goto("/");
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "ran = true" }));
  });
  await eventually(() => expect(page.faults).toHaveLength(1));
  expect(await page.evaluate(() => "ran" in globalThis)).toBe(false);
  page.faults.pop();
});

test("a first visit asks the site for at most three files, under 80 KB gzipped in all", async () => {
  const { url, log } = await startSite();
  const page = await openBrowser(url);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto("/");
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Play friends").click();
  await page.getByLabel("Player 2").selectOption("A normal bot");
  await button(page, "Start the game").click();
  await page.locator(".rack button").first().waitFor();
  // A headless browser may skip the icon, which others fetch.
  const icon = await page.locator('link[rel="icon"]').evaluate((link) => link.href);
  const files = new Set([...asked.filter((address) => !address.includes("/v1/")), icon]);
  expect(files.size).toBeLessThanOrEqual(3);
  expect([2, 3]).toContain(log.filter(({ name }) => name === "site").length);
  let bytes = 0;
  for (const file of files) bytes += Number((await fetch(file)).headers.get("content-length"));
  console.info(`From a first visit to the table: ${bytes} bytes in ${files.size} files.`);
  expect(bytes).toBeLessThan(80_000);
});
