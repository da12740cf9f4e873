import { expect, test } from "vitest";
import { DAY, HOUR, iso } from "../../api/platform/time.ts";
import { signUpPlayers, startGame } from "../kit/games.ts";
import { eventually, startReceiver } from "../kit/receiver.ts";
import { button, comeBack, seen } from "./kit/mat.ts";
import { startWorld } from "./kit/world.ts";

test("a vacation shows on the other's home, can be extended, and ends by itself", async () => {
  const { world, browserOf } = await startWorld();
  const { mover, next } = await (await startGame(world.api, { vacations: true })).turn();
  await mover.ok("PUT", "/v1/me/vacation", { until: iso(world.services.now() + 2 * DAY) });
  await world.settle();
  const other = await browserOf(next, "/");
  await seen(other, /Waiting for \w+, on vacation until/);
  const page = await browserOf(mover, "/settings");
  await button(page, "Extend").click();
  await seen(page, "You have 57 days left");
  await world.pass(3 * DAY + HOUR);
  for (const open of [page, other]) {
    await comeBack(open);
    await open.getByText("on vacation until").waitFor({ state: "detached" });
  }
  await button(page, "Go on vacation").waitFor();
});

test("a year's allowance runs out, and comes back a year later", async () => {
  const { world, browserOf } = await startWorld();
  const [ada] = await signUpPlayers(world.api, 1);
  for (const days of [30, 28]) {
    await ada.ok("PUT", "/v1/me/vacation", { until: iso(world.services.now() + days * DAY) });
    await world.pass(31 * DAY);
  }
  const page = await browserOf(ada, "/settings");
  await seen(page, "You have 2 days left");
  expect(await page.getByLabel("Away until").locator("option").count()).toBe(2);
  await page.getByLabel("Away until").selectOption("2");
  await button(page, "Go on vacation").click();
  await seen(page, "You have 0 days left");
  expect(await button(page, "Extend").count()).toBe(0);
  await world.pass(368 * DAY);
  await comeBack(page);
  await seen(page, "You have 60 days left");
});

test("a stalled game is called off from the mat", async () => {
  const { world, browserOf } = await startWorld();
  const { next, game } = await (await startGame(world.api)).turn();
  await world.pass(DAY + HOUR);
  const page = await browserOf(next, `/play/${game.id}`);
  await seen(page, "This game seems to have stalled.");
  for (const name of ["Options", "Call the game off", "Yes, call it off"])
    await button(page, name).click();
  await seen(page, "It was called off because a player held it up.");
});

test("Settings follows a receiver that fails, and is switched off after five days", async () => {
  const { world, browserOf } = await startWorld();
  const [receiver, [ada, ben]] = [await startReceiver(), await signUpPlayers(world.api)];
  receiver.answerWith(500);
  await ada.ok("POST", "/v1/webhooks", { url: receiver.url, events: ["game.finished"] });
  const page = await browserOf(ada, "/settings");
  await button(page, "Turn off").waitFor();
  const { id } = await ben.ok("POST", "/v1/games", { invite: [ada.id] });
  for (const route of ["join", "resign"]) await ada.ok("POST", `/v1/games/${id}/${route}`);
  await world.pass(HOUR);
  await seen(page, "Messages aren't arriving.");
  await world.pass(5 * DAY - 2 * HOUR);
  expect(await ada.all("/v1/webhooks")).toMatchObject([{ status: "active" }]);
  await world.pass(2 * HOUR);
  await comeBack(page);
  await seen(page, "Off, because the address kept failing.");
  await button(page, "Turn on").click();
  await eventually(async () =>
    expect(await ada.all("/v1/webhooks")).toMatchObject([{ status: "active" }]),
  );
});
