import { expect, test } from "vitest";
import { choicesOf } from "../../clients/web/learning/advice.ts";
import { marksAmong } from "../../clients/web/learning/marks.ts";
import { reasonWords } from "../../clients/web/learning/reason-words.ts";
import { seat, signUpPlayers, startGame } from "../kit/games.ts";
import { eventually } from "../kit/receiver.ts";
import {
  afterVersion,
  browserOf,
  button,
  expectAccessible,
  seen,
  skipTo,
  startSite,
} from "./kit/mat.ts";
import { findPosition } from "./kit/positions.ts";

const SMALL = { viewport: { width: 320, height: 568 }, hasTouch: true };

test("against bots a hint comes from a worker, picks its cards, and can be played", async () => {
  const { url, api } = await startSite();
  const hasChoice = ({ turn, you }) => turn.phase === "drawn" && you.legalMoves.length > 2;
  const { testGame, mover, game } = await findPosition(api, hasChoice, { bots: ["easy"] }, 1);
  const page = await browserOf(url, mover, `/play/${game.id}`, SMALL);
  await skipTo(page, game.version);
  await page.locator('.controls[data-active="true"]').waitFor();

  await page.route("**/adviser-*.js", (route) => route.abort(), { times: 1 });
  await button(page, "Hint").click();
  await seen(page, "The hard bot didn't load.");

  const worker = page.waitForEvent("worker");
  await page.keyboard.press("h");
  expect((await worker).url()).toContain("/assets/adviser-");
  const hint = await page
    .locator(".prompt")
    .getByText(/^Play .*\. .*\.$/)
    .textContent();
  await expectAccessible(page);
  await button(page, /^Play/).click();
  await afterVersion(mover, testGame.path, game.version);
  const { cards } = (await testGame.events())[game.version];
  expect(hint).toContain(`Play ${cards.join(" + ").replace("wild", "a wild")}.`);
  await eventually(() => expect(page.workers()).toEqual([]));
});

test("no hint is offered where another person plays, or has sat", async () => {
  const { url, api } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const together = await seat([ada, ben], { bots: ["easy"] });
  const left = await seat([ada, ben], { players: 3 });
  await ben.ok("POST", `${left.path}/leave`);
  for (const place of [1, 2]) await ada.ok("PUT", `${left.path}/seats/${place}`, { bot: "easy" });
  const page = await browserOf(url, ada, "/");
  for (const { id } of [together, left]) {
    await page.goto(`/play/${id}`);
    await page.locator(".controls").waitFor();
    expect(await button(page, "Hint").count()).toBe(0);
  }
});

test("the replay marks where the hard bot would have chosen otherwise, for either player", async () => {
  const { url, api } = await startSite();
  const testGame = await startGame(api, { rules: { drawRule: "anyTime" } });
  const [ada, ben] = testGame.players;
  await testGame.play(
    ({ turn }) => turn.number > 20,
    ({ you }) => you.legalMoves.at(-1),
  );
  await ben.ok("POST", `${testGame.path}/resign`);
  const { events } = await ada.read(`${testGame.path}/record`);
  const page = await browserOf(url, ada, `/play/${testGame.id}/replay`, SMALL);
  await button(page, "Compare with the hard bot").waitFor();
  await button(page, "Compare with the hard bot").click();

  for (const [player, option, name] of [
    [ada, "Yours", "You"],
    [ben, "Ben", "Ben"],
  ]) {
    const differing = [...choicesOf(events, player.id)].filter(({ advice }) => advice);
    const marks = marksAmong(differing);
    await page.getByLabel("Whose moves").selectOption(option);
    await button(page, "First step").click();
    await seen(page, `the hard bot differs on ${differing.length} of`);
    expect(await page.locator(".marks i").count()).toBe(marks.length);
    await button(page, "Next mark").click();
    await seen(page, new RegExp(`^${name} (played|drew).* here. The hard bot would have`));
    await seen(page, reasonWords(marks[0].advice.reason));
  }
  await expectAccessible(page);
});

test("the chime is off until it is turned on, and then sounds as a turn comes", async () => {
  const { url, api } = await startSite();
  const testGame = await startGame(api, { rules: { handSize: 10 } });
  const { next: listener, seat: rival } = await testGame.turn();
  const passTurn = (from: number) => testGame.play(({ turn }) => turn.seat !== from);
  const page = await browserOf(url, listener, "/");
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    globalThis.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      globalThis.notes++;
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => globalThis.notes);
  const titled = (turn: boolean) =>
    eventually(async () => expect((await page.title()).includes("Your turn")).toBe(turn));
  await page.goto("/settings");
  await page.getByRole("heading", { name: "Sound" }).click();
  await passTurn(rival);
  await titled(true);
  expect(await notes()).toBe(0);

  const loaded = page.waitForResponse(/\/assets\/chime-/);
  await page.getByLabel("Chime when it becomes my turn").check();
  await loaded;
  await passTurn(1 - rival);
  await titled(false);
  // Turning it on played it once, as a sample.
  const sample = await notes();
  await passTurn(rival);
  await eventually(async () => expect(await notes()).toBe(sample + 2));
});
