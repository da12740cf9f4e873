import { expect, test } from "vitest";
import { startGame } from "../kit/games.ts";
import { afterVersion, startSite, tapMove } from "./kit/mat.ts";
import { hideTab, livePage, pass, quiet, takeRequests } from "./kit/traffic.ts";

// The cost model counts these.

const LOBBY = "/games";
const GAME = "/games/ID";
const FEED = "/games/ID/events";

test("home reads each list once and its open games once more, and then rechecks rarely", async () => {
  const { url, api } = await startSite();
  const { players } = await startGame(api);
  const page = await livePage(url, players[0], "/");
  expect(await takeRequests(page)).toEqual([
    LOBBY,
    "/me",
    "/me/stream",
    "/me/tournaments",
    "/me/unread",
    "/me/unread",
    "/me/vacation",
    "active",
    "active",
    "cancelled",
    "finished",
    "invited",
    "invited",
    "organized",
  ]);
  await pass(page, 320);
  expect(await takeRequests(page)).toEqual([LOBBY, LOBBY, "active", "invited"]);
}, 180_000);

test("a game asks for its moves and a rare recheck, and a hidden tab only for the title's list", async () => {
  const { url, api } = await startSite();
  const testGame = await startGame(api);
  const { mover, game } = await testGame.turn();
  const page = await livePage(url, mover, "/");
  await takeRequests(page);
  await page.locator(".game-row").click();
  await tapMove(page, game);
  await afterVersion(mover, testGame.path, game.version);
  await quiet(page);
  expect(await takeRequests(page)).toEqual([GAME, GAME, FEED, "/games/ID/moves"]);
  await pass(page, 190);
  expect(await takeRequests(page)).toEqual([GAME]);

  await hideTab(page);
  await pass(page, 900);
  expect(await takeRequests(page)).toEqual(["active"]);
}, 180_000);
