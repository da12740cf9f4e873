import { expect, test } from "vitest";
import { newUser } from "../clients/cli/kit.ts";
import { seat, signUpPlayers } from "../kit/games.ts";
import { eventually } from "../kit/receiver.ts";
import { browserOf, button, comeBack, expectAccessible, seen, startSite } from "./kit/mat.ts";

const SMALL_PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };
const STRANGER = "You have never played this person.";

async function block(page) {
  await button(page, "Block").click();
  await button(page, "Yes, block them").click();
}

test("a friend's invitation stays on top, and a stranger's is marked, and goes with a block", async () => {
  const { url, api } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const impostor = await api.signUp("Ada");
  await seat([ada, ben]);
  const invite = (host) => host.ok("POST", "/v1/games", { invite: [ben.id] });
  const real = await invite(ada);
  await invite(impostor);
  await eventually(async () =>
    expect(await ben.all("/v1/me/games?filter=invited")).toHaveLength(2),
  );
  const page = await browserOf(url, ben, "/", SMALL_PHONE);
  const rows = page.getByRole("region", { name: "Invitations" }).getByRole("link");
  const marks = (expected) =>
    eventually(async () =>
      expect((await rows.allInnerTexts()).map((text) => text.includes("Stranger"))).toEqual(
        expected,
      ),
    );
  await marks([false, true]);
  await invite(impostor);
  await marks([false, true, true]);
  expect(await rows.first().getAttribute("href")).toBe(`/play/${real.id}`);

  await rows.last().click();
  await seen(page, STRANGER);
  await button(page, "Block or report").click();
  await button(page, "Block").waitFor();
  await expectAccessible(page);
  await block(page);
  await seen(page, "They are blocked");
  await eventually(async () =>
    expect(await ben.all("/v1/me/games?filter=invited")).toHaveLength(1),
  );
  await page.goto("/");
  await marks([false]);
  await rows.first().click();
  await seen(page, "invites you to play");
  expect(await page.getByText(STRANGER).count()).toBe(0);

  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "Unblock").click();
  await seen(page, "You have blocked nobody.");
  expect(await ben.all("/v1/me/blocks")).toEqual([]);
});

test("a rude player is reported and blocked from the talk, and unblocked on their profile", async () => {
  const { url, api, environment } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const game = await seat([ada, ben]);
  await ben.ok("POST", `${game.path}/messages`, { text: "Rude words" });
  const page = await browserOf(url, ada, `/play/${game.id}`, SMALL_PHONE);
  await button(page, /^Table talk/).click();
  await seen(page, "Rude words");
  await page.getByRole("log").getByRole("button", { name: "Ben" }).click();
  await button(page, "Report").click();
  await page.getByLabel("What happened?").fill("He is rude.\nOften.");
  await expectAccessible(page);
  await button(page, "Send the report").click();
  await seen(page, "Your report is saved");
  await page.keyboard.press("Escape");
  await block(page);
  await page.getByText("Rude words").waitFor({ state: "detached" });
  const { stdout } = await (await newUser(environment)).run(["reports", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject([{ text: "He is rude. Often.", talk: ["Rude words"] }]);

  await page.getByRole("dialog").getByRole("link", { name: "Ben" }).click();
  await seen(page, "Playing since");
  await button(page, "Unblock").click();
  await button(page, "Block").waitFor();
  expect(await ada.all("/v1/me/blocks")).toEqual([]);
});

test("someone whose link to watch has ended can still report a player", async () => {
  const { url, api } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const game = await seat([ada], { bots: ["easy"] });
  const { watchCode } = await ada.ok("POST", `${game.path}/watch-link`);
  const page = await browserOf(url, ben, `/play/${game.id}#watch=${watchCode}`);
  await page.locator(".table").waitFor();
  await ada.ok("DELETE", `${game.path}/watch-link`);
  await comeBack(page);
  await seen(page, "This link to watch has ended.");
  await button(page, /^Block or report/).click();
  await button(page, "Report").click();
  await page.getByLabel("What happened?").fill("Rude");
  await button(page, "Send the report").click();
  await seen(page, "Your report is saved");
});

test("the operator's ending and ban are told as such, and a banned player can delete their account", async () => {
  const { url, api, environment } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const host = await newUser(environment);
  const waiting = await seat([ada, ben], { players: 3 });
  const page = await browserOf(url, ben, `/play/${waiting.id}`, SMALL_PHONE);
  await seen(page, "Waiting for 1 more player");
  await host.run(["end", waiting.id]);
  await seen(page, "Whoever runs this server called it off.");

  const running = await seat([ada, ben]);
  await page.goto(`/play/${running.id}`);
  await page.locator(".rack button").first().waitFor();
  await host.run(["ban", ben.id]);
  await seen(page, "has banned your account");
  await expectAccessible(page);
  await button(page, "Delete my account").click();
  await button(page, "Yes, delete it").click();
  await seen(page, "Your account is deleted.");
  expect((await api.get(`/v1/players/${ben.id}`)).status).toBe(404);
});

test("a player is told before they sit down with someone whom they have blocked", async () => {
  const { url, api } = await startSite();
  const [ada, ben, cy] = await signUpPlayers(api, 3);
  const game = await seat([cy, ben], { players: 3, visibility: "public" });
  await ada.ok("PUT", `/v1/me/blocks/${ben.id}`);
  const page = await browserOf(url, ada, `/play/${game.id}`, SMALL_PHONE);
  await seen(page, "You have blocked Ben, who is at this table.");
  expect((await game.view()).status).toBe("waiting");
});
