import { expect, test } from "vitest";
import { startMailServer } from "../kit/mail.ts";
import { eventually } from "../kit/receiver.ts";
import { openBrowser } from "./kit/chromium.ts";
import { browserOf, button, expectAccessible, seen, startSite } from "./kit/mat.ts";

test("an address is confirmed, signs in elsewhere, gets news, and unsubscribes", async () => {
  const smtp = await startMailServer();
  const { url, api } = await startSite(smtp.environment);
  const mail = (index) => eventually(() => smtp.received[index] ?? expect.unreachable());
  const ada = await api.signUp();
  const page = await browserOf(url, ada, "/settings");
  smtp.faults.recipient = "550 5.1.1 No such user";
  await page.getByLabel("Email address").fill("ada@bücherei.example");
  await button(page, "Send a code").click();
  await seen(page, "The mail server refused ada@bücherei.example");
  smtp.faults.recipient = undefined;
  await button(page, "Start again").click();
  await page.getByLabel("Email address").fill("ada@example.com");
  await button(page, "Send a code").click();
  await page.getByLabel("Code from the email").fill("00000000");
  await button(page, "Confirm").click();
  await seen(page, "That code doesn't work.");
  await page.getByLabel("Code from the email").fill((await mail(0)).code);
  await button(page, "Confirm").click();
  await button(page, "Stop the news").waitFor();
  await expectAccessible(page);

  const other = await openBrowser(url);
  await other.goto("/signin");
  await other.getByLabel("Email address").fill("ada@example.com");
  await button(other, "Send a code").click();
  await other.getByLabel("Code from the email").fill((await mail(1)).code);
  await expectAccessible(other);
  await button(other, "Sign in with the code").click();
  await seen(other, "Hello, Ada");

  await (await api.signUp("Ben")).ok("POST", "/v1/games", { invite: [ada.id] });
  const reader = await openBrowser(url);
  await reader.goto((await mail(2)).header("list-unsubscribe").slice(1, -1));
  await button(reader, "Unsubscribe").click();
  await seen(reader, "You get no more emails");
  await page.reload();
  await seen(page, "News by email is off.");
  await button(page, "Remove").click();
  await button(page, "Yes, remove it").click();
  await seen(page, "No other player sees your address.");
});
