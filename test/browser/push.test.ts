import { cp, readFile, writeFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { scratchFolder } from "../kit/cleanup.ts";
import { seat, signUpPlayers } from "../kit/games.ts";
import { eventually } from "../kit/receiver.ts";
import { SITE, startTestServer } from "../kit/server.ts";
import { HOME_NETWORK, openBrowser, PHONE } from "./kit/chromium.ts";
import {
  browserOf,
  button,
  comeBack,
  expectAccessible,
  seen,
  skipTo,
  startSite,
} from "./kit/mat.ts";
import { pushPhone } from "./kit/push.ts";

const OFFER = "Tell me when it's my turn";
const adasTurn = ({ turn }) => turn.seat === 0;
const bensTurn = ({ turn }) => turn.seat === 1;
const subscriptions = async (player) => (await player.read("/v1/webhooks")).items;

/** Ada waits for Ben, takes the offer, and leaves the table. */
async function withPushOn(otherNames = []) {
  const { url, api } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const others = await Promise.all(otherNames.map((name) => api.signUp(name)));
  const game = await seat([ada, ben, ...others], { rules: { handsToWin: 5 } });
  await game.play(bensTurn);
  const phone = await pushPhone(url, ada, `/play/${game.id}`);
  await button(phone.page, OFFER).waitFor();
  await expectAccessible(phone.page);
  await button(phone.page, OFFER).click();
  await seen(phone.page, "This device will tell you");
  await phone.page.getByLabel("MATCH'EM home").click();
  const [{ id }] = await subscriptions(ada);
  await ada.ok("PATCH", `/v1/webhooks/${id}`, { delaySeconds: 0 });
  async function pushTurn(enough = adasTurn) {
    const view = await game.play(enough);
    const message = await phone.message({ version: view.version });
    await phone.deliver(message);
    const [notice] = await phone.shows([{ data: { id: message.id } }]);
    return { view, message, notice };
  }
  return { ...phone, api, ada, ben, game, pushTurn };
}

test("one tap subscribes, and a pushed turn is played from its notification", async () => {
  const { page, api, ada, game, pushTurn, tap, shows, badge } = await withPushOn();
  expect(await page.evaluate(() => sessionStorage.subscribed)).toBe(
    (await api.read("/v1/server")).pushKey,
  );
  expect(await subscriptions(ada)).toMatchObject([
    { format: "webpush", events: expect.arrayContaining(["turn.timedOut"]) },
  ]);
  const { view, notice } = await pushTurn(
    (seen) =>
      adasTurn(seen) &&
      seen.turn.phase !== "drawn" &&
      seen.you.legalMoves.every(({ cards }) => cards?.length < seen.you.cards.length),
  );
  expect(notice.body).toContain(`Your cards: ${view.you.cards.join(", ")}.`);
  await eventually(async () => expect(await badge()).toBe(1));

  await tap(notice.buttons[0]);
  const { cards } = (await game.events())[view.version];
  expect(notice.buttons[0]).toBe(`Play ${cards.join(" + ")}`);
  await shows([{ body: `You played ${cards.join(" + ")}.`, buttons: [] }]);
  expect(await badge()).toBe(0);
});

test("after a draw, the notification shows the new cards and offers again", async () => {
  const { game, pushTurn, tap, shows } = await withPushOn();
  await pushTurn(
    (seen) => adasTurn(seen) && seen.you.legalMoves.every(({ type }) => type === "draw"),
  );
  await tap("Draw");
  const { you, version } = await game.view();
  const [notice] = await shows([
    { body: expect.stringMatching(`^You drew .* Your cards: ${you.cards.join(", ")}\\.$`) },
  ]);
  await tap(notice.buttons[0]);
  expect((await game.events())[version]).toMatchObject({ type: "cardsPlayed", seat: 0 });
});

test("a button for a turn that has passed does nothing but say so", async () => {
  const { game, pushTurn, aim, tap, shows, badge } = await withPushOn();
  const { notice } = await pushTurn();
  await eventually(async () => expect(await badge()).toBe(1));
  await aim();
  await game.play(bensTurn);
  const { version } = await game.play(adasTurn);
  await tap(notice.buttons[0]);
  await shows([{ body: "That turn has passed, so nothing was played.", buttons: [] }]);
  expect((await game.view()).version).toBe(version);
});

test("a resignation leaves the turn's notice, whose button still plays", async () => {
  const { ada, ben, game, pushTurn, message, deliver, tap, shows } = await withPushOn(["Cy"]);
  const [{ id }] = await subscriptions(ada);
  await ada.ok("PATCH", `/v1/webhooks/${id}`, { events: ["turn.started", "player.resigned"] });
  const { notice } = await pushTurn();
  await ben.ok("POST", `${game.path}/resign`);
  const resigned = await message({ type: "player.resigned" });
  await deliver(resigned);
  const showsAll = (...bodies) =>
    shows(expect.arrayContaining(bodies.map((body) => expect.objectContaining({ body }))));
  await showsAll(notice.body, resigned.body);

  const { version } = await game.view();
  await tap(notice.buttons[0]);
  expect((await game.events())[version]).toMatchObject({ seat: 0 });
});

test("after a draw on another device, an old button offers the turn anew", async () => {
  const { ada, game, pushTurn, tap, shows } = await withPushOn();
  await pushTurn(
    (seen) => adasTurn(seen) && seen.you.legalMoves.every(({ type }) => type === "draw"),
  );
  await ada.ok("POST", `${game.path}/moves`, { type: "draw" });
  const { you, version } = await game.view();
  await tap("Draw");
  const [notice] = await shows([
    { body: expect.stringMatching(`still your turn.* Your cards: ${you.cards.join(", ")}\\.$`) },
  ]);
  await tap(notice.buttons[0]);
  expect((await game.events())[version]).toMatchObject({ type: "cardsPlayed", seat: 0 });
});

test("a newer notice replaces an older, a late one doesn't, and one that is over is cleared", async () => {
  const { page, ben, game, pushTurn, message, deliver, shows, badge } = await withPushOn();
  await pushTurn();
  await game.play(bensTurn);
  const second = await pushTurn();
  await eventually(async () => expect(await badge()).toBe(1));
  await game.play(bensTurn);
  await comeBack(page);
  await shows([]);

  await ben.ok("POST", `${game.path}/resign`);
  await deliver(await message({ type: "game.finished" }));
  await shows([{ body: "You won your game with Ben." }]);
  await deliver(await message({ type: "player.resigned" }));
  await deliver(second.message);
  await deliver({ ...second.message, gameId: null, turn: undefined, body: "Last" });
  await shows(expect.arrayContaining([expect.objectContaining({ body: "Last" })]));
  await shows(
    expect.arrayContaining([expect.objectContaining({ body: "You won your game with Ben." })]),
  );
  await eventually(async () => expect(await badge()).toBe(0));
});

test("a subscription that the browser replaces is renewed by the worker, and the page adopts it", async () => {
  const { page, ada, replaceSubscription } = await withPushOn();
  const [old] = await subscriptions(ada);
  await replaceSubscription();
  const service = await replaceSubscription();
  const [renewed, ...others] = await subscriptions(ada);
  expect([renewed.events, others]).toEqual([old.events, []]);
  await ada.ok("POST", `/v1/webhooks/${renewed.id}/ping`);
  await eventually(() => expect(service.messages()).toMatchObject([{ type: "ping" }]));

  await Promise.all([page.waitForResponse(new RegExp(`webhooks/${renewed.id}$`)), page.reload()]);
  await page.evaluate(() => navigator.locks.request("matchem.push", () => {}));
  expect(await subscriptions(ada)).toMatchObject([{ id: renewed.id }]);
});

test("pushes that arrive together are all shown", async () => {
  const { pushTurn, deliver, shows } = await withPushOn();
  const { message, notice } = await pushTurn();
  const types = Array.from({ length: 30 }, (_, index) => `kind ${index}`);
  for (const type of types) await deliver({ ...message, type, gameId: null, turn: undefined });
  await shows([notice, ...types].map(() => expect.anything()));
});

test("signing out ends the browser's subscription and takes its notices away", async () => {
  const { page, pushTurn, shows } = await withPushOn();
  await pushTurn();
  await page.getByRole("link", { name: "Settings" }).click();
  await seen(page, "This device");
  await button(page, "Sign out").click();
  await button(page, "Yes, sign out").click();
  await shows([]);
  await eventually(async () =>
    expect(await page.evaluate(() => sessionStorage.subscribed)).toBeUndefined(),
  );
});

const IPHONE = {
  ...PHONE,
  userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Safari/604.1",
};

test.each([
  ["on an iPhone", "127.0.0.1", IPHONE, "Add to Home Screen"],
  ["over plain HTTP", HOME_NETWORK, PHONE, "only from a secure address"],
  ["without permission", "127.0.0.1", { ...PHONE, permissions: [] }, "blocked"],
])("%s, the offer says why not, and what else there is", async (_, host, options, reason) => {
  const { url, api } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const game = await seat([ada, ben]);
  await game.play(bensTurn);
  const { id } = game;
  const page = await browserOf(url.replace("127.0.0.1", host), ada, `/play/${id}`, options);
  await button(page, OFFER).click();
  await seen(page, reason);
  await page.getByRole("link", { name: "set that up in Settings" }).click();
  await seen(page, "Discord, Slack, ntfy or your own address");
});

test("the offer isn't made in your own turn, nor again once it is dismissed", async () => {
  const { url, api } = await startSite();
  const ada = await api.signUp();
  const [bots, waiting] = [
    await seat([ada], { bots: ["easy"] }),
    await ada.ok("POST", "/v1/games"),
  ];
  const page = await browserOf(url, ada, `/play/${bots.id}`);
  await skipTo(page, (await bots.view()).version);
  expect(await button(page, OFFER).count()).toBe(0);
  await page.goto(`/play/${waiting.id}`);
  await button(page, "No notifications, thanks").click();
  await page.reload();
  await seen(page, "Waiting for 1 more player");
  expect(await button(page, OFFER).count()).toBe(0);
});

test("the app can be installed, says when it is offline, keeps nothing, and is new after an upgrade", async () => {
  const folder = await scratchFolder();
  await cp(SITE, folder, { recursive: true });
  const first = await startTestServer({}, folder);
  const page = await openBrowser(first.url);
  await page.goto("/");
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Play a bot").click();
  await page.locator(".rack button").first().waitFor();
  await page.reload();
  await eventually(async () =>
    expect(await page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true),
  );
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(
    installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito"),
  ).toEqual([]);

  await first.stop();
  await page.reload();
  await seen(page, "You are offline");
  const index = `${folder}/index.html`;
  await writeFile(index, (await readFile(index, "utf8")).replace("<html", "<html data-upgraded"));
  await startTestServer({ ...first.environment, PORT: new URL(first.url).port }, folder);
  await comeBack(page);
  await page.locator("html[data-upgraded] .rack button").first().waitFor();
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});
