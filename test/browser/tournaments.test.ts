import { expect, test } from "vitest";
import { TableUnavailable } from "../../api/platform/table/table.ts";
import type { Client } from "../kit/client.ts";
import { ONE_HAND } from "../kit/games.ts";
import { eventually } from "../kit/receiver.ts";
import { DESKTOP, openBrowser } from "./kit/chromium.ts";
import { browserOf, button, expectAccessible, playerIn, seen, startSite } from "./kit/mat.ts";
import { startWorld } from "./kit/world.ts";

const SMALL = { viewport: { width: 320, height: 568 }, hasTouch: true };

/** Its entrants are seeded in the order of their names. */
async function tournamentOf(api: Client, names: string[], terms) {
  const organizer = await api.signUp("Olga");
  const { id, inviteCode } = await organizer.ok("POST", "/v1/tournaments", {
    name: "Spring cup",
    game: ONE_HAND,
    ...terms,
  });
  const path = `/v1/tournaments/${id}`;
  const entrants = [];
  for (const name of names) {
    const entrant = await api.signUp(name);
    await entrant.ok("POST", `${path}/join`, { inviteCode });
    entrants.push(entrant);
  }
  const gameBetween = (a: Client, b: Client) =>
    eventually(async () => {
      const { pairings } = await organizer.read(path);
      const open = pairings.find(
        ({ players, winner }) => !winner && players.includes(a.id) && players.includes(b.id),
      );
      expect(open?.gameId).toBeTruthy();
      return open.gameId;
    });
  async function beat(winner: Client, loser: Client) {
    await loser.ok("POST", `/v1/games/${await gameBetween(winner, loser)}/resign`);
  }
  const start = () => organizer.ok("POST", `${path}/start`);
  return {
    organizer,
    entrants,
    path,
    page: `/tournaments/${id}`,
    inviteCode,
    start,
    gameBetween,
    beat,
  };
}

const link = (page, name) => page.getByRole("link", { name });

test("one form and one link lead to a winner, whose profile counts the title", async () => {
  const { url, api } = await startSite();
  const ada = await api.signUp("Ada");
  const page = await browserOf(url, ada, "/", SMALL);
  await link(page, "Tournaments").click();
  await link(page, "New tournament").click();
  await page.getByLabel("Name of the tournament").fill("<b>Spring</b> cup");
  await seen(page, "expect roughly 1 to 2 weeks");
  await expectAccessible(page);
  await button(page, "Create the tournament").click();
  await seen(page, "You can start it once 2 have entered.");

  const visitor = await openBrowser(url, SMALL);
  await visitor.goto(await page.getByLabel("Link to enter by").inputValue());
  for (const text of [
    "<b>Spring</b> cup",
    "First to 1 chip",
    "24 hours a turn",
    "up to 15 may begin at once",
  ])
    await seen(visitor, text);
  await expectAccessible(visitor);
  await visitor.getByLabel("Your name").fill("Ben");
  await button(visitor, "Enter the tournament").click();
  await seen(visitor, "You are in.");

  await seen(page, "Entrants: 2 of 16");
  await expectAccessible(page);
  await button(page, "Start the tournament").click();
  await button(page, "Yes, start").click();
  await link(visitor, /^Against Ada/).click();
  await link(visitor, "Tournament: <b>Spring</b> cup").waitFor();
  await expectAccessible(visitor);
  const gameId = new URL(visitor.url()).pathname.split("/").at(-1);
  await (await playerIn(visitor, api)).ok("POST", `/v1/games/${gameId}/resign`);

  await seen(page, "You won!");
  await link(visitor, "Back to the tournament").click();
  await seen(visitor, "Ada won!");
  await link(page, "MATCH'EM home").click();
  await page.getByRole("region", { name: "Your tournaments" }).getByText("You won").waitFor();
  await link(page, "Your record").click();
  await seen(page, "Tournaments won1");
});

test("standings follow the results, say how a tie was broken, and lead to each game", async () => {
  const { url, api } = await startSite();
  const names = ["Ada", "Ben", "Cy", "W".repeat(40), "شهرزاد", "Flo"];
  const cup = await tournamentOf(api, names, { format: "roundRobin" });
  const [ada, ben, cy, , , flo] = cup.entrants;
  await cup.start();
  const page = await browserOf(url, ada, cup.page, SMALL);
  await seen(page, "0 of 15 decided");
  const gameId = await cup.gameBetween(ada, ben);
  await cup.beat(ben, ada);
  await cup.beat(ada, cy);
  await page
    .getByRole("row", { name: /^1 Ben Above Ada on wins among those tied 1 of 1/ })
    .waitFor();
  expect(await link(page, /^Ada lost to Ben ?, chips 0 to 0/).getAttribute("href")).toBe(
    `/play/${gameId}`,
  );

  await flo.ok("POST", `${cup.path}/leave`);
  await link(page, "Ada beat Flo by walkover").waitFor();
  await expectAccessible(page);
  await seen(page, "Scroll sideways for the rest.");
  // An entrant may watch a game that isn't theirs.
  await link(page, /^Ben against Cy ?: being played/).click();
  await seen(page, "You are watching.");
  await link(page, "Tournament: Spring cup").click();
  await button(page, "Withdraw").click();
  await button(page, "Yes, withdraw").click();
  await seen(page, "You are out of the tournament");
});

test("groups lead into a bracket, which a visitor can follow on a phone and a desktop", async () => {
  const { url, api } = await startSite();
  const names = ["Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"];
  const cup = await tournamentOf(api, names, {
    format: "groups",
    groupSize: 3,
    visibility: "public",
  });
  const page = await openBrowser(url, SMALL);
  await page.goto("/");
  await link(page, "Tournaments").click();
  await link(page, /^Spring cup/).waitFor();
  await link(page, /^Spring cup/).click();
  await seen(page, "Entrants: 9 of 128");

  const { pairings } = await cup.start();
  const entrant = (id) => cup.entrants.find((player) => player.id === id);
  for (const { players } of pairings.filter(({ group }) => group === 1 || group === 3))
    await cup.beat(...players.map(entrant));
  await eventually(async () => {
    expect((await api.read(cup.path)).pairings.filter(({ winner }) => winner)).toHaveLength(6);
  });
  await page.reload();
  await page.getByRole("row", { name: /Ada Through to the knockout/ }).waitFor();
  await seen(page, /by a bye: Ada and Winner of group 2\./);
  await seen(page, "Final : Winner of semi-final 1, against Winner of semi-final 2");
  await expectAccessible(page);
  await page.setViewportSize(DESKTOP.viewport);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
});

test("a blocker is warned before entering, and the organizer removes and cancels", async () => {
  const { url, api } = await startSite();
  const cup = await tournamentOf(api, ["Ben", "Cy"], { format: "knockout" });
  const [ben] = cup.entrants;
  const ada = await api.signUp("Ada");
  await ada.ok("PUT", `/v1/me/blocks/${ben.id}`);
  const page = await browserOf(url, ada, `${cup.page}#invite=${cup.inviteCode}`, SMALL);
  await seen(page, "You have blocked Ben, who has entered.");
  await button(page, "Enter as Ada").click();
  await seen(page, "You are in.");
  // Without the link's code, only entrants see a private tournament.
  await page.goto(cup.page);
  await button(page, "Withdraw").click();
  await button(page, "Enter as Ada").click();
  await seen(page, "You are in.");

  const organizing = await browserOf(url, cup.organizer, cup.page, SMALL);
  await button(organizing, "Remove Ada").click();
  await button(organizing, "Yes, remove").click();
  await seen(page, "Its organizer has removed you.");
  await expectAccessible(page);

  await cup.start();
  await link(organizing, /^Final Being played.*Ben.*Cy/).waitFor();
  await button(organizing, "Cancel the tournament").click();
  await button(organizing, "Yes, cancel it").click();
  await seen(organizing, "Its organizer cancelled it.");
  await expectAccessible(organizing);
});

test("whoever is removed from a public tournament is told so, and isn't offered a way in", async () => {
  const { url, api } = await startSite();
  const cup = await tournamentOf(api, ["Ada"], { format: "knockout", visibility: "public" });
  const [ada] = cup.entrants;
  const page = await browserOf(url, ada, cup.page, SMALL);
  await seen(page, "You are in.");
  await cup.organizer.ok("DELETE", `${cup.path}/entrants/${ada.id}`);
  await page.reload();
  await seen(page, "Its organizer has removed you.");
  expect(await button(page, "Enter as Ada").count()).toBe(0);
});

test("an entrant whose games couldn't be made yet isn't told that they have played them", async () => {
  const { world, browserOf } = await startWorld();
  const cup = await tournamentOf(world.api, ["Ada", "Ben", "Cy"], { format: "roundRobin" });
  const table = new Proxy(world.table, {
    get:
      (real, method) =>
      (first, ...rest) =>
        method === "put" && first.pk.startsWith("game#")
          ? Promise.reject(new TableUnavailable("down"))
          : real[method](first, ...rest),
  });
  await cup.organizer.at(world.newProcess({ table }).api).post(`${cup.path}/start`);
  const page = await browserOf(cup.entrants[0], cup.page);
  await seen(page, "They are about to begin.");

  await world.pass(600_000);
  await page.reload();
  await link(page, /Against.*Ben/).waitFor();
});
