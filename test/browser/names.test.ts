import { expect, test } from "vitest";
import { seat, signUpPlayers } from "../kit/games.ts";
import { eventually } from "../kit/receiver.ts";
import { browserOf, button, seen, startSite } from "./kit/mat.ts";
import { livePage } from "./kit/traffic.ts";

test("the mat follows a rename and a deletion, and a person named like a label is marked", async () => {
  const { url, api } = await startSite();
  const [ada, ben, cy] = await signUpPlayers(api, 3);
  const game = await seat([ada, ben, cy], { bots: ["hard"] });
  const page = await livePage(url, ada, game.path.replace("/v1/games", "/play"));
  const plate = (seat, text) =>
    eventually(async () =>
      expect(await page.locator(`.station[data-seat="${seat}"] h2`).textContent()).toContain(text),
    );
  await plate(1, "Ben");

  await ben.ok("PATCH", "/v1/me", { name: "You" });
  await cy.ok("PATCH", "/v1/me", { name: "Pip the bot" });
  await plate(1, "You (nickname)");
  await plate(2, "Pip the bot (nickname)");

  await cy.ok("DELETE", "/v1/me");
  await plate(2, "Deleted player");
  await ben.ok("POST", `${game.path}/resign`);
  await ada.ok("POST", `${game.path}/resign`);
  await page.reload();
  await plate(2, "Deleted player");
  await button(page, "Was it fair?").click();
  await seen(page, "The record holds the same cards and moves that this browser was shown.");
});

test("open talk follows a speaker's rename, and loses their lines when they are deleted", async () => {
  const { url, api } = await startSite();
  const [ada, ben] = await signUpPlayers(api);
  const game = await seat([ada, ben]);
  await ben.ok("POST", `${game.path}/messages`, { text: "Hello there" });
  const page = await browserOf(url, ada, `/play/${game.id}`);
  await button(page, /^Table talk/).click();
  await seen(page, "Hello there");
  await ben.ok("PATCH", "/v1/me", { name: "Benedict" });
  await page.getByRole("log").getByText("Benedict").waitFor();
  await ben.ok("DELETE", "/v1/me");
  await page.getByText("Hello there").waitFor({ state: "detached" });
});
