import { expect, test } from "vitest";
import { eventually } from "../kit/receiver.ts";
import {
  browserOf,
  button,
  expectAccessible,
  seen,
  skipTo,
  startSite,
  tapCard,
} from "./kit/mat.ts";
import { findPosition } from "./kit/positions.ts";

const opening = ({ turn }) => turn.number === 1;

test("a waiting player turns matches on with one tap, saves leads in one request, and sees what was played", async () => {
  const { url, api } = await startSite();
  const { testGame, next, seat } = await findPosition(api, opening, { rules: { handSize: 10 } });
  const own = () => testGame.view(1 - seat);
  const page = await browserOf(url, next, `/play/${testGame.id}`);
  await skipTo(page, (await own()).version);
  await seen(page, "a careful player does somewhat better by hand");
  await expectAccessible(page);
  await button(page, "Play my matches").click();
  await seen(page, "if I must set a total, play this");

  const puts = [];
  page.on("request", (request) => request.method() === "PUT" && puts.push(request.url()));
  const numbers = (await own()).you.cards.filter((card) => card !== "wild");
  const leads = [numbers.at(-1), numbers[0]];
  for (const card of leads) await tapCard(page, card);
  await button(page, "Save").click();
  await seen(page, `Saved. If I must set a total, play ${leads[0]}, then ${leads[1]}.`);
  expect([(await own()).you.autoplay.leads, puts.length]).toEqual([leads, 1]);
  await expectAccessible(page);

  await page.goto("/");
  const { game, events } = await testGame.move();
  const played = events.find((event) => event.type === "cardsPlayed" && event.seat !== seat);
  await page.goto(`/play/${testGame.id}`);
  await skipTo(page, game.version);
  await seen(page, new RegExp(`Played for you:.*${played.cards.join(" \\+ ")}`));
  await seen(page, "(Autoplay)");
});

test("the offer is not made on a short clock, nor again once declined, and Settings holds the default", async () => {
  const { url, api } = await startSite();
  const { testGame, next } = await findPosition(api, opening);
  const page = await browserOf(url, next, `/play/${testGame.id}`);
  await skipTo(page, (await testGame.view()).version);
  await button(page, "No autoplay, thanks").click();
  await button(page, "Play my matches").waitFor({ state: "detached" });
  await page.reload();
  await seen(page, "Waiting for");
  expect(await button(page, "Play my matches").count()).toBe(0);

  await page.goto("/settings");
  await page.getByLabel("Play for me").selectOption("matches");
  await page.getByLabel("keep my wild").check();
  await button(page, "Save autoplay").click();
  const wanted = { forced: false, matches: true, keepWilds: true };
  await eventually(async () => expect((await next.read("/v1/me")).autoplay).toEqual(wanted));

  const quick = await findPosition(api, opening, { turnTimeoutSeconds: 600 });
  const other = await browserOf(url, quick.next, `/play/${quick.testGame.id}`);
  await skipTo(other, quick.game.version);
  await seen(other, "Waiting for");
  expect(await button(other, "Play my matches").count()).toBe(0);
});
