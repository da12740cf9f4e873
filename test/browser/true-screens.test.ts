import { expect, test } from "vitest";
import { connectApp } from "../kit/apps.ts";
import { seat, signUpPlayers, startGame } from "../kit/games.ts";
import { eventually, startReceiver } from "../kit/receiver.ts";
import { browserOf, button, gamePathIn, playerIn, seen, startSite } from "./kit/mat.ts";

test("a lobby table goes as it fills, and whoever was about to join is told why they watch", async () => {
  const { url, api } = await startSite();
  const [ada, ben, cy] = await signUpPlayers(api, 3);
  const { id, path } = await seat([ada], { players: 2, visibility: "public" });
  await eventually(async () => expect(await cy.all("/v1/games")).toHaveLength(1));
  const home = await browserOf(url, cy, "/");
  await seen(home, "1 seat of 2 open");
  const page = await home.context().newPage();
  await page.goto(`/play/${id}`);
  await button(page, "Join as Cy").waitFor();
  await ben.ok("POST", `${path}/join`);
  await seen(home, "No public table has an open seat");
  await seen(page, "The last seat was taken before you sat down");
  await button(page, "Options").click();
  expect(await page.getByLabel("Link to watch").inputValue()).toBe(`${url}/play/${id}`);
});

test("asking for a rematch again keeps the friend who had accepted", async () => {
  const { url, api } = await startSite();
  const { id, path, players } = await startGame(api, {}, 3);
  const [ada, ben, cy] = players;
  for (const player of [ben, cy]) await player.ok("POST", `${path}/resign`);
  const page = await browserOf(url, ada, `/play/${id}`);
  await button(page, "Rematch").click();
  await seen(page, "Waiting for 2 more players");
  await ben.ok("POST", `${gamePathIn(page)}/join`);
  await cy.ok("POST", `${gamePathIn(page)}/leave`);
  await button(page, "Ask for the rematch again").click();
  await seen(page, "Cy is invited");
  expect((await ben.read(gamePathIn(page))).seats).toMatchObject([
    { player: { id: ada.id } },
    { player: { id: ben.id } },
    { invited: cy.id },
  ]);
});

test("Join and Rematch wait for the warning of a block, and a deleted player gets no rematch", async () => {
  const { url, api } = await startSite();
  const { id, path, players } = await startGame(api);
  const [ada, ben] = players;
  await ben.ok("POST", `${path}/resign`);
  const table = await seat([ben], { players: 2, visibility: "public" });
  await ada.ok("PUT", `/v1/me/blocks/${ben.id}`);
  const page = await browserOf(url, ada, "/");
  for (const [game, name] of [
    [table.id, "Join as Ada"],
    [id, "Rematch"],
  ]) {
    const asked = new Promise((hold) => page.route("**/v1/me/blocks*", hold, { times: 1 }));
    await page.goto(`/play/${game}`);
    await seen(page, "One moment…");
    expect(await button(page, name).count()).toBe(0);
    await (await asked).continue();
    await button(page, name).waitFor();
    expect(await page.getByText("You have blocked Ben").count()).toBe(1);
  }
  await ben.ok("DELETE", "/v1/me");
  await page.reload();
  await seen(page, "Deleted player resigned.");
  expect(await page.locator(".result .buttons > *").allTextContents()).toEqual([
    "Replay",
    "Was it fair?",
  ]);
});

test("a removed guest is told so, is offered no seat, and can still report the host", async () => {
  const { url, api } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const page = await browserOf(url, ben, "/");
  for (const visibility of ["public", "private"]) {
    const { id, path } = await seat([ada, ben], { players: 3, visibility });
    await page.goto(`/play/${id}`);
    await button(page, "Leave the table").waitFor();
    await ada.ok("PUT", `${path}/seats/1`, {});
    await seen(page, "Its host removed you");
    expect(await button(page, /^Join/).count()).toBe(0);
  }
  for (const name of ["Block or report", "Report"]) await button(page, name).click();
  await page.getByLabel("What happened?").fill("Rude");
  await button(page, "Send the report").click();
  await seen(page, "Your report is saved");
});

test("Settings names an app's notifications and those that a sign-out stops, and a revoked device says so", async () => {
  const { url, api } = await startSite();
  const [ada, receiver] = [await api.signUp(), await startReceiver()];
  const page = await browserOf(url, ada, "/settings");
  await seen(page, "No app has access");
  const device = await playerIn(page, api);
  await (await connectApp(ada)).ok("POST", "/v1/webhooks", { url: receiver.url });
  await device.ok("POST", "/v1/webhooks", { url: receiver.url, format: "slack" });
  const appEntry = page.getByRole("list", { name: "Addresses" }).getByText("Card Companion");
  await appEntry.waitFor();
  for (const name of ["Disconnect", "Yes, disconnect it"]) await button(page, name).click();
  await appEntry.waitFor({ state: "detached" });
  await button(page, "Sign out").click();
  await seen(page, "This stops messages to Slack.");
  await device.ok("DELETE", "/v1/me/tokens/current");
  await page.reload();
  await seen(page, "This device was signed out.");
});
