import { expect, test } from "vitest";
import { changeDetails } from "../../api/features/games/commands/change-details.ts";
import { seat, signUpPlayers, startGame } from "../kit/games.ts";
import { eventually } from "../kit/receiver.ts";
import { button, comeBack, expectAccessible, gamePathIn, seen, skipTo } from "./kit/mat.ts";
import { startWorld } from "./kit/world.ts";

const DAY = 86_400_000;

function rowsOf(page, title) {
  return page.getByRole("region", { name: title, exact: true }).locator("li").allTextContents();
}

function giveTime({ services }, id, turn, ms) {
  const extraTime = { turn, ms, countedUntil: services.now() };
  return changeDetails(services, id, (details) => ({ ...details, extraTime }));
}

test("home puts the nearest deadline first, and says how each other game stands", async () => {
  const { world, browserOf } = await startWorld();
  const [ada, ben, cy] = await signUpPlayers(world.api, 3);
  for (const turnTimeoutSeconds of [null, 300, 86_400]) {
    await seat([ada], { bots: ["easy"], turnTimeoutSeconds });
  }
  await ada.ok("POST", `${(await seat([ada, ben, cy])).path}/resign`);
  const cancelled = await seat([ben, ada], { players: 3 });
  await ben.ok("POST", `${cancelled.path}/leave`);
  const terms = { turnTimeoutSeconds: 300, rules: { handsToWin: 2, drawCount: 3 } };
  await ben.ok("POST", "/v1/games", {
    players: 3,
    invite: [cy.id],
    visibility: "public",
    ...terms,
  });
  await world.settle();

  const page = await browserOf(ada, "/");
  await eventually(async () => {
    expect(await rowsOf(page, "Waiting on you")).toEqual(
      ["5 minutes left", "24 hours left", "no clock"].map((time) => expect.stringContaining(time)),
    );
    expect(await rowsOf(page, "Other games")).toEqual([expect.stringContaining("You resigned")]);
    expect(await rowsOf(page, "Cancelled")).toEqual([expect.stringContaining("Ben called it off")]);
    expect(await rowsOf(page, "Lobby")).toEqual([
      expect.stringMatching(
        /1 seat of 3 open, 1 invited.*First to 2 chips · 5 minutes a turn.*Draw 3/,
      ),
    ]);
  });
  await expectAccessible(page);
});

test("only a rematch is offered as one, and it can be asked for again when declined or cancelled", async () => {
  const { world, browserOf } = await startWorld();
  const testGame = await startGame(world.api);
  const [ada, ben] = testGame.players;
  const { game } = await ben.ok("POST", `${testGame.path}/resign`);
  await ben.ok("POST", "/v1/games", { invite: [ada.id] });
  await world.settle();
  const page = await browserOf(ada, `/play/${game.id}`);
  await skipTo(page, game.version);
  const offered = await ben.ok("POST", `${testGame.path}/rematch`, {});
  await ben.ok("POST", "/v1/games", { invite: [ada.id] });
  await world.settle();
  await comeBack(page);
  const offer = page.getByRole("link", { name: "Ben wants to play again" });
  expect(await offer.getAttribute("href")).toBe(`/play/${offered.id}`);
  await ben.ok("POST", `/v1/games/${offered.id}/leave`);
  await world.settle();
  await comeBack(page);
  await offer.waitFor({ state: "detached" });

  await button(page, "Rematch").click();
  await seen(page, "Ben is invited, and hasn't answered yet.");
  const declined = gamePathIn(page);
  await ben.ok("POST", `${declined}/leave`);
  await comeBack(page);
  await seen(page, "Ben declined, so that seat is open.");
  await button(page, "Ask for the rematch again").click();
  await seen(page, "Ben is invited, and hasn't answered yet.");
  await world.settle();
  const rematches = (await ben.all("/v1/me/games?filter=invited")).map(
    ({ id }) => `/v1/games/${id}`,
  );
  expect(rematches).toEqual([declined]);
});

test("a deleted player is not offered as an opponent", async () => {
  const { world, browserOf } = await startWorld();
  const [ada, ben, cy] = await signUpPlayers(world.api, 3);
  await seat([ada, ben, cy]);
  await ben.ok("DELETE", "/v1/me");
  await world.settle();
  const page = await browserOf(ada, "/new");
  const offered = page.locator("option", { hasText: "Invite" });
  await eventually(async () => expect(await offered.allTextContents()).toEqual(["Invite Cy"]));
});

test("both players see time that was given back, and the next turn has none of it", async () => {
  const { world, browserOf } = await startWorld();
  const testGame = await startGame(world.api, { turnTimeoutSeconds: 600 });
  const { mover, next, game } = await testGame.turn();
  const pages = [
    await browserOf(mover, `/play/${game.id}`),
    await browserOf(next, `/play/${game.id}`),
  ];
  for (const page of pages) await skipTo(page, game.version);
  await giveTime(world, game.id, game.turn.number, 1_200_000);
  for (const page of pages) {
    await comeBack(page);
    await seen(page, "30 minutes left");
  }
  await testGame.move();
  await comeBack(pages[1]);
  await seen(pages[1], "10 minutes left");
});

test("a host who cancels in an extended week is not told that the table expired", async () => {
  const { world, browserOf } = await startWorld();
  const ada = await world.api.signUp();
  const { id } = await ada.ok("POST", "/v1/games", {});
  await giveTime(world, id, 0, 2 * DAY);
  await world.pass(8 * DAY);
  const page = await browserOf(ada, `/play/${id}`);
  await seen(page, "Waiting for 1 more player");
  await ada.ok("POST", `/v1/games/${id}/leave`);
  await comeBack(page);
  await seen(page, "It was still short of players when it was closed.");
});
