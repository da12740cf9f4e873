import * as oauth from "oauth4webapi";
import { describe, expect, test } from "vitest";
import { reservePort, startCaddy } from "../hosting/kit.ts";
import { scratchFolder } from "../kit/cleanup.ts";
import { Client } from "../kit/client.ts";
import { seat, signUpPlayers } from "../kit/games.ts";
import { spawnServer } from "../kit/server.ts";
import { DESKTOP, openBrowser } from "./kit/chromium.ts";
import { afterVersion, button, seen, skipTo, startSite, tapMove } from "./kit/mat.ts";
import { addAuthenticator } from "./kit/passkeys.ts";
import { pushPhone } from "./kit/push.ts";

async function mounted() {
  const { url } = await spawnServer({ DATA_DIR: await scratchFolder() }, [
    process.execPath,
    "examples/embedded-server.js",
  ]);
  return `${url.replace("127.0.0.1", "localhost")}/cards`;
}

async function behindCaddy() {
  const front = await reservePort();
  const cards = `http://localhost:${front.port}/cards`;
  const { url: upstream } = await startSite({ MATCHEM_PUBLIC_URL: cards });
  await startCaddy("under-a-path.Caddyfile", { front, upstream, scheme: "http" });
  return cards;
}

describe.each([
  ["mounted in a Hono app", mounted],
  ["behind a proxy that takes the path off", behindCaddy],
])("%s", (_way, start) => {
  /** The browser fails the test if it asks for anything outside `/cards/`. */
  async function openClub(options?) {
    const cards = await start();
    return { cards, api: new Client(cards), page: await openBrowser(cards, options) };
  }

  test("the mat signs in, plays, follows its links and installs its worker", async () => {
    const { cards, api, page } = await openClub();
    const ada = await api.signUp();
    const socket = page.waitForEvent("websocket");
    await page.goto(`${cards}/signin#key=${ada.token}`);
    await button(page, /^Sign in as/).click();
    await seen(page, "Hello,");
    expect(page.url()).toBe(`${cards}/`);
    expect(new URL((await socket).url()).pathname).toBe("/cards/v1/stream");

    const { id, path } = await seat([ada], { bots: ["easy"] });
    const game = await ada.read(path);
    await page.goto(game.url);
    await skipTo(page, game.version);
    await button(page, "Hint").click();
    await page
      .locator(".prompt")
      .getByText(/^(Play .*|Draw)\. /)
      .waitFor();
    await page.keyboard.press("Escape");
    await tapMove(page, game);
    await afterVersion(ada, path, game.version);
    const scope = await page.evaluate(async () => (await navigator.serviceWorker.ready).scope);
    expect(scope).toBe(`${cards}/`);

    await page.getByRole("link", { name: "MATCH'EM home" }).click();
    await page.locator(`a[href="/cards/play/${id}"]`).first().waitFor();
    await page.getByRole("link", { name: "Settings" }).first().click();
    await page.locator('a[href="/cards/docs"]').waitFor({ state: "attached" });
    expect(page.url()).toBe(`${cards}/settings`);

    const invited = await ada.ok("POST", "/v1/games", {});
    await page.goto(invited.url);
    expect(await page.locator("input[readonly]").first().inputValue()).toContain(
      `${cards}/play/${invited.id}`,
    );
  });

  test("a passkey signs in, and an app that discovers the server is allowed in", async () => {
    const { cards, api, page } = await openClub();
    await addAuthenticator(page);
    await page.goto(`${cards}/`);
    await page.getByLabel("Your name").fill("Ada");
    await button(page, "Play a bot").click();
    await button(page, "Keep your games").click();
    await seen(page, "Your games are kept.");
    await page.evaluate(() => localStorage.clear());

    const plainHttp = { [oauth.allowInsecureRequests]: true };
    const issuer = new URL(cards);
    const server = await oauth.processDiscoveryResponse(
      issuer,
      await oauth.discoveryRequest(issuer, { algorithm: "oauth2", ...plainHttp }),
    );
    const app = [server, { client_id: "Card Companion" }] as const;
    const device = await oauth.processDeviceAuthorizationResponse(
      ...app,
      await oauth.deviceAuthorizationRequest(...app, oauth.None(), { scope: "play" }, plainHttp),
    );
    await page.goto(device.verification_uri_complete);
    await page.getByRole("link", { name: "Get back in" }).click();
    await button(page, "Sign in with a passkey").click();
    const allowed = page.waitForResponse(`${cards}/v1/me/grants`);
    await button(page, "Allow").click();
    await allowed;
    const { access_token } = await oauth.processDeviceCodeResponse(
      ...app,
      await oauth.deviceCodeGrantRequest(...app, oauth.None(), device.device_code, plainHttp),
    );
    expect((await api.as(access_token).read("/v1/me")).name).toBe("Ada");
  });

  test("the reference gets a token by OAuth's popup, and tries its examples on that server", async () => {
    const { cards, page } = await openClub(DESKTOP);
    await page.goto(`${cards}/docs/`);
    await seen(page, `npm install ${cards}/matchem-client.tgz`);
    await page.getByRole("button", { name: "Authorize", exact: true }).click();
    const dialog = page.locator(".modal-ux");
    const [popup] = await Promise.all([
      page.context().waitForEvent("page"),
      dialog.locator("button.authorize").last().click(),
    ]);
    await popup.getByLabel("Your name").fill("Ada");
    await button(popup, "Sign up to go on").click();
    await button(popup, "Allow").click();
    await dialog.getByText("Authorized", { exact: true }).waitFor();
    await dialog.getByRole("button", { name: "Close" }).last().click();

    const block = page.locator('.opblock[id$="-getMe"]');
    await block.locator(".opblock-summary-control").click();
    await block.getByRole("button", { name: "Try it out" }).click();
    const answer = page.waitForResponse(/\/v1\//);
    await block.getByRole("button", { name: "Execute" }).click();
    expect([(await answer).url(), (await answer).status()]).toEqual([`${cards}/v1/me`, 200]);
  });
});

test("behind a proxy that takes the path off, the worker plays from a notification", async () => {
  const cards = await behindCaddy();
  const [ada, ben] = await signUpPlayers(new Client(cards));
  const game = await seat([ada, ben], { rules: { handsToWin: 5 } });
  await game.play(({ turn }) => turn.seat === 1);
  const phone = await pushPhone(cards, ada, `/play/${game.id}`);
  await button(phone.page, "Tell me when it's my turn").click();
  await seen(phone.page, "This device will tell you");
  await phone.page.getByLabel("MATCH'EM home").click();
  const [{ id }] = await ada.all("/v1/webhooks");
  await ada.ok("PATCH", `/v1/webhooks/${id}`, { delaySeconds: 0 });

  const { version } = await game.play(({ turn }) => turn.seat === 0);
  await phone.deliver(await phone.message({ version }));
  const [{ buttons }] = await phone.shows([{ data: { url: `${cards}/play/${game.id}` } }]);
  await phone.tap(buttons[0]);
  await afterVersion(ada, game.path, version);
});
