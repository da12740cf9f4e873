import { expect, test } from "vitest";
import { PACES } from "../../clients/viewer/paces.ts";
import { signUpPlayers, TestGame } from "../kit/games.ts";
import { eventually } from "../kit/receiver.ts";
import { openBrowser, PHONE, PHONE_WITHOUT_WORKER } from "./kit/chromium.ts";
import {
  browserOf,
  button,
  comeBack,
  expectAccessible,
  gamePathIn,
  refuseStream,
  seen,
  setHidden,
  signIn,
  startSite,
} from "./kit/mat.ts";
import { pushPhone } from "./kit/push.ts";
import { startWorld } from "./kit/world.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const ask = (player, terms = PACES.now) => player.ok("POST", "/v1/games/quick", terms);

test("a visitor and a player who pick the same pace meet", async () => {
  const { url, api } = await startSite();
  const visitor = await openBrowser(url, PHONE);
  await visitor.goto("/");
  await visitor.getByLabel("Your name").fill("Ada");
  await button(visitor, "Play someone").click();
  await button(visitor, /^Right now/).waitFor();
  await expectAccessible(visitor);
  await button(visitor, /^Right now/).click();
  await seen(visitor, "Unless it fills, this table closes in 10 minutes.");
  await expectAccessible(visitor);

  const player = await browserOf(url, await api.signUp("Ben"), "/", PHONE);
  await link(player, "Play someone").click();
  await button(player, /^Right now/).click();
  for (const page of [visitor, player]) await page.locator(".table").waitFor();
  expect(player.url()).toBe(visitor.url());
  expect(await api.read(gamePathIn(player))).toMatchObject({ status: "playing", ...PACES.now });
});

test.each([
  ["with", () => {}],
  ["without", refuseStream],
])(
  "%s the stream, whoever plays a bot meanwhile is told when their game starts",
  async (_, prepare) => {
    const { url, api } = await startSite();
    const [ada, ben] = await signUpPlayers(api);
    const { id } = await ask(ada);
    const page = await openBrowser(url, PHONE);
    await prepare(page);
    await signIn(page, ada, `/play/${id}`);
    await button(page, "Play a bot meanwhile").click();
    await page.locator(".table").waitFor();
    await ask(ben);
    await seen(page, "Your table has filled, and the game has started.");
    await link(page, "Open that game").click();
    await page.waitForURL(`**/play/${id}`);
  },
);

test("a table that fills just as the player asks for a bot stays on their screen", async () => {
  const { url, api } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const { id } = await ask(ada);
  const page = await browserOf(url, ada, `/play/${id}`, PHONE_WITHOUT_WORKER);
  await page.route("**/v1/games", async (route) => {
    await ask(ben);
    await page.locator(".table").waitFor();
    await route.continue();
  });
  const created = page.waitForResponse("**/v1/games");
  await button(page, "Play a bot meanwhile").click();
  // The page notes the new game just before it would open it.
  const withBot = await (await created).json();
  await page.waitForFunction(
    (game) => Object.keys(localStorage).some((key) => key.includes(game)),
    withBot.id,
  );
  expect(gamePathIn(page)).toBe(`/v1/games/${id}`);
});

test("without the stream, a hidden tab follows a fast game from its start", async () => {
  const { url, api } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const terms = { turnTimeoutSeconds: 60, rules: { handSize: 10 }, invite: [ben.id] };
  const { id } = await ada.ok("POST", "/v1/games", terms);
  const page = await openBrowser(url, PHONE);
  await refuseStream(page);
  await signIn(page, ada, `/play/${id}`);
  await seen(page, "Waiting for 1 more");
  await setHidden(page, true);
  await ben.ok("POST", `/v1/games/${id}/join`);

  const game = new TestGame(id, [ada, ben]);
  for (const seat of [0, 1]) {
    await game.play(({ turn }) => turn.seat === seat);
    await eventually(async () =>
      expect((await page.title()).includes("Your turn")).toBe(seat === 0),
    );
  }
});

test("one tap has the start pushed, and another stops the wait", async () => {
  const { url, api } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const { id } = await ask(ada);
  const { page, message } = await pushPhone(url, ada, `/play/${id}`);
  await button(page, "Tell me when it starts").click();
  await seen(page, "This device will tell you when it starts.");
  await ask(ben);
  await message({ type: "game.started", gameId: id });

  const next = await ask(ada);
  await page.goto(`/play/${next.id}`);
  await button(page, "Stop waiting").click();
  await seen(page, "Hello,");
  expect((await ask(ben)).status).toBe("waiting");
});

test("a table that nobody came to says so, there or on another screen, and one tap looks again", async () => {
  const { world, browserOf } = await startWorld();
  const ada = await world.api.signUp();
  await ask(ada);
  await world.settle();
  const page = await browserOf(ada, "/");
  await seen(page, "Your table");
  await world.pass(600_000);
  await comeBack(page);
  await seen(page, "Your table is closed. Its seats weren't filled within 10 minutes.");
  await link(page, "Open that game").click();
  await button(page, "Look for someone again").click();
  await button(page, "Stop waiting").waitFor();
  expect((await ask(await world.api.signUp("Ben"))).status).toBe("playing");
});

test("New game offers one chip, rated, and a wait that follows the clock until it is chosen", async () => {
  const { url, api } = await startSite();
  const ada = await api.signUp();
  const page = await browserOf(url, ada, "/new", PHONE);
  const [clock, wait] = ["Time for a turn", "Keep seats open for"].map((name) =>
    page.getByLabel(name),
  );
  await page.getByLabel(/^1 chip.*about 1 week/).check();
  await page.getByLabel("Rated").check();
  expect(await wait.inputValue()).toBe("604800");
  await clock.selectOption("1 minute");
  await expect.poll(() => wait.inputValue()).toBe("1800");
  await wait.selectOption("10 minutes");
  await clock.selectOption("5 minutes");
  await expectAccessible(page);
  await button(page, "Start the game").click();
  await seen(page, "this table closes in 10 minutes");
  expect(await ada.read(gamePathIn(page))).toMatchObject({
    rated: true,
    rules: { handsToWin: 1 },
    turnTimeoutSeconds: 300,
    waitSeconds: 600,
  });
});
