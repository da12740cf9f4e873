import { expect, test } from "vitest";
import { seat, signUpPlayers, startGame } from "../kit/games.ts";
import { startLine } from "../kit/line.ts";
import { startMailServer } from "../kit/mail.ts";
import { eventually } from "../kit/receiver.ts";
import { openBrowser } from "./kit/chromium.ts";
import { browserOf, button, gamePathIn, seen, startSite } from "./kit/mat.ts";

const valuesOf = (page, ...labels) =>
  Promise.all(labels.map((label) => page.getByLabel(label).inputValue()));

test("a name and the new-game form outlive Back and a reload, until the game starts", async () => {
  const { url } = await startSite();
  const page = await openBrowser(url);
  async function leaveAndReturn() {
    await page.getByRole("link", { name: "Rules" }).click();
    await page.goBack();
    await page.reload();
  }
  await page.goto("/");
  await page.getByLabel("Your name").fill("Ada");
  await leaveAndReturn();
  await button(page, "Play friends").click();

  await page.getByRole("radio", { name: "3", exact: true }).check({ force: true });
  await page.getByLabel("Player 3").selectOption("A hard bot");
  await page.getByLabel("Name of the game").fill("Friday");
  await page.getByLabel("Table talk").uncheck();
  await page.getByText("House rules").click();
  await page.getByLabel("Chips to win").fill("2");
  await leaveAndReturn();
  expect(await valuesOf(page, "Player 3", "Name of the game", "Chips to win")).toEqual([
    "hard",
    "Friday",
    "2",
  ]);
  expect(await page.getByLabel("Table talk").isChecked()).toBe(false);
  await button(page, "Start the game").click();
  await seen(page, "Waiting for 1 more player");
  await page.goBack();
  expect(await valuesOf(page, "Name of the game")).toEqual([""]);
});

test("Invite to a game invites that player while the list of people is slow, and a late list changes nothing", async () => {
  const { url, api } = await startSite();
  const line = await startLine(url);
  const [ada, ben, cy] = await signUpPlayers(api, 3);
  await seat([ada, cy]);
  const page = await browserOf(line.url, ada, `/players/${ben.id}`);
  const invite = page.getByRole("link", { name: "Invite to a game" });
  await invite.waitFor();
  const release = line.delay(/opponents|players\/\w+$/);
  await invite.click();
  await button(page, "Start the game").click();
  await page.waitForURL(/play/);
  expect((await ada.read(gamePathIn(page))).seats[1].invited).toBe(ben.id);

  await page.goBack();
  await page.getByLabel("Player 2").selectOption("An easy bot");
  release();
  await page.locator("option", { hasText: "Invite Cy" }).waitFor({ state: "attached" });
  expect(await valuesOf(page, "Player 2")).toEqual(["easy"]);
});

test("a draft of talk outlives its sheet, a reload and the deal, and an input method's Escape closes nothing", async () => {
  const { url, api } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const { id, inviteCode } = await ada.ok("POST", "/v1/games", {});
  const page = await browserOf(url, ada, `/play/${id}`);
  const field = page.getByLabel("Say something");
  await button(page, /^Table talk/).click();
  await field.fill("Good");
  await field.dispatchEvent("keydown", { key: "Escape", isComposing: true });
  await field.pressSequentially("!");
  await field.press("Escape");
  await field.waitFor({ state: "detached" });
  await page.reload();
  await button(page, /^Table talk/).click();
  await field.press("End");
  await ben.ok("POST", `/v1/games/${id}/join`, { inviteCode });
  await page.locator(".table .talk").waitFor();
  await page.keyboard.type("dp");
  expect(await field.inputValue()).toBe("Good!dp");
});

test("talk stays where it is being read when a line arrives, and follows from its end", async () => {
  const { url, api } = await startSite();
  const testGame = await startGame(api);
  const [ada, ben] = testGame.players;
  const say = (text) => ben.ok("POST", `${testGame.path}/messages`, { text });
  for (let line = 0; line < 15; line++) await say(`Line ${line}`);
  const page = await browserOf(url, ada, `/play/${testGame.id}`);
  await button(page, /^Table talk/).click();
  const log = page.getByRole("log");
  const fromEnd = () => log.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight);
  await log.getByText("Line 14").waitFor();
  await say("Followed");
  await log.getByText("Followed").waitFor();
  expect(await fromEnd()).toBeLessThan(2);
  await log.evaluate((box) => box.scrollTo(0, 40));
  await say("Unseen");
  await log.getByText("Unseen").waitFor();
  expect(await log.evaluate((box) => box.scrollTop)).toBe(40);
});

test("a sign-in link and the step of entering a mailed code outlive a reload", async () => {
  const smtp = await startMailServer();
  const { url, api } = await startSite(smtp.environment);
  const ada = await api.signUp();
  const mail = (index) => eventually(() => smtp.received[index] ?? expect.unreachable());
  const page = await openBrowser(url);
  await page.goto(`/signin#link=${(await ada.ok("POST", "/v1/me/sign-in-links")).code}`);
  await button(page, "Sign in as Ada").waitFor();
  await page.reload();
  await button(page, "Sign in as Ada").click();

  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByLabel("Email address").fill("ada@example.com");
  await button(page, "Send a code").click();
  await page.getByLabel("Code from the email").waitFor();
  await page.reload();
  await page.getByLabel("Code from the email").fill((await mail(0)).code);
  await button(page, "Confirm").click();
  await button(page, "Stop the news").waitFor();

  await api.ok("POST", "/v1/sign-in/email", { address: "ada@example.com" });
  const other = await openBrowser(url);
  await other.goto("/signin");
  await other.getByLabel("Email address").fill("ada@example.com");
  await button(other, "I already have a code").click();
  await other.getByLabel("Code from the email").fill((await mail(1)).code);
  await button(other, "Sign in with the code").click();
  await seen(other, "Hello, Ada");
});
