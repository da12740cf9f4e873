import { expect, test } from "vitest";
import { SCOPES } from "../../api/features/players/tokens/token.ts";
import { eventually } from "../kit/receiver.ts";
import { openBrowser, PHONE } from "./kit/chromium.ts";
import {
  afterVersion,
  browserOf,
  button,
  comeBack,
  expectAccessible,
  playerIn,
  seen,
  signIn,
  startSite,
  tapMove,
} from "./kit/mat.ts";
import { livePage } from "./kit/traffic.ts";

const IPHONE = {
  ...PHONE,
  userAgent: "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/17.5 Safari/604.1",
};
const row = (page, name) =>
  page.getByRole("list", { name: "Tokens" }).getByRole("listitem").filter({ hasText: name });
const names = async (player) => (await player.all("/v1/me/tokens")).map(({ name }) => name);

async function newPlayerOnPhone(url) {
  const phone = await openBrowser(url, IPHONE);
  await phone.goto("/");
  await phone.getByLabel("Your name").fill("Ada");
  await button(phone, "Play friends").click();
  await phone.getByRole("link", { name: "Settings" }).click();
  return phone;
}

async function signOut(page, yes = "Yes, sign out") {
  await button(page, "Sign out").click();
  await button(page, yes).click();
  await button(page, "Play friends").waitFor();
}

async function withStoredSession(url, stored) {
  const page = await openBrowser(url);
  await page.goto("/rules");
  await page.evaluate(
    (text) => localStorage.setItem("matchem.session", text),
    JSON.stringify(stored),
  );
  await page.goto("/settings");
  return page;
}

test("a key saved on a phone is shown whole, and outlasts the phone and a linked laptop", async () => {
  const { url, api } = await startSite();
  const phone = await newPlayerOnPhone(url);
  await button(phone, "Show my recovery key").click();
  const field = phone.getByRole("textbox", { name: "Recovery key" });
  const key = await field.inputValue();
  expect(
    await field.evaluate((box) => [
      box.scrollWidth - box.clientWidth,
      box.scrollHeight - box.clientHeight,
    ]),
  ).toEqual([0, 0]);
  await button(phone, "I've saved it").click();
  await button(phone, "Replace my recovery key").waitFor();
  expect(await phone.evaluate(() => JSON.stringify(localStorage))).not.toContain(key);

  await button(phone, "Sign in another device").click();
  await phone.getByRole("img", { name: "QR code" }).waitFor();
  await expectAccessible(phone);
  const link = await phone.getByLabel("Sign-in link").inputValue();
  const [laptop, late] = [await openBrowser(url), await openBrowser(url)];
  await laptop.goto(link);
  await button(laptop, "Sign in as Ada").waitFor();
  expect(laptop.url()).toBe(`${url}/signin`);
  await button(laptop, "Sign in as Ada").click();
  await seen(laptop, "Hello, Ada");
  await late.goto(link);
  await button(late, "Sign in as Ada").click();
  await seen(late, "A link is good once");

  await laptop.goto("/settings");
  await button(row(laptop, "Safari on iPhone"), "Revoke").click();
  await button(laptop, "Yes, revoke it").click();
  await row(laptop, "Safari on iPhone").waitFor({ state: "detached" });
  await phone.reload();
  await button(phone, "Play friends").waitFor();
  await signOut(laptop);
  expect(await names(api.as(key))).toEqual(["Recovery key"]);

  await late.getByLabel("Recovery key").fill(key);
  await button(late, "Sign in").click();
  await late.getByRole("link", { name: "Settings" }).click();
  await button(late, "Replace my recovery key").click();
  await button(late, "Replace it").click();
  const next = await late.getByRole("textbox", { name: "Recovery key" }).inputValue();
  await button(late, "I've saved it").click();
  await late.getByRole("dialog").waitFor({ state: "detached" });
  expect((await api.as(key).get("/v1/me")).status).toBe(401);
  expect(await names(api.as(next))).toEqual(["Chrome on Linux", "Recovery key"]);
});

test("signing out of the last way in says so first, and then ends the token", async () => {
  const { url, api } = await startSite();
  const phone = await newPlayerOnPhone(url);
  const device = await playerIn(phone, api);
  await button(phone, "Sign out").click();
  await seen(phone, "This browser is your last way in.");
  await button(phone, "No, go back").click();
  await signOut(phone, "Sign out anyway");
  expect((await device.get("/v1/me")).status).toBe(401);
});

/** A browser as the mat of 0.1.0 left it: its session holds the player's key, and nothing else. */
async function browserFromFirstRelease(url, key, keySaved) {
  const { id, name, createdAt } = await key.read("/v1/me");
  return withStoredSession(url, { token: key.token, player: { id, name, createdAt }, keySaved });
}

test("a browser from 0.1.0 plays with its token, and signing out only forgets it", async () => {
  const { url, api } = await startSite();
  const ada = await api.signUp();
  const page = await browserFromFirstRelease(url, ada, true);
  await row(page, "Sign-up").getByText("This browser").waitFor();
  const game = await ada.ok("POST", "/v1/games", { bots: ["easy"] });
  await page.goto(`/play/${game.id}`);
  await tapMove(page, game);
  await afterVersion(ada, `/v1/games/${game.id}`, game.version);

  await page.goto("/settings");
  await button(page, "Sign out").click();
  await seen(page, "use the key that you saved");
  await seen(page, "Any copy of that key keeps working.");
  await button(page, "No, go back").click();
  await signOut(page);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(ada.token);
  expect(await ada.all("/v1/me/tokens")).toMatchObject([{ name: "Sign-up", kind: "plain" }]);
});

test("a browser from 0.1.0 whose key was never saved is warned, and makes a recovery key", async () => {
  const { url, api } = await startSite();
  const ada = await api.signUp();
  const page = await browserFromFirstRelease(url, ada, false);
  await button(page, "Sign out").click();
  await seen(page, "This browser is your last way in.");
  await button(page, "No, go back").click();
  await button(page, "Show my recovery key").click();
  const key = await page.getByRole("textbox", { name: "Recovery key" }).inputValue();
  await button(page, "I've saved it").click();
  await signOut(page);
  expect(await api.as(key).all("/v1/me/tokens")).toMatchObject([
    { name: "Sign-up", current: false },
    { kind: "recovery", current: true },
  ]);
});

test("a browser from 0.1.0 keeps its key when a limited token of the same player is opened", async () => {
  const { url, api } = await startSite();
  const ada = await api.signUp();
  const page = await browserFromFirstRelease(url, ada, false);
  await signIn(page, await ada.withScopes(["play"]), "/");
  expect((await playerIn(page, api)).token).toBe(ada.token);
});

test("a browser that plays with the recovery key stays signed in when it replaces the key", async () => {
  const { url, api } = await startSite();
  const old = api.as((await (await api.signUp()).ok("POST", "/v1/me/recovery-key")).token);
  const page = await browserFromFirstRelease(url, old, true);
  await button(page, "Replace my recovery key").click();
  await button(page, "Replace it").click();
  const key = await page.getByRole("textbox", { name: "Recovery key" }).inputValue();
  await button(page, "I've saved it").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await row(page, "Chrome on Linux").getByText("This browser").waitFor();
  expect((await old.get("/v1/me")).status).toBe(401);
  expect((await api.as(key).read("/v1/me/tokens/current")).kind).toBe("recovery");
});

test("a plain token that signed a browser in counts as its way back, until it is revoked", async () => {
  const { url, api } = await startSite();
  const page = await browserOf(url, await api.signUp(), "/settings");
  await button(page, "Sign out").click();
  await seen(page, "use the key that you signed in with");
  await button(page, "No, go back").click();
  await button(row(page, "Sign-up"), "Revoke").click();
  await button(page, "Yes, revoke it").click();
  await row(page, "Sign-up").waitFor({ state: "detached" });
  await button(page, "Sign out").click();
  await seen(page, "This browser is your last way in.");
});

test("a link from 0.1.0 still signs in, and its token goes on working", async () => {
  const { url, api } = await startSite();
  const ada = await api.signUp();
  const linked = await ada.withScopes(SCOPES, { name: "Another device" });
  const page = await openBrowser(url);
  await page.goto(`/signin#key=${linked.token}`);
  await button(page, "Sign in as Ada").click();
  await seen(page, "Hello, Ada");
  for (const player of [await playerIn(page, api), linked])
    expect((await player.read("/v1/me")).id).toBe(ada.id);
});

test("a key that can't play is told so, and isn't kept", async () => {
  const { url, api } = await startSite();
  const { token } = await (await api.signUp()).withScopes([]);
  const page = await openBrowser(url);
  await page.goto("/signin");
  await page.getByLabel("Recovery key").fill(token);
  await button(page, "Sign in").click();
  await seen(page, "That key can't play games");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(token);
});

/** Settings, once the page has read its player and has no request under way. */
async function staleSettings() {
  const { url, api } = await startSite();
  const ada = await api.signUp();
  const page = await livePage(url, ada, "/settings");
  const shown = () => page.getByLabel("Your name").inputValue();
  await ada.ok("PATCH", "/v1/me", { name: "Countess" });
  expect(await shown()).toBe("Ada");
  return { page, ada, shown };
}

test("a new name reaches another device when its player comes back to it", async () => {
  const { page, shown } = await staleSettings();
  await comeBack(page);
  await eventually(async () => expect(await shown()).toBe("Countess"));
});

test("Save on a device that still shows the old name doesn't bring it back", async () => {
  const { page, ada, shown } = await staleSettings();
  await button(page, "Save").click();
  await seen(page, "Saved.");
  expect([await shown(), (await ada.read("/v1/me")).name]).toEqual(["Countess", "Countess"]);
});
