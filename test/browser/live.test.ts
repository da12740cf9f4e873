import { expect, test } from "vitest";
import { changeDetails } from "../../api/features/games/commands/change-details.ts";
import { seat, signUpPlayers, startGame } from "../kit/games.ts";
import { eventually } from "../kit/receiver.ts";
import { openBrowser } from "./kit/chromium.ts";
import {
  button,
  expectAccessible,
  refuseStream,
  seen,
  setHidden,
  signIn,
  skipTo,
  startSite,
  tapMove,
} from "./kit/mat.ts";
import { cutSocket, livePage, pass, quiet, setTraffic, takeRequests } from "./kit/traffic.ts";

function rowIn(page, title) {
  return page.getByRole("region", { name: title, exact: true }).getByRole("link");
}

/** A game of Ada's and Ben's, in which it is Ben's turn. */
async function waitingForBen(players, settings = {}) {
  const testGame = await seat(players, settings);
  await testGame.play(({ you }) => you.seat === 1);
  return { testGame, passTurn: () => testGame.play(({ you }) => you.seat === 0) };
}

test("home follows invitations, turns and endings by frames alone", async () => {
  const { url, api } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const { testGame, passTurn } = await waitingForBen([ada, ben]);
  const page = await livePage(url, ada, "/");
  await rowIn(page, "Other games").waitFor();
  await takeRequests(page);

  await passTurn();
  await rowIn(page, "Waiting on you").waitFor();
  await ben.ok("POST", `${testGame.path}/resign`);
  await rowIn(page, "Finished").waitFor();
  await seen(page, "Nobody is waiting on you.");
  const { id } = await ben.ok("POST", "/v1/games", { invite: [ada.id] });
  await rowIn(page, "Invitations").waitFor();
  await ada.ok("POST", `/v1/games/${id}/leave`);
  await rowIn(page, "Invitations").waitFor({ state: "detached" });
  await ben.ok("POST", `${(await seat([ben, ada], { players: 3 })).path}/leave`);
  await rowIn(page, "Cancelled").waitFor();
  expect(await takeRequests(page)).toEqual([]);
});

test("the waiting room, the table and the result are live on one socket, and ask for no news", async () => {
  const { url, api, services } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const { id, inviteCode } = await ada.ok("POST", "/v1/games", { turnTimeoutSeconds: 3 * 86_400 });
  const path = `/v1/games/${id}`;
  const page = await livePage(url, ada, `/play/${id}`);
  await seen(page, "Waiting for 1 more player");
  await takeRequests(page);

  const { version, turn } = await ben.ok("POST", `${path}/join`, { inviteCode });
  await skipTo(page, version);
  const extraTime = { turn: turn.number, ms: 2 * 86_400_000, countedUntil: Date.now() };
  await changeDetails(services, id, (details) => ({ ...details, extraTime }));
  await seen(page, "5 days left");
  expect(await takeRequests(page)).toEqual([]);

  await skipTo(page, (await ben.ok("POST", `${path}/resign`)).game.version);
  await eventually(async () =>
    expect(await page.evaluate(() => traffic.requests.toSorted())).toEqual([
      "/me/blocks",
      "invited",
    ]),
  );
  await quiet(page);
  const rematch = await ben.ok("POST", `${path}/rematch`, {});
  await page.getByRole("link", { name: "Ben wants to play again" }).click();
  await button(page, "Decline").waitFor();
  await ben.ok("POST", `/v1/games/${rematch.id}/leave`);
  await seen(page, "Ben called it off before it began.");
  expect(await page.evaluate(() => traffic.sockets.length)).toBe(1);
});

test("a watcher of a public game gets its frames too", async () => {
  const { url, api } = await startSite();
  const testGame = await startGame(api, { visibility: "public" });
  const page = await livePage(url, await api.signUp("Cy"), `/play/${testGame.id}`);
  await takeRequests(page);
  await skipTo(page, (await testGame.move()).game.version);
  expect(await takeRequests(page)).toEqual([]);
});

test("a hidden tab's title and icon show a turn, on any screen, until it is taken", async () => {
  const { url, api } = await startSite();
  const players = await signUpPlayers(api);
  const { testGame, passTurn } = await waitingForBen(players);
  const page = await livePage(url, players[0], "/rules");
  const tab = async () => [
    await page.title(),
    await page.locator('link[rel="icon"]').evaluate((link) => link.href),
  ];
  const usual = await tab();
  await setHidden(page, true);
  await passTurn();
  await eventually(async () =>
    expect(await tab()).toEqual([`● Your turn (1) · ${usual[0]}`, expect.stringMatching(/^data:/)]),
  );
  // The page's policy must let the icon load.
  await page.evaluate((src) => Object.assign(new Image(), { src }).decode(), (await tab())[1]);
  await testGame.play(({ you }) => you.seat === 1);
  await eventually(async () => expect(await tab()).toEqual(usual));
});

test("after a move, one tap goes to the waiting game with the nearest deadline", async () => {
  const { url, api } = await startSite();
  const ada = await api.signUp();
  const games = [];
  for (const turnTimeoutSeconds of [null, 600, 86_400]) {
    games.push(await seat([ada], { bots: ["easy"], turnTimeoutSeconds }));
  }
  const page = await livePage(url, ada, `/play/${games[0].id}`);
  await page.setViewportSize({ width: 375, height: 667 });
  const next = page.getByRole("link", { name: "Next game" });
  const game = await games[0].view();
  await skipTo(page, game.version);
  expect(await next.count()).toBe(0);
  await games[0].play(({ turn, you }) => turn.number > game.turn.number && you.legalMoves[0].cards);
  await tapMove(page, await games[0].view());
  await next.waitFor();
  await expectAccessible(page);
  await next.click();
  expect(page.url()).toBe(`${url}/play/${games[1].id}`);
});

test.each(["table", "home"])("after a cut, the %s catches up and is live again", async (screen) => {
  const { url, api } = await startSite();
  const players = await signUpPlayers(api);
  const { testGame, passTurn } = await waitingForBen(players);
  const page = await livePage(url, players[0], screen === "home" ? "/" : `/play/${testGame.id}`);
  await setTraffic(page, { deaf: true });
  const { version } = await passTurn();
  await cutSocket(page);
  await (screen === "home" ? rowIn(page, "Waiting on you").waitFor() : skipTo(page, version));

  await quiet(page, 2);
  await pass(page, 10, 2);
  await setTraffic(page, { deaf: false });
  await takeRequests(page);
  const game = await testGame.play(({ you }) => you.seat === 1);
  await (screen === "home" ? rowIn(page, "Other games").waitFor() : skipTo(page, game.version));
  expect(await takeRequests(page)).toEqual([]);
});

test("a gap in the frames is filled at once, and a lost last frame by the recheck", async () => {
  const { url, api } = await startSite();
  const testGame = await startGame(api);
  const page = await livePage(url, testGame.players[0], `/play/${testGame.id}`);
  const loseMove = async () => {
    await setTraffic(page, { deaf: true });
    const lost = await page.evaluate(() => traffic.lost);
    const { game } = await testGame.move();
    await eventually(async () =>
      expect(await page.evaluate(() => traffic.lost)).toBeGreaterThan(lost),
    );
    await setTraffic(page, { deaf: false });
    return game;
  };
  await loseMove();
  await skipTo(page, (await testGame.move()).game.version);
  await quiet(page);
  const { version } = await loseMove();
  await pass(page, 180);
  await skipTo(page, version);
});

test("with no socket, home and a hidden tab's title poll", async () => {
  const { url, api } = await startSite();
  const players = await signUpPlayers(api);
  const { testGame, passTurn } = await waitingForBen(players);
  const page = await openBrowser(url);
  await refuseStream(page);
  await page.clock.install();
  await signIn(page, players[0], "/");
  await rowIn(page, "Other games").waitFor();
  await passTurn();
  await page.clock.fastForward(15_000);
  await rowIn(page, "Waiting on you").waitFor();

  await setHidden(page, true);
  await testGame.play(({ you }) => you.seat === 1);
  await eventually(async () => {
    await page.clock.fastForward(120_000);
    expect(await page.title()).toBe("Your games · MATCH'EM");
  });
});
