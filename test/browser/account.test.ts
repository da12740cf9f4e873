import { expect, test } from "vitest";
import { startGame } from "../kit/games.ts";
import { eventually, startReceiver } from "../kit/receiver.ts";
import { openBrowser } from "./kit/chromium.ts";
import { browserOf, button, playerIn, seen, startSite } from "./kit/mat.ts";

test("a game's link in an unknown browser offers sign-in, by the recovery key", async () => {
  const { url } = await startSite();
  const first = await openBrowser(url);
  await first.goto("/");
  await first.getByLabel("Your name").fill("Ada");
  await button(first, "Play a bot").click();
  await button(first, "Show my recovery key").click();
  const key = await first.getByRole("textbox", { name: "Recovery key" }).inputValue();
  await button(first, "I've saved it").click();
  await first.getByText("Browsers forget.").waitFor({ state: "detached" });

  const second = await openBrowser(url);
  expect((await second.goto(first.url())).status()).toBe(200);
  await second.getByLabel("Recovery key").fill(key.slice(0, -1));
  await button(second, "Sign in").click();
  await seen(second, "That key doesn't work.");
  await second.getByLabel("Recovery key").fill(` ${key} `);
  await button(second, "Sign in").click();
  await second.getByRole("toolbar", { name: "Your cards" }).waitFor();
});

test("a closed server asks for its sign-up key, and keeps the name that was typed", async () => {
  const { url, api } = await startSite({ MATCHEM_SIGNUP_KEY: "sesame" });
  const page = await openBrowser(url);
  await page.goto("/");
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Play a bot").click();
  await page.getByLabel("Sign-up key").fill("sesame");
  await button(page, "Play a bot").click();
  await page.locator(".table").waitFor();
  expect((await (await playerIn(page, api)).read("/v1/me")).name).toBe("Ada");
});

test("a key outlasts a server that doesn't know it for a while, and a fresh start there", async () => {
  const [{ url, api }, empty] = [await startSite(), await startSite()];
  const page = await browserOf(url, await api.signUp(), "/rules");
  await page.route("**/v1/**", async (route) => {
    const response = await route.fetch({ url: route.request().url().replace(url, empty.url) });
    await route.fulfill({ response });
  });
  await page.goto("/");
  await seen(page, "The server doesn't know this browser's key.");
  await page.getByLabel("Your name").fill("Afresh");
  await button(page, "Play friends").click();
  await button(page, "Start the game").waitFor();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.goto("/");
  await seen(page, "Hello, Ada");
});

test("a token for a program has the scopes and the life that were chosen", async () => {
  const { url, api } = await startSite();
  const ada = await api.signUp();
  const page = await browserOf(url, ada, "/settings");
  await page.getByText("Make a token for a program").click();
  await page.getByLabel("Token name").fill("My bot");
  await page.getByLabel("Expires").selectOption("In a day");
  await button(page, "Make the token").click();
  const token = await page.getByLabel("New token").inputValue();
  expect((await api.as(token).read("/v1/me")).id).toBe(ada.id);
  expect(await ada.all("/v1/me/tokens")).toContainEqual(
    expect.objectContaining({
      name: "My bot",
      scopes: ["read", "play"],
      expiresAt: expect.any(String),
    }),
  );
});

test("a notification address is added and tested, and its attempts are shown", async () => {
  const { url, api } = await startSite();
  const receiver = await startReceiver();
  const page = await browserOf(url, await api.signUp(), "/settings");
  const address = page.getByLabel("Discord, Slack, ntfy or your own address");
  await address.fill(receiver.url.replace("http", "ftp"));
  await button(page, "Add").click();
  await page.locator("form .fault").waitFor();
  await address.fill(receiver.url);
  await button(page, "Add").click();
  expect(await page.getByLabel("Signing secret").inputValue()).toMatch(/^whsec_/);
  await button(page, "Send a test").click();
  await seen(page, "The address took it.");
  expect(receiver.types()).toEqual(["ping"]);
  await button(page, "Turn off").click();
  await seen(page, "You turned it off.");
  await button(page, "Remove").click();
  await button(page, "Yes, remove it").click();
  await button(page, "Send a test").waitFor({ state: "detached" });
});

test("deleting the account ends its key, resigns its games and empties the browser", async () => {
  const { url, api } = await startSite();
  const testGame = await startGame(api);
  const [ada] = testGame.players;
  const page = await browserOf(url, ada, "/settings");
  await button(page, "Delete my account").click();
  await button(page, "Yes, delete it").click();
  await seen(page, "Your account is deleted.");
  expect((await ada.get("/v1/me")).status).toBe(401);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await eventually(async () => expect((await testGame.view(1)).winner).toBe(1));
  await page.getByRole("link", { name: "Rules" }).click();
  await seen(page, "Go out.");
  expect(await page.locator(".notice").count()).toBe(0);
});

test("a deletion that failed long ago doesn't erase a key that the server now refuses", async () => {
  const { url, api } = await startSite();
  const page = await browserOf(url, await api.signUp("Ada"), "/settings");
  await button(page, "Delete my account").waitFor();
  await page.evaluate(() => {
    const name = Object.keys(localStorage).find((key) => key.endsWith("session"));
    const { player } = JSON.parse(localStorage.getItem(name));
    const unknown = { token: "mt_unknown", player: { ...player, id: "unknown" } };
    localStorage.setItem(name, JSON.stringify({ ...unknown, deleteAskedAt: Date.now() - 864e5 }));
  });
  await page.reload();
  await seen(page, "The server doesn't know this browser's key.");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain("mt_unknown");
});

test("a key that signed in before it was confirmed is shown again, and not replaced", async () => {
  const { url, api } = await startSite();
  const { token } = await (await api.signUp("Ada")).ok("POST", "/v1/me/recovery-key/proposal");
  const page = await openBrowser(url);
  await page.goto("/signin");
  await page.getByLabel("Recovery key").fill(token);
  await button(page, "Sign in").click();
  await button(page, "Show my recovery key").click();
  expect(await page.getByRole("textbox", { name: "Recovery key" }).inputValue()).toBe(token);
});

test("a tab's drafts don't reach a player who signed in while it was away", async () => {
  const { url, api } = await startSite();
  const [ada, ben] = [await api.signUp("Ada"), await api.signUp("Ben")];
  const page = await browserOf(url, ada, "/settings");
  const address = page.getByLabel("Discord, Slack, ntfy or your own address");
  await address.fill("https://ntfy.sh/adas-topic");
  await page.goto("/v1/health");
  await page.evaluate(
    (session) => {
      const name = Object.keys(localStorage).find((key) => key.endsWith("session"));
      localStorage.setItem(name, JSON.stringify(session));
    },
    { token: ben.token, player: await ben.read("/v1/me"), keySaved: true },
  );
  await page.goto("/settings");
  expect(await address.inputValue()).toBe("");
});

test("a browser that refuses storage can still play", async () => {
  const { url } = await startSite();
  const page = await openBrowser(url);
  await page.addInitScript(() =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await page.goto("/");
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Play a bot").click();
  await page.locator(".rack button").first().waitFor();
});
