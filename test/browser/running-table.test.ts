import { expect, test } from "vitest";
import { ONE_HAND, seat, signUpPlayers, TestGame } from "../kit/games.ts";
import { startLine } from "../kit/line.ts";
import { eventually } from "../kit/receiver.ts";
import {
  browserOf,
  button,
  expectAccessible,
  seen,
  skipTo,
  startSite,
  tapMove,
} from "./kit/mat.ts";
import { livePage } from "./kit/traffic.ts";
import { startWorld } from "./kit/world.ts";

const bensTurn = ({ turn }) => turn.seat === 1;

async function handTo(page, choice, opener = button(page, "Hand your seat over")) {
  await opener.click();
  await page.getByLabel("Hand the seat to").selectOption(choice);
  await button(page, "Hand it over").click();
}

async function organized(api, settings = {}) {
  const [ada, ben, cy, di] = await signUpPlayers(api, 4);
  const players = [ada, ben, cy];
  const invite = players.map(({ id }) => id);
  const { id } = await di.ok("POST", "/v1/games", { organize: true, invite, ...settings });
  for (const player of players) await player.ok("POST", `/v1/games/${id}/join`);
  return { organizer: di, game: new TestGame(id, players) };
}

test("a player gives the other more time, and both see it", async () => {
  const { url, api } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const game = await seat([ada, ben], { turnTimeoutSeconds: 3 * 86_400 });
  const { version } = await game.play(bensTurn);
  const [giver, mover] = await Promise.all(
    [ada, ben].map((one) => browserOf(url, one, `/play/${game.id}`)),
  );
  await skipTo(mover, version);
  await button(giver, "Options").click();
  await button(giver, "Add 1 day").click();
  await seen(giver, "Ben is to move: 4 days left");
  await expectAccessible(giver);
  await seen(mover, "Ada gave you 1 day more.");
  await mover.locator(".prompt", { hasText: "4 days left" }).waitFor();
  await button(mover, "Options").click();
  await button(mover, "Hand your seat over").waitFor();
  expect(await button(mover, /^Add /).count()).toBe(0);
});

test("a seat is offered, withdrawn, declined and taken, and the game checks out for both who had it", async () => {
  const { url, api } = await startSite();
  const [ada, ben, cy] = await signUpPlayers(api, 3);
  await seat([ben, cy]);
  const game = await seat([ada, ben], { rules: { handsToWin: 2 } });
  const leaver = await browserOf(url, ben, `/play/${game.id}`);
  await game.play((view) => view.hand.number === 2 && bensTurn(view));
  const substitute = await browserOf(url, cy, "/");
  const offer = substitute.getByRole("link", { name: /Take over from Ben/ });
  const toCy = `invite:${cy.id}`;

  await button(leaver, "Options").click();
  await handTo(leaver, toCy);
  await seen(leaver, "It is offered to Cy, who hasn't answered yet.");
  await offer.waitFor();
  await button(leaver, "Withdraw the offer").click();
  await offer.waitFor({ state: "detached" });

  await handTo(leaver, toCy);
  await offer.click();
  await button(substitute, "Decline").click();
  await seen(substitute, "Hello,");
  await button(leaver, "Withdraw the offer").waitFor({ state: "detached" });

  await handTo(leaver, toCy);
  await offer.click();
  await seen(substitute, "Ben asks you to take over their seat.");
  await button(substitute, "Take the seat").waitFor();
  await expectAccessible(substitute);
  await button(substitute, "Take the seat").click();
  await seen(substitute, "You took over from Ben.");
  await seen(leaver, "You handed your seat to Cy.");
  await seen(leaver, "The offer to take over from you was declined.");
  expect(await leaver.locator(".controls").count()).toBe(0);

  const taken = new TestGame(game.id, [ada, cy]);
  const before = await taken.view(1);
  await tapMove(substitute, before);
  await eventually(async () =>
    expect((await taken.view()).version).toBeGreaterThan(before.version),
  );
  const { version } = await taken.play();
  for (const [page, words] of [
    [leaver, "Cy took over from you."],
    [substitute, "You took over from Ben."],
  ]) {
    await skipTo(page, version);
    await page.locator(".result", { hasText: words }).waitFor();
    await button(page, "Was it fair?").click();
    await seen(page, "The record holds the same cards and moves that this browser was shown.");
    expect(await page.locator('.findings [data-outcome="failed"]').count()).toBe(0);
  }
});

test("an organizer seats a bot only for someone who missed a turn, and forfeits another", async () => {
  const { world, browserOf } = await startWorld();
  const { organizer, game } = await organized(world.api, { turnTimeoutSeconds: 600 });
  const [ada, ben] = game.players;
  await game.play(bensTurn);
  await world.settle();
  const page = await browserOf(organizer, `/play/${game.id}`);
  const inSeatOf = (name, label) =>
    page.getByRole("region", { name }).getByRole("button", { name: label, exact: true });
  await button(page, "Options").click();
  await inSeatOf("Ben", "Forfeit").waitFor();
  await expectAccessible(page);
  await handTo(page, "An easy bot", inSeatOf("Ben", "Find a substitute"));
  await page.getByRole("alert").getByText("missed their last turn").waitFor();

  await world.pass(600_000);
  await button(page, "Hand it over").click();
  await inSeatOf("Ben", "Forfeit").waitFor({ state: "detached" });
  await inSeatOf("Ada", "Forfeit").click();
  await button(page, "Yes, forfeit it").click();
  await seen(page, "Pip the bot took over from Ben, as the organizer arranged.");
  await seen(page, "Ada forfeited, by the organizer's ruling.");

  await world.settle();
  await seen(
    await browserOf(ben, `/play/${game.id}`),
    "The organizer gave your seat to Pip the bot.",
  );
  const out = await browserOf(ada, "/");
  await out.getByText("The organizer ruled that you forfeit").click();
  await skipTo(out, (await game.view()).version);
  await seen(out, "You are out of the game, but can watch.");
});

test("a forfeit that couldn't be sent is not sent later", async () => {
  const { url, api } = await startSite();
  const { organizer, game } = await organized(api);
  const line = await startLine(url);
  const page = await livePage(line.url, organizer, `/play/${game.id}`);
  await button(page, "Options").click();
  await button(page, "Forfeit").first().click();
  line.cut();
  await button(page, "Yes, forfeit it").click();
  await seen(page, "may or may not have been done");
  await button(page, "No, go back").click();
  line.mend();
  await skipTo(page, (await game.move()).game.version);
  expect((await game.view()).seats.map(({ resigned }) => resigned)).toEqual([false, false, false]);
});

test("a move that was made after more time was given isn't called failed", async () => {
  const { url, api } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const game = await seat([ada, ben], { rules: { handSize: 10 } });
  const position = await game.play(
    (view) => bensTurn(view) && view.you.legalMoves[0].type === "play",
  );
  const line = await startLine(url);
  const page = await livePage(line.url, ben, `/play/${game.id}`);
  await skipTo(page, position.version);
  const release = line.delay(/POST .*moves$/);
  line.loseAnswers(/POST .*moves$/);
  await tapMove(page, position, position.you.legalMoves[0]);
  await ada.ok("POST", `${game.path}/extra-time`, { seconds: 3600 });
  release();
  await eventually(async () => expect((await game.view()).turn.seat).toBe(0));
  await skipTo(page, (await game.view()).version);
  await page.waitForFunction(() => !JSON.stringify(localStorage).includes("expectedVersion"));
  expect(await page.getByText("didn't go through").count()).toBe(0);
});

test("what was played for a substitute leaves out the hands before they sat down", async () => {
  const { url, api } = await startSite();
  const [ada, ben, cy] = await signUpPlayers(api, 3);
  const game = await seat([ada, ben], { rules: { handsToWin: 5 } });
  const mustDraw = ({ you }) => you.legalMoves.every(({ type }) => type === "draw");
  await game.play((view) => view.hand.number > 1 && bensTurn(view) && mustDraw(view));
  await cy.ok("PATCH", "/v1/me", { autoplay: { matches: true } });
  await ben.ok("PUT", `${game.path}/seats/1`, { invite: cy.id });
  await cy.ok("POST", `${game.path}/join`);
  const page = await browserOf(url, cy, `/play/${game.id}`);
  await skipTo(page, (await game.view()).version);
  await seen(page, /^Played for you: a draw/);
});

test("whoever loses their seat is told on the page that they have open", async () => {
  const { url, api } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const game = await seat([ada, ben], ONE_HAND);
  const page = await livePage(url, ben, "/");
  await page.locator(".game-row").waitFor();
  await ben.ok("PUT", `${game.path}/seats/1`, { bot: "easy" });
  await seen(page, "A substitute has taken over your seat in a game.");
});
