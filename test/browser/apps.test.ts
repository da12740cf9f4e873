import { expect, test } from "vitest";
import {
  finishCodeFlow,
  MatchemClient,
  startCodeFlow,
  startDeviceFlow,
} from "../../clients/sdk/index.ts";
import { authorizationUrl } from "../kit/apps.ts";
import { openBrowser, PHONE } from "./kit/chromium.ts";
import { button, expectAccessible, playerIn, seen, startSite } from "./kit/mat.ts";

const APP = { clientId: "<b>Card</b> Companion", scopes: ["play"] };

test("a visitor signs up on the way, allows an app, refuses it, and disconnects it", async () => {
  const { url, api } = await startSite();
  // Any page at another origin will do for the app.
  const redirectUri = `${url.replace("127.0.0.1", "localhost")}/rules`;
  const server = new MatchemClient({ baseUrl: url });
  const flow = await startCodeFlow(server, { ...APP, redirectUri });
  const page = await openBrowser(url, PHONE);
  await page.goto(flow.url);
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Sign up to go on").click();
  await button(page, "Allow").waitFor();
  for (const text of [
    APP.clientId,
    "Nobody has checked that name",
    "your cards",
    new URL(redirectUri).host,
  ])
    await seen(page, text);
  await expectAccessible(page);
  const ada = await playerIn(page, api);
  await button(page, "Allow").click();
  await page.waitForURL(({ href }) => href.startsWith(redirectUri));
  await expect(finishCodeFlow(server, { ...flow, state: "another" }, page.url())).rejects.toThrow(
    "Start again",
  );
  const app = server.withToken(await finishCodeFlow(server, flow, page.url()));
  expect(await app.getMe()).toEqual(await ada.read("/v1/me"));

  await page.goto(flow.url);
  await button(page, "Don't allow").click();
  await page.waitForURL(({ href }) => href.startsWith(redirectUri));
  await expect(finishCodeFlow(server, flow, page.url())).rejects.toMatchObject({
    oauthError: "access_denied",
  });

  await page.goto("/settings");
  await button(page, "Disconnect").click();
  await button(page, "Yes, disconnect it").click();
  await seen(page, "No app has access");
  await expect(app.getMe()).rejects.toMatchObject({ code: "unauthorized" });
});

test("a player enters a code, is warned, and signs in on the way", async () => {
  const { url, api } = await startSite();
  const ada = await api.signUp("Ada");
  const flow = await startDeviceFlow(new MatchemClient({ baseUrl: url }), APP);
  const page = await openBrowser(url, PHONE);
  await page.goto(`${flow.verificationUri}#code=AAAA`);
  await seen(page, "That code is wrong");
  await page.getByLabel("Code").fill(flow.userCode.toLowerCase());
  await button(page, "Continue").click();
  await seen(page, "If somebody else sent you this code");
  await page.getByRole("link", { name: "Get back in" }).click();
  await page.getByLabel(/recovery key/i).fill(ada.token);
  await page.keyboard.press("Enter");
  await button(page, "Allow").click();
  await seen(page, "You allowed");
  expect((await api.as(await flow.token()).read("/v1/me")).id).toBe(ada.id);
});

test("the consent page can't be framed, and leads to no bad address", async () => {
  const { url } = await startSite();
  const page = await openBrowser(url);
  await page.goto(authorizationUrl({ redirect_uri: "javascript:alert(1)" }, url));
  await seen(page, "The app's request is faulty");
  expect(await page.locator("main a, main button").count()).toBe(0);

  const frames = [authorizationUrl({}, url), `${url}/device`].map(
    (address) => `<iframe src="${address}"></iframe>`,
  );
  const body = frames.join("");
  await page.route("**/framer", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("/framer");
  await expect
    .poll(() => page.faults.filter((fault) => fault.includes("frame-ancestors")), {
      timeout: 20_000,
    })
    .toHaveLength(2);
  page.faults.length = 0;
});

test("an app at another origin gets its code back from a popup", async () => {
  const { url } = await startSite();
  const app = `${url.replace("127.0.0.1", "localhost")}/app`;
  const body =
    "<script>onmessage = ({ data }) => (self.answer = data); opener?.postMessage(location.search)</script>";
  const page = await openBrowser(url);
  await page
    .context()
    .route(`${app}*`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(app);
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate((to) => void open(to), authorizationUrl({ redirect_uri: app }, url)),
  ]);
  await popup.getByLabel("Your name").fill("Ada");
  await button(popup, "Sign up to go on").click();
  await button(popup, "Allow").click();
  await page.waitForFunction(() => self.answer?.includes("code=mc_"), null, { polling: 100 });
});
