import { expect, test } from "vitest";
import { greedyMove, ONE_HAND, seat, startGame } from "../kit/games.ts";
import { eventually } from "../kit/receiver.ts";
import { DESKTOP, openBrowser, PHONE, PHONE_WITHOUT_WORKER } from "./kit/chromium.ts";
import {
  afterVersion,
  browserOf,
  button,
  gamePathIn,
  playerIn,
  seen,
  shownVersion,
  skipTo,
  startSite,
  tapCard,
} from "./kit/mat.ts";
import { findPosition, midHand, twentyCards } from "./kit/positions.ts";

async function tabTo(page, selector) {
  for (let presses = 0; presses < 30; presses++) {
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${selector}.`);
}

test("a name and Enter start a game with a bot, and a keyboard alone plays it", async () => {
  const { url, api } = await startSite();
  const page = await openBrowser(url, DESKTOP);
  await page.goto("/");
  await seen(page, "Pull up a chair");
  await tabTo(page, "input");
  await page.keyboard.type("Ada\n");
  await page.locator(".rack button").first().waitFor();
  await tabTo(page, ".rack button");
  const [player, path] = [await playerIn(page, api), gamePathIn(page)];

  let game = await player.read(path);
  for (let moves = 0; moves < 6; moves++) {
    await skipTo(page, game.version);
    await page.locator('.controls[data-active="true"]').waitFor();
    const { cards = [] } = greedyMove(game);
    if (moves % 2 === 0) {
      for (const card of cards) await page.keyboard.press(card === "wild" ? "w" : `${card % 10}`);
    } else {
      const left = [...cards];
      await page.keyboard.press("Home");
      for (const held of game.you.cards) {
        if (held === left[0] && left.shift()) await page.keyboard.press("Space");
        await page.keyboard.press("ArrowRight");
      }
    }
    await page.keyboard.press(cards.length > 0 ? "p" : "d");
    const { version } = game;
    game = await afterVersion(player, path, version);
    const { events } = await player.read(`${path}/events?after=${version}`);
    expect(events.find((event) => event.seat === 0)).toMatchObject(
      cards.length > 0 ? { type: "cardsPlayed", cards } : { type: "cardsDrawn" },
    );
  }
}, 120_000);

test("picking shows the sum, marks what completes a match, and explains a refusal", async () => {
  const { url, api } = await startSite();
  const onePair = ({ turn, you: { legalMoves } }) =>
    turn.phase === "match" &&
    legalMoves.length === 1 &&
    new Set(legalMoves[0].cards).size === 2 &&
    legalMoves[0].cards.length === 2;
  const { testGame, mover, game } = await findPosition(api, onePair);
  const [low, high] = game.you.legalMoves[0].cards;
  const { total } = game.hand;
  const page = await browserOf(url, mover, `/play/${game.id}`);
  await skipTo(page, game.version);
  const marked = async () => new Set(await page.locator(".rack .marked .unseen").allTextContents());
  expect(await marked()).toEqual(new Set([`${low}, can match`, `${high}, can match`]));

  await button(page, "Draw You can match").click({ force: true });
  await seen(page, `You can match ${total}, so you may not draw.`);
  await tapCard(page, low);
  await seen(page, `${low} of ${total}`);
  expect(await marked()).toEqual(new Set([`${high}, can match`]));
  await button(page, `Play ${high} short`).click({ force: true });
  await seen(page, `That is ${low}, but the total is ${total}.`);
  await tapCard(page, high);
  await seen(page, `${low} + ${high} = ${total} of ${total}`);
  expect((await testGame.view()).version).toBe(game.version);
});

test.each([
  ["no-preference", true],
  ["reduce", false],
])("events come one at a time, and with motion at %s, moving is %s", async (motion, moves) => {
  const { url, api } = await startSite();
  const ada = await api.signUp();
  const page = await browserOf(url, ada, "/", { ...PHONE, reducedMotion: motion });
  const testGame = await seat([ada], { bots: ["easy", "easy", "easy"], rules: { handSize: 10 } });
  let { game } = await testGame.move();
  if (game.turn.phase === "drawn") ({ game } = await testGame.move());
  await page.addInitScript(() => {
    globalThis.shown = { versions: new Set(), moved: false };
    new MutationObserver(() => {
      shown.versions.add(Number(document.querySelector(".table")?.dataset.version ?? 0));
      shown.moved ||= !!document.querySelector(".table") && document.getAnimations().length > 0;
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await page.goto(`/play/${game.id}`);
  await page.locator(`.table[data-version="${game.version}"]`).waitFor();

  const events = await testGame.events();
  const own = events.findLast((event) => event.type === "cardsPlayed" && event.seat === 0).seq;
  const shown = await page.evaluate(() => ({ ...shown, versions: [...shown.versions] }));
  expect(shown.versions.filter(Boolean)).toEqual(events.slice(own - 1).map(({ seq }) => seq));
  expect(shown.moved).toBe(moves);
  const recap = page.getByRole("region", { name: "Since your last turn" }).getByRole("listitem");
  expect(await recap.count()).toBe(game.version - own);
  expect(await recap.first().textContent()).toMatch(/^Pip the bot /);
});

test("your seat is at the bottom, play moves left, and chips lie left of a station", async () => {
  const { url, api } = await startSite();
  const testGame = await startGame(api, {}, 4);
  const page = await browserOf(url, testGame.players[2], `/play/${testGame.id}`);
  const box = (seat, part) => page.locator(`.station[data-seat="${seat}"] ${part}`).boundingBox();
  await page.locator(".ring").waitFor();
  const ring = await page.locator(".ring").boundingBox();
  expect((await box(2, ".plays")).y).toBeGreaterThan(ring.y + ring.height);
  expect((await box(3, ".plays")).x).toBeLessThan(ring.x);
  expect((await box(0, ".plays")).y).toBeLessThan(ring.y);
  expect((await box(1, ".plays")).x).toBeGreaterThan(ring.x + ring.width);
  for (const seat of [0, 1, 2, 3]) {
    expect((await box(seat, ".won")).x).toBeLessThan((await box(seat, ".plays")).x);
  }
  expect(await page.locator(".ring .chip").count()).toBe(9);
});

test("at 360 px each of twenty cards can be tapped, with Play in sight", async () => {
  const { url, api } = await startSite();
  const ada = await api.signUp();
  const game = await twentyCards(ada);
  const page = await browserOf(url, ada, `/play/${game.id}`);
  await skipTo(page, game.version);
  const play = await button(page, /^Play/).boundingBox();
  expect(play.y + play.height).toBeLessThanOrEqual(PHONE.viewport.height);
  const cards = await page.locator(".rack button").all();
  expect(cards.length).toBeGreaterThanOrEqual(20);
  for (const card of cards) {
    await card.tap({ position: { x: 20, y: 20 } });
    expect(await card.getAttribute("aria-pressed")).toBe("true");
    await page.keyboard.press("Escape");
  }
});

test("autoplay is turned on, and a game is resigned only once confirmed", async () => {
  const { url, api } = await startSite();
  const { testGame, next, seat: moving } = await findPosition(api, midHand);
  const page = await browserOf(url, next, `/play/${testGame.id}`);
  await button(page, "Options").click();
  await page.getByLabel("Play for me").selectOption("forced");
  await button(page, "Save autoplay").click();
  await seen(page, "Autoplay is on");
  await button(page, "Resign").click();
  expect((await testGame.view()).status).toBe("playing");
  await button(page, "Yes, resign").click();
  await eventually(async () => expect((await testGame.view()).winner).toBe(moving));
  await skipTo(page, (await testGame.view()).version);
  await button(page, "Rematch").waitFor();
});

test("a replay steps through the game with every card face up", async () => {
  const { url, api } = await startSite();
  const testGame = await startGame(api, ONE_HAND);
  const end = await testGame.play();
  const { events } = await testGame.players[0].read(`${testGame.path}/record`);
  const page = await browserOf(url, testGame.players[0], `/play/${testGame.id}`);
  expect(await shownVersion(page)).toBe(end.version);
  await page.getByRole("link", { name: "Replay" }).click();
  for (const cards of events.find(({ hands }) => hands).hands) {
    await page
      .getByRole("img", { name: `Holds ${cards.join(", ")}` })
      .first()
      .waitFor();
  }
  await button(page, "Next step").click();
  await seen(page, "High card starts");
  await button(page, "Play").click();
  await eventually(async () =>
    expect(Number(await page.getByRole("slider").inputValue())).toBeGreaterThan(2),
  );
  await button(page, "Last step").click();
  await seen(page, "won the game!");
  await button(page, "Previous step").click();
  await seen(page, "won hand 1");
});

test("the fairness check fails a record with one card changed", async () => {
  const { url, api } = await startSite();
  const testGame = await startGame(api, ONE_HAND);
  await testGame.play();
  const page = await browserOf(
    url,
    testGame.players[0],
    `/play/${testGame.id}`,
    PHONE_WITHOUT_WORKER,
  );
  await page.route("**/record", async (route) => {
    const json = await (await route.fetch()).json();
    json.events[3].pile[0] = 13;
    await route.fulfill({ json });
  });
  await button(page, "Was it fair?").click();
  await seen(page, "The game does not check out.");
  await seen(page, "wrong at event 4");
});
