import { expect, test } from "vitest";
import { exportOf, importInto } from "../api/operator/kit.ts";
import { eventually } from "../kit/receiver.ts";
import { openBrowser } from "./kit/chromium.ts";
import {
  afterVersion,
  comeBack,
  refuseStream,
  seen,
  setHidden,
  shownVersion,
  signIn,
  skipTo,
  startSite,
  tapMove,
} from "./kit/mat.ts";
import { findPosition, midHand } from "./kit/positions.ts";
import { hideTab, pass, quiet, takeRequests, tap } from "./kit/traffic.ts";

/** With no stream, so that only answers and polls bring news. */
async function atTheTable(environment = {}) {
  const server = await startSite(environment);
  const { url, api } = server;
  const position = await findPosition(api, midHand);
  const { testGame, mover, game, seat } = position;
  const page = await openBrowser(url);
  await refuseStream(page);
  await signIn(page, mover, `/play/${game.id}`);
  await skipTo(page, game.version);
  const [move] = game.you.legalMoves;
  async function expectMadeOnce() {
    await afterVersion(mover, testGame.path, game.version);
    await seen(page, "Waiting for");
    const { events } = await mover.read(`${testGame.path}/events?after=${game.version}`);
    expect(events).toMatchObject([{ type: "cardsPlayed", seat, cards: move.cards }]);
    expect(await page.locator(".notice").count()).toBe(0);
  }
  return { ...position, server, page, move, expectMadeOnce };
}

test("a move made offline goes once the network is back", async () => {
  const { page, game, move, testGame, expectMadeOnce } = await atTheTable();
  await page.context().setOffline(true);
  await tapMove(page, game, move);
  await seen(page, "Your move is saved");
  expect((await testGame.view()).version).toBe(game.version);
  await page.context().setOffline(false);
  await expectMadeOnce();
});

test("an unsent move outlives a reload", async () => {
  const { page, game, move, expectMadeOnce } = await atTheTable();
  await page.route("**/moves", (route) => route.abort());
  await tapMove(page, game, move);
  await seen(page, "Your move is saved");
  await page.goto("/rules");
  await page.unrouteAll();
  await page.goto(`/play/${game.id}`);
  await expectMadeOnce();
});

test("a saved move goes from any screen, without its game being opened", async () => {
  const { page, game, move, mover, testGame } = await atTheTable();
  await page.route("**/moves", (route) => route.abort());
  await tapMove(page, game, move);
  await seen(page, "Your move is saved");
  await page.goto("about:blank");
  await page.unrouteAll();
  await page.goto("/rules");
  await afterVersion(mover, testGame.path, game.version);
});

test.each(["table", "home"])(
  "a saved move whose turn has passed is reported at the %s",
  async (screen) => {
    const { page, game, move, next, testGame } = await atTheTable();
    await page.route("**/moves", (route) => route.abort());
    await tapMove(page, game, move);
    await seen(page, "Your move is saved");
    if (screen === "home") await page.goto("/");
    await next.ok("POST", `${testGame.path}/resign`);
    if (screen === "home") await page.unrouteAll();
    await seen(page, /Your saved move \(.+\) didn't go through\. The game had moved on\./);
    const links = page.getByRole("link", { name: "Open that game" });
    expect(await links.count()).toBe(screen === "home" ? 1 : 0);
  },
);

test("a move whose answer is lost is sent again, and made once", async () => {
  const { page, game, move, expectMadeOnce } = await atTheTable();
  await page.route("**/events?*", (route) => route.abort());
  // Starts the feed afresh, so that no held request can bring the news instead.
  await Promise.all([page.waitForRequest("**/events?*"), comeBack(page)]);
  const answers = [];
  await page.route("**/moves", async (route) => {
    const response = await route.fetch();
    answers.push([response.status(), response.headers()["idempotent-replayed"]]);
    await (answers.length === 1 ? route.abort() : route.fulfill({ response }));
  });
  await tapMove(page, game, move);
  await expectMadeOnce();
  expect(answers).toEqual([
    [200, undefined],
    [200, "true"],
  ]);
});

test("where the feed holds no request, polling brings the other's move", async () => {
  const table = await atTheTable({ MATCHEM_MAX_WAIT_SECONDS: "0" });
  await tapMove(table.page, table.game, table.move);
  await table.expectMadeOnce();
  const { game } = await table.testGame.move();
  await skipTo(table.page, game.version);
});

test("an open table goes back with its game when an older backup is restored", async () => {
  const unheld = { MATCHEM_MAX_WAIT_SECONDS: "0" };
  const { server, page, game, move } = await atTheTable(unheld);
  const restored = await startSite(unheld);
  await importInto(restored, (await exportOf(server)).text);
  await tapMove(page, game, move);
  await skipTo(page, game.version + 1);
  await page.route("**/v1/**", async (route) => {
    const url = route.request().url().replace(server.url, restored.url);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await eventually(async () => expect(await shownVersion(page)).toBe(game.version));
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test.each(["table", "home"])(
  "a hidden tab at the %s polls only for its title, every two minutes",
  async (screen) => {
    const { page } = await atTheTable({ MATCHEM_MAX_WAIT_SECONDS: "0" });
    await page.clock.install();
    await page.addInitScript(tap);
    await page.goto(screen === "home" ? "/" : page.url());
    await page.locator(".table, .games").first().waitFor();
    const requestsIn = async (seconds) => {
      await quiet(page, 0);
      await takeRequests(page);
      await pass(page, seconds, 0);
      return takeRequests(page);
    };

    expect((await requestsIn(60)).length).toBeGreaterThan(6);
    await hideTab(page);
    expect([...new Set(await requestsIn(120))]).toEqual(["active"]);
    expect(await requestsIn(110)).toSatisfy(({ length }) => length <= 1);
    await setHidden(page, false);
    expect((await requestsIn(60)).length).toBeGreaterThan(6);
  },
);
