import { expect, test } from "vitest";
import { HOME_NETWORK, openBrowser } from "./kit/chromium.ts";
import { browserOf, button, expectAccessible, seen, startSite } from "./kit/mat.ts";
import { addAuthenticator } from "./kit/passkeys.ts";

async function playABot(page) {
  await page.goto("/");
  await page.getByLabel("Your name").fill("Ada");
  expect(await page.getByText(/passkey|Keep your games/i).count()).toBe(0);
  await button(page, "Play a bot").click();
}

test("at localhost one tap keeps the games, and another signs in elsewhere", async () => {
  const url = (await startSite()).url.replace("127.0.0.1", "localhost");
  const [first, second] = [await openBrowser(url), await openBrowser(url)];
  const [phone, laptop] = [await addAuthenticator(first), await addAuthenticator(second)];
  await playABot(first);
  await button(first, "Keep your games").click();
  await seen(first, "Your games are kept.");

  await second.goto(first.url());
  await button(second, "Sign in with a passkey").click();
  await seen(second, "No passkey was used.");
  await laptop("addCredential", { credential: (await phone("getCredentials")).credentials[0] });
  await button(second, "Sign in with a passkey").click();
  await second.getByRole("toolbar", { name: "Your cards" }).waitFor();

  await second.goto("/settings");
  await button(second, "Add a passkey").click();
  await seen(second, "This device already has a passkey for you.");
  await expectAccessible(second);
  await button(second, "Remove").click();
  await seen(second, "It is your only way back in");
  await button(second, "Yes, remove it").click();
  await button(second, "Remove").waitFor({ state: "detached" });
  await second.goto("/signin");
  await button(second, "Sign in with a passkey").click();
  await seen(second, "This server doesn't know that passkey.");
});

test("from 127.0.0.1 a link carries the player and their game to localhost", async () => {
  const { url } = await startSite();
  const page = await openBrowser(url);
  await addAuthenticator(page);
  await playABot(page);
  await button(page, "Keep your games").click();
  const game = page.url();
  await button(page, "Continue at localhost").click();
  await button(page, "Sign in as Ada").click();
  await button(page, "Keep your games").click();
  await seen(page, "Your games are kept.");
  expect(page.url()).toBe(game.replace("127.0.0.1", "localhost"));
});

test("on plain HTTP the mat says why there are no passkeys", async () => {
  const { url, api } = await startSite();
  const page = await browserOf(
    url.replace("127.0.0.1", HOME_NETWORK),
    await api.signUp(),
    "/settings",
  );
  await seen(page, "Passkeys need a secure (https) address");
  expect(await button(page, "Add a passkey").count()).toBe(0);
});
