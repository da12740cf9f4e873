import { expect, test } from "vitest";
import { exportOf, importInto } from "../api/operator/kit.ts";
import { ONE_HAND, signUpPlayers, startGame, TestGame } from "../kit/games.ts";
import { browserOf, button, seen, skipTo, startSite } from "./kit/mat.ts";

/** Of the replay, the moves shown, the commitment and the entropy. */
async function outcomes(page) {
  await button(page, "Was it fair?").click();
  await page.locator(".findings").waitFor();
  const findings = page.locator(".findings li");
  return findings.evaluateAll((items) => items.map((item) => item.dataset.outcome).join(" "));
}

test("an ending that the server rewrites after showing it fails the check", async () => {
  const [server, rewritten] = [await startSite(), await startSite()];
  const testGame = await startGame(server.api, ONE_HAND);
  const [ada] = testGame.players;
  const page = await browserOf(server.url, ada, `/play/${testGame.id}`);
  await page.locator(".table").waitFor();
  await importInto(rewritten, (await exportOf(server)).text);
  await skipTo(page, (await testGame.play()).version);
  await page.reload();
  expect(await outcomes(page)).toBe("passed passed passed unknown");

  await ada.at(rewritten.api).ok("POST", `${testGame.path}/resign`);
  await page.route("**/v1/**", async (route) => {
    const url = route.request().url().replace(server.url, rewritten.url);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.reload();
  expect(await outcomes(page)).toBe("passed failed passed unknown");
  await seen(page, "The game does not check out.");
});

test("a browser that first sees a game after its end vouches for none of it", async () => {
  const { url, api } = await startSite();
  const testGame = await startGame(api, ONE_HAND);
  await testGame.play();
  const page = await browserOf(url, testGame.players[0], `/play/${testGame.id}`);
  await page.locator(".result").waitFor();
  await page.reload();
  expect(await outcomes(page)).toBe("passed unknown unknown unknown");
  await seen(page, "as far as this browser can tell");
});

test("leaving a table and joining it again from another device fails nothing", async () => {
  const { url, api } = await startSite();
  const players = await signUpPlayers(api, 3);
  const [ada, ben, cy] = players;
  const { id } = await ada.ok("POST", "/v1/games", {
    players: 3,
    visibility: "public",
    ...ONE_HAND,
  });
  const testGame = new TestGame(id, players);
  const page = await browserOf(url, ben, `/play/${id}`);
  await button(page, /^Join as/).click();
  await seen(page, "Waiting for 1 more player");
  await ben.ok("POST", `${testGame.path}/leave`);
  await ben.ok("POST", `${testGame.path}/join`, { entropy: "phone" });
  await cy.ok("POST", `${testGame.path}/join`);
  await page.reload();
  await page.locator(".table").waitFor();
  await skipTo(page, (await testGame.play()).version);
  expect(await outcomes(page)).toBe("passed passed passed unknown");
});
