import { expect, test } from "vitest";
import { DESKTOP, openBrowser } from "./kit/chromium.ts";
import { button, seen, startSite } from "./kit/mat.ts";

async function openReference() {
  const { url } = await startSite();
  const page = await openBrowser(url, DESKTOP);
  await page.goto("/docs");
  const block = (id) => page.locator(`.opblock[id$="-${id}"]`);
  async function execute(id) {
    const [answer] = await Promise.all([
      page.waitForResponse(/\/v1\//),
      block(id).getByRole("button", { name: "Execute" }).click(),
    ]);
    expect(answer.ok(), await answer.text()).toBe(true);
    await block(id).locator(".live-responses-table").waitFor();
    return answer.status() === 204 ? null : answer.json();
  }
  async function tryOut(id) {
    await block(id).locator(".opblock-summary-control").click();
    await block(id).getByRole("button", { name: "Try it out" }).click();
    return execute(id);
  }
  return { block, execute, tryOut };
}

test("at /docs signing up authorizes the page, and the prefilled examples lead to a move, and to the next", async () => {
  const { block, execute, tryOut } = await openReference();
  await tryOut("createPlayer");
  const { id } = await tryOut("createGame");
  const game = await tryOut("getGame");
  const first = await tryOut("makeMove");
  const body = block("makeMove").locator("textarea");
  await expect
    .poll(async () => JSON.parse(await body.inputValue()), { timeout: 20_000 })
    .toEqual(first.game.you.legalMoves[0]);
  const second = await execute("makeMove");

  expect(game.id).toBe(id);
  expect(first.events[0]).toMatchObject({ seq: game.version + 1, seat: game.you.seat });
  expect(second.game.version).toBeGreaterThan(first.game.version);
});

test("at /docs, a new sign-up takes the place of a player who was deleted", async () => {
  const { execute, tryOut } = await openReference();
  await tryOut("createPlayer");
  await tryOut("deleteMe");
  const { player } = await execute("createPlayer");
  expect((await tryOut("getMe")).id).toBe(player.id);
});

test("/docs says how to install the server's own SDK", async () => {
  const { url } = await startSite();
  const page = await openBrowser(url);
  await page.goto("/docs/");
  await seen(page, `npm install ${url}/matchem-client.tgz`);
  const link = page.getByRole("link", { name: "matchem-client" });
  expect(await link.evaluate(({ href }) => href)).toBe(`${url}/matchem-client.tgz`);
});

test("the OAuth button at /docs gets a token through a popup", async () => {
  const { url } = await startSite();
  const page = await openBrowser(url, DESKTOP);
  await page.goto("/docs");
  await page.getByRole("button", { name: "Authorize", exact: true }).click();
  const dialog = page.locator(".modal-ux");
  const [popup] = await Promise.all([
    page.context().waitForEvent("page"),
    dialog.locator("button.authorize").last().click(),
  ]);
  await popup.getByLabel("Your name").fill("Ada");
  await button(popup, "Sign up to go on").click();
  await button(popup, "Allow").click();
  await dialog.getByText("Authorized", { exact: true }).waitFor();
  await dialog.getByRole("button", { name: "Close" }).last().click();

  const block = page.locator('.opblock[id$="-getMe"]');
  await block.locator(".opblock-summary-control").click();
  await block.getByRole("button", { name: "Try it out" }).click();
  const [answer] = await Promise.all([
    page.waitForResponse(/\/v1\/me$/),
    block.getByRole("button", { name: "Execute" }).click(),
  ]);
  expect(await answer.json()).toMatchObject({ name: "Ada" });
});
