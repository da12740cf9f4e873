import { expect, test } from "vitest";
import { seat, signUpPlayers, startGame } from "../kit/games.ts";
import { eventually } from "../kit/receiver.ts";
import { openBrowser } from "./kit/chromium.ts";
import { browserOf, button, expectAccessible, seen, skipTo, startSite } from "./kit/mat.ts";

test.each([
  ["private", "You no longer have a seat at this table."],
  ["public", "Join as Ben"],
])("a second tab gives up a seat that was left, in a %s game", async (visibility, words) => {
  const { url, api } = await startSite();
  const testGame = await seat(await signUpPlayers(api), { players: 3, visibility });
  const first = await browserOf(url, testGame.players[1], `/play/${testGame.id}`);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await button(second, "Leave the table").waitFor();
  await button(first, "Leave the table").click();
  await button(first, "Yes, leave").click();
  await seen(second, words);
  expect(await button(second, "Leave the table").count()).toBe(0);
});

test("a waiting room tells who left, who declined and who called it off", async () => {
  const { url, api } = await startSite();
  const [ada, ben, cy, di] = await signUpPlayers(api, 4);
  const { id, path } = await seat([ada, ben, cy], { players: 4, invite: [di.id] });
  const page = await browserOf(url, ben, `/play/${id}`);
  await cy.ok("POST", `${path}/leave`);
  await seen(page, "Cy left the table, so that seat is open.");
  await di.ok("POST", `${path}/leave`);
  await seen(page, "Di declined, so that seat is open.");
  await expectAccessible(page);
  await ada.ok("POST", `${path}/leave`);
  await seen(page, "Ada called it off before it began.");
});

test("a resignation is told with the result, and a declined rematch where it waits", async () => {
  const { url, api } = await startSite();
  const { id, path, players } = await startGame(api);
  const [ada, ben] = players;
  const page = await browserOf(url, ada, `/play/${id}`);
  await skipTo(page, (await ben.ok("POST", `${path}/resign`)).game.version);
  expect(await page.locator(".result > .quiet").textContent()).toBe("Ben resigned.");
  await button(page, "Rematch").click();
  await seen(page, "Waiting for 1 more player");
  await ben.ok("POST", `/v1/games/${page.url().split("/").at(-1)}/leave`);
  await seen(page, "declined");
});

test("a clipped invite link says so, and the whole link then works in the same tab", async () => {
  const { url, api } = await startSite();
  const { id, inviteCode } = await (await api.signUp()).ok("POST", "/v1/games", {});
  const page = await openBrowser(url);
  await page.goto(`/play/${id}#invite=${inviteCode.slice(0, -3)}`);
  await seen(page, "Part of it may have been lost in copying");
  await page.goto(`/play/${id}#invite=${inviteCode}`);
  await seen(page, "Ada invites you to play");
});

test("signing in from the top bar leads back to the invitation", async () => {
  const { url, api } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const { id, inviteCode } = await ada.ok("POST", "/v1/games", {});
  const page = await openBrowser(url);
  await page.goto(`/play/${id}#invite=${inviteCode}`);
  await seen(page, "invites you");
  for (const name of ["Rules", "Sign in"]) await page.getByRole("link", { name }).click();
  await page.reload();
  await page.getByLabel("Recovery key").fill(ben.token);
  await button(page, "Sign in").click();
  await button(page, "Join as Ben").click();
  await page.locator(".table").waitFor();
});

test("a visitor sees the lobby, and joins from it by name", async () => {
  const { url, api } = await startSite();
  await (await api.signUp()).ok("POST", "/v1/games", { visibility: "public" });
  const page = await openBrowser(url);
  await page.goto("/");
  await page.getByRole("region", { name: "Lobby" }).getByRole("link", { name: /Ada/ }).click();
  await seen(page, "invites you");
  await page.getByLabel("Your name").fill("x".repeat(41));
  await button(page, "Join the game").click();
  expect(await page.locator(".fault").textContent()).toBe("A name has 1 to 40 characters.");
  await page.getByLabel("Your name").fill("Ben");
  await button(page, "Join the game").click();
  await page.locator(".table").waitFor();
});

test("equal names are told apart at the table and in lists", async () => {
  const { url, api } = await startSite();
  const players = [await api.signUp(), await api.signUp("Kim"), await api.signUp("KIM")];
  const { id } = await seat(players);
  const page = await browserOf(url, players[0], "/");
  await seen(page, "Kim #2, KIM #3");
  await page.goto(`/play/${id}`);
  await eventually(async () =>
    expect(await page.locator(".plate .numbered").allTextContents()).toEqual(["Kim #2", "KIM #3"]),
  );
});
