import { expect, test } from "vitest";
import { ONE_HAND, seat, signUpPlayers, startGame, TestGame, winRated } from "../kit/games.ts";
import { eventually } from "../kit/receiver.ts";
import { openBrowser } from "./kit/chromium.ts";
import {
  browserOf,
  button,
  comeBack,
  expectAccessible,
  gamePathIn,
  seen,
  skipTo,
  startSite,
  tapMove,
} from "./kit/mat.ts";
import { startWorld } from "./kit/world.ts";

const SMALL_PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };
const MARKUP = "<img src=x onerror=alert(1)>";
const DAY_MS = 86_400_000;

async function changeSeat(page, number, occupant) {
  await button(page, `Change seat ${number}`).click();
  await page.getByLabel("Give the seat to").selectOption(occupant);
  await button(page, "Change the seat").click();
}

test("an organizer names a game, changes its seats, watches it and calls it off", async () => {
  const { url, api } = await startSite();
  const [ada, ben, cy] = await signUpPlayers(api, 3);
  await seat([ada, cy]);
  const page = await browserOf(url, ada, "/new", SMALL_PHONE);
  await page.getByLabel("Organize it").check();
  await page.getByLabel("Name of the game").fill(MARKUP);
  await page.getByLabel("Player 1").selectOption("A hard bot");
  await seen(page, "A game with a bot can't be rated.");
  await page.getByLabel("Player 1").selectOption("A friend, by link");
  await expectAccessible(page);
  await button(page, "Start the game").click();
  await seen(page, "Waiting for 2 more players");
  const path = gamePathIn(page);
  const { id, inviteCode, ...game } = await ada.read(path);
  expect(game).toMatchObject({
    name: MARKUP,
    you: null,
    talk: true,
    vacations: true,
    rated: false,
  });

  const guest = await browserOf(url, ben, `/play/${id}#invite=${inviteCode}`);
  await seen(guest, "Ada invites you to play");
  await button(guest, "Join as Ben").click();
  await seen(page, "Waiting for 1 more player");
  await expectAccessible(page);
  await changeSeat(page, 1, "An easy bot");
  await seen(guest, "You no longer have a seat at this table.");
  await seen(page, "The host gave seat 1 to an easy bot.");
  await changeSeat(page, 2, "Invite Cy");
  await seen(page, "Cy is invited");
  await cy.ok("POST", `${path}/join`);
  await seen(page, "You organize this game");
  await seen(page, "Bix the bot");

  await page.goto("/");
  await page.getByRole("region", { name: "Games you organize" }).getByText(MARKUP).click();
  await button(page, "Options").click();
  await button(page, "Call the game off").click();
  await button(page, "Yes, call it off").click();
  await seen(page, "Its organizer called it off.");
}, 180_000);

test("a host starts with bots, and a visitor watches by a link until it ends", async () => {
  const { url, api } = await startSite();
  const ada = await api.signUp();
  const { id } = await ada.ok("POST", "/v1/games", { ...ONE_HAND, players: 3, name: "Final" });
  const host = await browserOf(url, ada, `/play/${id}`);
  await button(host, "Let others watch").click();
  await button(host, "Get a link to watch").click();
  const visitor = await openBrowser(url);
  await visitor.goto(await host.getByLabel("Link to watch").inputValue());
  await seen(visitor, "You are watching.");
  await button(host, "Close").click();
  await button(host, "Seat bots and start").click();
  await button(host, "Yes, start").click();
  await button(host, "Options").waitFor();
  await skipTo(visitor, (await new TestGame(id, [ada]).play()).version);
  await visitor.getByRole("link", { name: "Replay" }).click();
  await button(visitor, "Last step").waitFor();
  await seen(visitor, "Final");

  await button(host, "Options").click();
  await button(host, "End the link").click();
  await seen(host, "No link to watch this game works now.");
  await comeBack(visitor);
  await seen(visitor, "This link to watch has ended.");
}, 180_000);

test("talk is marked on home, comes live as text, and leaves the cards in reach", async () => {
  const { url, api } = await startSite();
  const testGame = await startGame(api);
  const { mover, next, game } = await testGame.turn();
  const say = (text) => next.ok("POST", `${testGame.path}/messages`, { text });
  const page = await browserOf(url, mover, "/", SMALL_PHONE);
  await say(MARKUP);
  await page.getByRole("img", { name: "Unread table talk" }).click();
  await button(page, /^Table talk/).click();
  const log = page.getByRole("log");
  await log.getByText(MARKUP).waitFor();
  await say("W".repeat(280));
  await log.getByText("WWW").waitFor();
  await button(page, "Good luck!").click();
  await page.getByLabel("Say something").pressSequentially("draw 1 or play?\n");
  await log.getByText("draw 1 or play?").waitFor();
  await expectAccessible(page);
  const [sheet, dock] = await Promise.all(
    [".talk", ".dock"].map((part) => page.locator(part).boundingBox()),
  );
  expect(sheet.y).toBeGreaterThan(0);
  expect(sheet.y + sheet.height).toBeLessThanOrEqual(dock.y + 1);
  await tapMove(page, game);
  expect((await next.read(`${testGame.path}/messages`)).items).toHaveLength(4);
  await eventually(async () => expect((await mover.read("/v1/me/unread")).items).toEqual([]));
}, 180_000);

test("a vacation shows on home and to the others, and a stalled game is called off only after it", async () => {
  const { world, browserOf } = await startWorld();
  const { mover, next, game } = await (await startGame(world.api, { vacations: true })).turn();
  const away = await browserOf(mover, "/settings");
  await button(away, "Go on vacation").click();
  await seen(away, "You have 53 days left");
  await world.pass(2 * DAY_MS);
  const page = await browserOf(next, `/play/${game.id}`);
  await seen(page, "away until");
  await button(page, "Options").click();
  await button(page, "Call the game off").click();
  await button(page, "Yes, call it off").click();
  await seen(page, "Vacation doesn't count.");

  await away.goto("/");
  await button(away, "Come back now").click();
  await away.getByText("You are on vacation").waitFor({ state: "detached" });
  await world.pass(DAY_MS + 60_000);
  await button(page, "Yes, call it off").click();
  await seen(page, "a player held it up. You asked for that.");
}, 180_000);

test("a name leads to a profile, a rated game to the leaderboard, and New game shows the score", async () => {
  const { world, browserOf } = await startWorld();
  const [ada, ...others] = await signUpPlayers(world.api, 6);
  await others[0].ok("PATCH", "/v1/me", { name: "Robo", program: true });
  await world.pass(1000);
  const games = [];
  for (const other of others) games.push(await winRated(ada, other));
  await winRated(...others.slice(1));
  await winRated(others[1], others[0]);
  await world.settle();
  const page = await browserOf(ada, `/play/${games[0].id}`);
  await page.getByRole("link", { name: /^Robo ?\(program\)$/ }).click();
  await seen(page, "0 of 2");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Invite to a game" }).click();
  await eventually(async () =>
    expect(await page.getByLabel("Player 2").locator(":checked").textContent()).toBe(
      "Invite Robo (program) · you won 1, lost 0",
    ),
  );
  await page.goto("/leaderboard");
  await page.getByRole("link", { name: "1. Ada" }).click();
  await seen(page, "5 of 5");
  await page.goto("/settings");
  await button(page, "Mark as a program").click();
  await button(page, "Remove the mark").waitFor();
  expect((await ada.read("/v1/me")).program).toBe(true);
}, 180_000);

test("the mat says when a rated game didn't count, with no reload", async () => {
  const { world, browserOf } = await startWorld();
  const [ada, ben] = await signUpPlayers(world.api);
  const game = await seat([ada, ben], { rated: true });
  const page = await browserOf(ada, `/play/${game.id}`);
  await seen(page, "Ben");
  await ben.ok("POST", `${game.path}/resign`);
  await seen(page, "resigned.");
  await world.settle();
  await seen(page, "This game didn't count for your rating, because no opponent made a move.");
}, 180_000);
