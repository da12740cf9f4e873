import { expect, test } from "vitest";
import { startGame } from "../kit/games.ts";
import { startLine } from "../kit/line.ts";
import { eventually, startReceiver } from "../kit/receiver.ts";
import { openBrowser } from "./kit/chromium.ts";
import { browserOf, button, expectAccessible, playerIn, seen, startSite } from "./kit/mat.ts";

const IN_DOUBT = "may or may not have been done";

async function startBehindLine() {
  const { url, api } = await startSite();
  return { api, line: await startLine(url) };
}

test("a token and an address whose answers are lost are made once, and their secrets are shown", async () => {
  const { api, line } = await startBehindLine();
  const ada = await api.signUp();
  const page = await browserOf(line.url, ada, "/settings");
  await page.getByLabel("Discord, Slack, ntfy or your own").fill((await startReceiver()).url);
  await page.getByText("Make a token for a program").click();
  await page.getByLabel("Token name").fill("Robo");
  line.loseAnswers(/POST .*(tokens|webhooks)$/);
  await button(page, "Add").click();
  await button(page, "Make the token").click();
  await page.getByText(IN_DOUBT).nth(1).waitFor();

  line.mend();
  await page.reload();
  await button(page, "Add").click();
  await button(page, "Make the token").click();
  expect(await page.getByLabel("Signing secret").inputValue()).toMatch(/^whsec_/);
  const token = await page.getByLabel("New token").inputValue();
  const { id } = await api.as(token).read("/v1/me/tokens/current");
  const made = (await ada.all("/v1/me/tokens")).filter(({ name }) => name === "Robo");
  expect(made).toMatchObject([{ id }]);
  expect(await ada.all("/v1/webhooks")).toHaveLength(1);
});

test("a line of talk is posted once and not called failed, with its answer lost or the line cut", async () => {
  const { api, line } = await startBehindLine();
  const testGame = await startGame(api);
  const [ada] = testGame.players;
  const page = await browserOf(line.url, ada, `/play/${testGame.id}`);
  await button(page, /^Table talk/).click();
  await seen(page, "Nobody has said anything yet.");
  const field = page.getByLabel("Say something");
  async function say(text) {
    await field.fill(text);
    await field.press("Enter");
  }
  const sent = () => eventually(async () => expect(await field.inputValue()).toBe(""));

  line.loseAnswers(/POST .*messages$/);
  await say("One");
  await sent();
  line.cut();
  await seen(page, "Connection lost");
  await say("Two");
  line.mend();
  await sent();
  const { items } = await ada.read(`${testGame.path}/messages`);
  expect(items.map(({ text }) => text)).toEqual(["Two", "One"]);
  expect(await page.locator(".fault").count()).toBe(0);
});

test("the old recovery key works until the new one is confirmed, whichever answer is lost", async () => {
  const { api, line } = await startBehindLine();
  const ada = await api.signUp();
  const old = api.as((await ada.ok("POST", "/v1/me/recovery-key")).token);
  const works = async (key) => (await key.get("/v1/me")).status === 200;
  const page = await browserOf(line.url, old, "/settings");
  await button(page, "Replace my recovery key").click();
  line.loseAnswers(/POST .*recovery-key/);
  await button(page, "Replace it").click();
  await seen(page, IN_DOUBT);
  expect(await works(old)).toBe(true);

  line.loseAnswers(/POST .*confirm/);
  await button(page, "Replace it").click();
  const key = api.as(await page.getByRole("textbox", { name: "Recovery key" }).inputValue());
  await expectAccessible(page);
  expect(await works(old)).toBe(true);
  await button(page, "I've saved it").click();
  await seen(page, IN_DOUBT);
  await button(page, "Keep the old key").click();
  await seen(page, "This key has already replaced your old one");
  line.mend();
  await button(page, "I've saved it").click();
  await button(page, "Replace my recovery key").waitFor();
  expect([await works(old), await works(key)]).toEqual([false, true]);
});

test("a deletion whose answer is lost is told as a deletion", async () => {
  const { api, line } = await startBehindLine();
  const page = await browserOf(line.url, await api.signUp(), "/settings");
  line.loseAnswers(/DELETE/);
  await button(page, "Delete my account").click();
  await button(page, "Yes, delete it").click();
  await seen(page, "Your account is deleted.");
  expect(await page.locator(".notice").count()).toBe(1);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("mt_");
});

test("signing in at a game asks before it drops an account whose key was shown but not saved", async () => {
  const { url, api } = await startSite();
  const { id, players } = await startGame(api);
  const page = await openBrowser(url);
  await page.goto("/");
  await page.getByLabel("Your name").fill("Cy");
  await button(page, "Play friends").click();
  await button(page, "Start the game").waitFor();
  const cy = await playerIn(page, api);
  await cy.ok("POST", "/v1/me/recovery-key/proposal");

  await page.goto(`/play/${id}`);
  await page.getByLabel("Recovery key or sign-in link").fill(players[0].token);
  await button(page, "Sign in").click();
  await seen(page, "This browser is your last way in.");
  await expectAccessible(page);
  await button(page, "No, go back").click();
  expect((await playerIn(page, api)).token).toBe(cy.token);
  await button(page, "Sign in").click();
  await button(page, "Sign in anyway").click();
  await page.locator(".table").waitFor();
});
