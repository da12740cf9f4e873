import { afterAll, beforeAll, expect, test } from "vitest";
import { newUser } from "../clients/cli/kit.ts";
import { authorizationUrl } from "../kit/apps.ts";
import { ONE_HAND, seat, winRated } from "../kit/games.ts";
import { eventually, startReceiver } from "../kit/receiver.ts";
import { startTestServer } from "../kit/server.ts";
import { DAILY, TestTournament } from "../kit/tournaments.ts";
import { DESKTOP, openBrowser } from "./kit/chromium.ts";
import {
  buildMadeUpSite,
  faultsOnScreen,
  MADE_UP,
  madeUp,
  sidesInBracket,
} from "./kit/made-up-language.ts";

const SMALL = { viewport: { width: 320, height: 568 }, locale: MADE_UP, reducedMotion: "reduce" };
const EIGHT = ["Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];

let built: Awaited<ReturnType<typeof buildMadeUpSite>>;
beforeAll(async () => {
  built = await buildMadeUpSite();
});
afterAll(() => built.remove());

async function club(names = ["Ada", "Ben", "Cy", "Di"]) {
  const { url, api, environment } = await startTestServer({}, built.site);
  const players = [];
  for (const name of names) players.push(await api.signUp(madeUp(name)));
  return { url, api, environment, players };
}

async function browserOf(url, player) {
  const page = await openBrowser(url, SMALL);
  if (player) {
    const session = { token: player.token, player: await player.read("/v1/me"), keySaved: false };
    await page.goto("/rules");
    await page.evaluate(
      (text) => localStorage.setItem("matchem.session", text),
      JSON.stringify(session),
    );
  }
  const underWay = new Set();
  // A visitor's feed is held open until something happens.
  page.on("request", (request) => /wait=[1-9]/.test(request.url()) || underWay.add(request));
  for (const end of ["requestfinished", "requestfailed"])
    page.on(end, (request) => underWay.delete(request));
  // A page that is left doesn't report the end of every request.
  page.on("framenavigated", () => underWay.clear());
  const settled = () =>
    eventually(async () => {
      await page.evaluate(() => new Promise((done) => setTimeout(done, 150)));
      expect(underWay.size).toBe(0);
    });
  return { page, settled };
}

/** Looks at what is shown, with everything unfolded, and then at each dialog that it opens. */
async function inspect({ page, settled }, found, place, depth = 0) {
  await settled();
  await page.locator("details").evaluateAll((all) => {
    for (const details of all) details.open = true;
  });
  await settled();
  for (const fault of await page.evaluate(faultsOnScreen)) found.set(fault, place);
  const dialogs = page.locator("dialog[open]");
  const within = depth === 0 ? page : dialogs.last();
  for (const opener of await within.locator('button[aria-haspopup="dialog"]').elementHandles()) {
    await opener.evaluate((button) => button.click());
    await settled();
    if ((await dialogs.count()) <= depth) continue;
    await inspect({ page, settled }, found, `${place} > dialog`, depth + 1);
    await dialogs.last().evaluate((dialog) => dialog.close());
  }
}

/** Each place is a path, and something that shows that its screen has loaded. */
async function walk(browser, places) {
  const found = new Map();
  for (const [path, landmark] of places) {
    await browser.page.goto("about:blank");
    await browser.page.goto(path);
    await browser.page.locator(landmark).first().waitFor();
    await inspect(browser, found, path);
  }
  const root = browser.page.locator("html");
  expect([await root.getAttribute("lang"), await root.getAttribute("dir")]).toEqual([
    MADE_UP,
    "rtl",
  ]);
  expect([...found].map(([fault, place]) => `${place} ${fault}`)).toEqual([]);
}

async function tournamentOf([organizer, ...others], { start }) {
  const terms = { name: madeUp("Cup"), format: "groups", game: { turnTimeoutSeconds: 86_400 } };
  const { id, inviteCode } = await organizer.ok("POST", "/v1/tournaments", terms);
  const path = `/v1/tournaments/${id}`;
  for (const player of [organizer, ...others])
    await player.ok("POST", `${path}/join`, { inviteCode });
  if (start) await organizer.ok("POST", `${path}/start`);
  return `/tournaments/${id}#invite=${inviteCode}`;
}

/** The last entrant withdraws, and the later entrant resigns each other game. So the first wins. */
async function finishedTournamentOf(players, format) {
  const [organizer] = players;
  const terms = { name: madeUp("Cup"), format, game: DAILY };
  const cup = new TestTournament(await organizer.ok("POST", "/v1/tournaments", terms), organizer);
  await cup.enter(...players);
  await cup.start();
  await players.at(-1).ok("POST", `${cup.path}/leave`);
  await eventually(async () => {
    // A game that has ended is listed until its result counts, and refuses a second resignation.
    for (const pairing of await cup.open()) {
      const loser = players.findLast(({ id }) => pairing.players.includes(id));
      if (loser !== players.at(-1)) await loser.post(`/v1/games/${pairing.gameId}/resign`);
    }
    expect((await cup.view()).status).toBe("finished");
  });
  return `/tournaments/${cup.id}`;
}

test("the check finds English, and text that leaves its button", async () => {
  const { page } = await browserOf((await club()).url);
  await page.goto("/");
  await page
    .locator("form button")
    .first()
    .evaluate((button) => {
      button.textContent = "Unbreakable".repeat(9);
      button.style.whiteSpace = "nowrap";
    });
  const faults = (await page.evaluate(faultsOnScreen)).join("\n");
  expect(faults).toMatch(/English: Unbreakable/);
  expect(faults).toMatch(/Out of .* Unbreakable/);
});

test("in a longer language that runs right to left, a visitor's screens hold no English and fit", async () => {
  const { url, players } = await club();
  const [ada, ben] = players;
  const waiting = await ada.ok("POST", "/v1/games", { players: 3, rules: { handSize: 7 } });
  const watched = await seat([ada, ben], { visibility: "public" });
  await walk(await browserOf(url), [
    ["/", "form"],
    ["/rules", ".rules"],
    ["/signin", "form"],
    ["/unsubscribe#broken", "main p"],
    ["/device", "main"],
    [`/play/${waiting.id}#invite=${waiting.inviteCode}`, "form"],
    [`/play/${waiting.id}`, "main p"],
    [`/play/${watched.id}`, ".table"],
    [await tournamentOf(players, { start: false }), "form"],
  ]);
}, 300_000);

test("so do a player's screens round the games", async () => {
  const { url, players } = await club();
  const [ada, ben, cy, di] = players;
  await winRated(ada, ben);
  await cy.ok("POST", "/v1/games", { invite: [ada.id], name: madeUp("Friday") });
  await cy.ok("POST", "/v1/games", { visibility: "public" });
  const hook = await ada.ok("POST", "/v1/webhooks", { url: (await startReceiver()).url });
  await ada.ok("POST", `/v1/webhooks/${hook.id}/ping`);
  const [waiting, running] = [
    await tournamentOf(players, {}),
    await tournamentOf(players, { start: true }),
  ];
  await ada.ok("PUT", `/v1/me/blocks/${(await di.signUp(madeUp("Ed"))).id}`);
  await walk(await browserOf(url, ada), [
    ["/", "main li"],
    ["/new", "form"],
    ["/quick", "form"],
    ["/settings", "select"],
    [`/players/${ben.id}`, "dl"],
    ["/leaderboard", "main p"],
    [
      authorizationUrl({ client_id: madeUp("App"), redirect_uri: "http://127.0.0.1:9/" }, ""),
      "main button",
    ],
    ["/tournaments", "main a"],
    ["/tournaments/new", "form"],
    [waiting, "main li"],
    [running, "table"],
  ]);
}, 300_000);

test("so do a game's screens, from the waiting room to the replay", async () => {
  const { url, players } = await club();
  const [ada, ben, cy, di] = players;
  const waiting = await ada.ok("POST", "/v1/games", {
    players: 4,
    invite: [ben.id],
    bots: ["easy"],
  });
  const cancelled = await ada.ok("POST", "/v1/games", {});
  await ada.ok("POST", `/v1/games/${cancelled.id}/cancel`);
  const invited = await ben.ok("POST", "/v1/games", { invite: [ada.id] });
  const bots = await seat([ada], { bots: ["easy", "hard"] });
  const four = await seat([ada, ben, cy, di]);
  await four.play(({ turn }) => turn.number > 4 && turn.seat === 1);
  await ben.ok("POST", `${four.path}/messages`, { text: madeUp("Good luck") });
  const finished = await seat([ada, ben], ONE_HAND);
  await finished.play();
  await walk(await browserOf(url, ada), [
    [`/play/${waiting.id}`, ".lounge"],
    [`/play/${cancelled.id}`, "main p"],
    [`/play/${invited.id}`, "main button"],
    [`/play/${bots.id}`, ".rack"],
    [`/play/${four.id}`, ".rack"],
    [`/play/${finished.id}`, ".table"],
    [`/play/${finished.id}/replay`, ".plays"],
  ]);
}, 300_000);

test("so does a finished cross table, whose names stay in view while it scrolls", async () => {
  const { url, players } = await club(EIGHT.slice(0, 6));
  const path = await finishedTournamentOf(players, "roundRobin");
  const browser = await browserOf(url, players[0]);
  await walk(browser, [[path, ".champion"]]);

  const { scrolled, shifts } = await browser.page.locator(".cross-table").evaluate((frame) => {
    frame.scrollTo({ left: -frame.scrollWidth, behavior: "instant" });
    const { right } = frame.getBoundingClientRect();
    return {
      scrolled: -frame.scrollLeft,
      shifts: [...frame.querySelectorAll("tbody th")].map((name) =>
        Math.round(Math.abs(name.getBoundingClientRect().right - right)),
      ),
    };
  });
  expect(scrolled).toBeGreaterThan(40);
  expect(shifts).toEqual(players.map(() => 0));
}, 300_000);

test("so does a finished bracket, which on a wide screen leads from right to left", async () => {
  const { url, players } = await club(EIGHT);
  const path = await finishedTournamentOf(players, "knockout");
  const browser = await browserOf(url, players[1]);
  await walk(browser, [[path, ".champion"]]);

  await browser.page.setViewportSize(DESKTOP.viewport);
  await browser.settled();
  expect(await browser.page.locator(".bracket li").evaluateAll(sidesInBracket)).toEqual({
    lineIn: ["right"],
    lineOut: ["left"],
    bend: ["left"],
    arrow: ["left"],
    chips: ["left"],
  });
}, 300_000);

test("so does a banned player's screen", async () => {
  const { url, environment, players } = await club(["Ada"]);
  const [ada] = players;
  const browser = await browserOf(url, ada);
  await (await newUser(environment)).run(["ban", ada.id]);
  await walk(browser, [["/", `[role="alert"]:has-text("${madeUp("banned")}")`]]);
}, 300_000);
