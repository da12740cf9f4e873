import { expect, test } from "vitest";
import { connectApp } from "../kit/apps.ts";
import { eventually, startReceiver } from "../kit/receiver.ts";
import { browserOf, button, startSite } from "./kit/mat.ts";

test("a failing address gets a warning with its cause, which a good retry takes away", async () => {
  const { url, api } = await startSite();
  const [receiver, ada] = [await startReceiver(), await api.signUp()];
  receiver.answerWith(500);
  const page = await browserOf(url, ada, "/settings");
  await page.getByLabel("Discord, Slack, ntfy or your own address").fill(receiver.url);
  await page.getByLabel("Kind").selectOption("discord");
  await page.getByText("A mention, or a password").click();
  await page.getByLabel("to be mentioned").fill("42");
  await page.getByLabel("User name").fill("ada");
  await page.getByLabel("Its password").fill("p@ss/word");
  await button(page, "Add").click();
  await button(page, "Send a test").click();
  const warning = page.getByText("Messages aren't arriving");
  await warning.filter({ hasText: "The server at the address failed." }).waitFor();
  expect(receiver.received[0].headers.authorization).toBe(`Basic ${btoa("ada:p@ss/word")}`);
  expect(await ada.all("/v1/webhooks")).toMatchObject([
    { mention: "42", events: expect.arrayContaining(["turn.timedOut", "invitation.declined"]) },
  ]);
  receiver.answerWith(204);
  await button(page, "Try again").click();
  await warning.waitFor({ state: "detached" });
});

test("an older address hears of everything once its owner agrees", async () => {
  const { url, api } = await startSite();
  const ada = await api.signUp();
  const { id, events } = await ada.ok("POST", "/v1/webhooks", { url: (await startReceiver()).url });
  const page = await browserOf(url, ada, "/settings");
  await button(page, "Tell it everything").waitFor();
  expect((await ada.read(`/v1/webhooks/${id}`)).events).toEqual(events);
  await button(page, "Tell it everything").click();
  await eventually(async () =>
    expect((await ada.read(`/v1/webhooks/${id}`)).events).toEqual(
      expect.arrayContaining([...events, "game.cancelled"]),
    ),
  );
});

test("an app's address is sent what it missed, and the player is offered no test of it", async () => {
  const { url, api } = await startSite();
  const [receiver, ada] = [await startReceiver(), await api.signUp()];
  // It asks for a long pause, so that no retry comes by itself.
  receiver.answerWith(503, { "Retry-After": "3600" });
  const app = await connectApp(ada);
  const { id } = await app.ok("POST", "/v1/webhooks", { url: receiver.url });
  await ada.ok("POST", "/v1/games", { bots: ["easy"] });
  await eventually(async () =>
    expect(await app.all(`/v1/webhooks/${id}/deliveries`)).toMatchObject([{ attempts: [{}] }]),
  );
  const page = await browserOf(url, ada, "/settings");
  await page.getByText("Set up by this app").waitFor();
  const warning = page.getByText("Messages aren't arriving");
  await warning.waitFor();
  expect(await page.getByRole("button", { name: /Send a test|Try again/ }).count()).toBe(0);
  receiver.answerWith(204);
  await button(page, "Send what was missed").click();
  await page.getByText("Trying 1 missed message again.").waitFor();
  await warning.waitFor({ state: "detached" });
  await eventually(async () =>
    expect(await app.all(`/v1/webhooks/${id}/deliveries`)).toMatchObject([{ status: "delivered" }]),
  );
  expect(receiver.types()).toEqual(["turn.started", "turn.started"]);
  await button(page, "Send what was missed").click();
  await page.getByText("Nothing that still matters was missed.").waitFor();
});
