import { expect, test } from "vitest";
import { seat, signUpPlayers, startGame } from "../kit/games.ts";
import { startLine } from "../kit/line.ts";
import { SITE, startTestServer } from "../kit/server.ts";
import { comeBack, expectAccessible, seen, setHidden, skipTo, tapMove } from "./kit/mat.ts";
import { findPosition, midHand } from "./kit/positions.ts";
import { livePage, stopClock, within } from "./kit/traffic.ts";

const SHORT_CLOCK = { turnTimeoutSeconds: 600, onTimeout: "resign" };

async function startBehindLine() {
  const server = { sleptMs: 0 };
  const now = () => Date.now() + server.sleptMs;
  const { url, api } = await startTestServer({ MATCHEM_MAX_WAIT_SECONDS: "0" }, SITE, { now });
  return { server, api, line: await startLine(url) };
}

const shows = (page, text) => () => page.getByText(text).first().isVisible();

test("a move saved while the server is stopped past the deadline is made within 5 s of its return", async () => {
  const { server, api, line } = await startBehindLine();
  const { testGame, mover, game, seat } = await findPosition(api, midHand, SHORT_CLOCK);
  const page = await livePage(line.url, mover, `/play/${game.id}`);
  await skipTo(page, game.version);
  line.cut();
  await tapMove(page, game, game.you.legalMoves[0]);
  await seen(page, "Your move is saved");
  await seen(page, "Connection lost");
  await expectAccessible(page);

  await stopClock(page);
  for (let minutes = 0; minutes < 12; minutes++) await page.clock.fastForward(60_000);
  await within(page, line, 5, shows(page, "waiting for the server"));
  server.sleptMs = 720_000;
  line.mend();
  await within(page, line, 5, async () => (await testGame.view()).version > game.version);
  const { events } = await mover.read(`${testGame.path}/events?after=${game.version}`);
  expect(events).toMatchObject([{ type: "cardsPlayed", seat }]);
  await within(page, line, 1, async () => !(await shows(page, "Connection lost")()));
});

test.each([
  [30, SHORT_CLOCK],
  [60, {}],
])(
  "a line that dies silently shows within %i s, and the table is current 5 s after it is back",
  async (seconds, settings) => {
    const { api, line } = await startBehindLine();
    const testGame = await startGame(api, settings);
    const { next, game } = await testGame.turn();
    const page = await livePage(line.url, next, `/play/${game.id}`);
    await skipTo(page, game.version);
    await stopClock(page);
    line.swallow();
    await within(page, line, seconds, shows(page, "Connection lost"));
    await testGame.move();
    line.mend();
    await within(
      page,
      line,
      5,
      async () => Number(await page.locator(".table").getAttribute("data-version")) > game.version,
    );
  },
);

test("home shows a turn within 5 s of a long outage's end, and a hidden tab acts on `online`", async () => {
  const { api, line } = await startBehindLine();
  const players = await signUpPlayers(api);
  const testGame = await seat(players);
  const giveTurnTo = (wanted) => testGame.play(({ you }) => you.seat === wanted);
  await giveTurnTo(1);
  const page = await livePage(line.url, players[0], "/");
  async function outage(turnTo) {
    line.cut();
    await within(page, line, 30, shows(page, "Connection lost"));
    await giveTurnTo(turnTo);
    for (let step = 0; step < 8; step++) {
      await page.clock.fastForward(30_000);
      await within(page, line, 1, async () => true);
    }
    line.mend();
  }
  await stopClock(page);
  await outage(0);
  await within(page, line, 5, shows(page, "Your turn"));

  await setHidden(page, true);
  await outage(1);
  await comeBack(page);
  await within(page, line, 2, async () => !(await page.title()).includes("Your turn"));
});
