import { expect, test } from "vitest";
import { smtpMailer } from "../../../../api/features/email/smtp.ts";
import { readMailSettings } from "../../../../api/platform/settings/mail.ts";
import { HOUR, MINUTE } from "../../../../api/platform/time.ts";
import { outcome } from "../../../kit/client.ts";
import { seat } from "../../../kit/games.ts";
import { createMailWorld, SMTP_PASSWORD, startMailServer } from "../../../kit/mail.ts";
import { eventually } from "../../../kit/receiver.ts";
import { startTestServer } from "../../../kit/server.ts";
import { PUBLIC_URL } from "../../../kit/world.ts";

const ADA = "ada@example.com";

async function subscribed() {
  const world = await createMailWorld();
  const ada = await world.api.signUp();
  await world.confirm(ada, ADA);
  const webhook = await ada.ok("POST", "/v1/webhooks", { format: "email" });
  const path = `/v1/webhooks/${webhook.id}`;
  world.smtp.received.length = 0;
  async function ping() {
    await ada.ok("POST", `${path}/ping`);
    await world.settle();
    return (await ada.all(`${path}/deliveries`))[0];
  }
  return { world, ada, webhook, path, ping, mails: world.smtp.received };
}

test("an invitation, a turn and a result come as one thread, with names as text", async () => {
  const { world, ada, mails } = await subscribed();
  const ben = await world.api.signUp('<b>Bén</b> & "co"');
  const { id } = await ben.ok("POST", "/v1/games", { invite: [ada.id] });
  await world.settle();
  const game = await ada.ok("POST", `/v1/games/${id}/join`);
  for (
    let view = game;
    view.you.legalMoves.length === 0;
    view = await ada.read(`/v1/games/${id}`)
  ) {
    const { you } = await ben.read(`/v1/games/${id}`);
    await ben.ok("POST", `/v1/games/${id}/moves`, you.legalMoves[0]);
  }
  await world.pass(5 * MINUTE);
  await ben.ok("POST", `/v1/games/${id}/resign`);
  await world.settle();

  expect(mails.map(({ text }) => /invited|your turn|you won/.exec(text)[0])).toEqual([
    "invited",
    "your turn",
    "you won",
  ]);
  expect(new Set(mails.map(({ messageId }) => messageId)).size).toBe(3);
  for (const mail of mails) {
    expect(mail).toMatchObject({
      rcpt: [ADA],
      from: { name: "Cards", address: "cards@example.com" },
      subject: "Your MATCH'EM game",
      references: `<game-${id}@cards.example.com>`,
    });
    expect(mail.text).toContain(`${PUBLIC_URL}/play/${id}`);
    expect(mail.html).toContain("&#60;b&#62;Bén");
    expect(mail.html).not.toContain("<b>");
  }
});

test("a player who moves within the default delay gets no mail", async () => {
  const { world, ada, mails } = await subscribed();
  const game = await seat([ada, await world.api.signUp("Ben")]);
  for (let moves = 0; moves < 6; moves++) {
    await world.pass(2 * MINUTE);
    await game.move();
  }
  expect(mails).toEqual([]);
  while (!(await game.view()).you.legalMoves.length) await game.move();
  await world.pass(5 * MINUTE);
  expect(mails).toHaveLength(1);
});

test("one POST unsubscribes, and a GET changes nothing", async () => {
  const { world, ada, path, ping, mails } = await subscribed();
  await ping();
  expect(mails[0].header("list-unsubscribe-post")).toBe("List-Unsubscribe=One-Click");
  const link = mails[0].header("list-unsubscribe").slice(1, -1).replace(PUBLIC_URL, "");
  expect((await world.api.get(link)).body).toEqual({ subscribed: true });
  const page = await world.api.get(link, { Accept: "text/html" });
  expect(mails[0].text).toContain(page.headers.get("location"));
  expect(outcome(await world.api.post(`${link}x`))).toBe("422 not_verified");
  expect((await ada.read(path)).status).toBe("active");

  const form = { "Content-Type": "application/x-www-form-urlencoded" };
  for (const _ of [1, 2])
    expect(outcome(await world.api.post(link, "List-Unsubscribe=One-Click", form))).toBe("200");
  await (await world.api.signUp("Ben")).ok("POST", "/v1/games", { invite: [ada.id] });
  await world.pass(HOUR);
  expect(mails).toHaveLength(1);
  expect(outcome(await world.signIn(ADA))).toBe("201");
});

test("a subscription hides the address, outlasts its device, and ends with the address", async () => {
  const { world, ada, webhook } = await subscribed();
  expect(JSON.stringify(webhook)).not.toContain(ADA);
  const device = ada.as((await world.signIn(ADA)).body.token);
  await device.ok("POST", "/v1/webhooks", { format: "email" });
  await device.ok("DELETE", "/v1/me/tokens/current");
  expect(await ada.all("/v1/webhooks")).toMatchObject([{ status: "active" }]);
  await ada.ok("DELETE", "/v1/me/email");
  expect(await ada.all("/v1/webhooks")).toEqual([]);
  expect(outcome(await ada.post("/v1/webhooks", { format: "email" }))).toBe("422 invalid_request");
});

test.each([
  ["connect", "421 Busy", "pending", "active"],
  ["auth", `535 Not ${SMTP_PASSWORD}`, "pending", "active"],
  ["recipient", "451 Later", "pending", "active"],
  ["recipient", `550 5.7.1 No relaying to ${ADA}`, "pending", "active"],
  ["recipient", "550 5.1.8 Sender address rejected", "pending", "active"],
  ["recipient", "550 Relay not permitted", "pending", "active"],
  ["recipient", "552 5.2.2 Mailbox full", "failed", "active"],
  ["recipient", "550 5.1.1 No such user", "failed", "disabled"],
  ["data", "554 Email address is not verified", "pending", "active"],
  ["connect", "hang", "pending", "active"],
  ["data", "hang", "pending", "active"],
])(
  "at %s, %s leaves a mail %s and the subscription %s",
  async (step, fault, status, subscription) => {
    const { world, ada, path, ping } = await subscribed();
    world.smtp.faults[step] = fault;
    if (fault === "hang") world.useMailer(250);
    expect((await ping()).status).toBe(status);
    expect((await ada.read(path)).status).toBe(subscription);
    // Only a line with an error raises the host's alarm.
    expect(world.log.filter(({ name }) => name === "mail").map((line) => "error" in line)).toEqual([
      status === "pending",
    ]);
    expect(JSON.stringify(world.log)).not.toMatch(/p@ss|p%40ss|ada@/);
    await eventually(() => expect(world.smtp.server.connections.size).toBe(0));
  },
);

test("a week of the host's own failures doesn't turn a player's mail off", async () => {
  const { world, ada, path, ping } = await subscribed();
  world.smtp.faults.data = "554 Email address is not verified";
  for (let day = 0; day < 7; day++) {
    await ping();
    await world.pass(24 * HOUR);
  }
  expect(await ada.read(path)).toMatchObject({
    status: "active",
    failingSince: expect.any(String),
  });
});

async function mailThrough(smtp, environment = {}) {
  const mailer = smtpMailer({ ...smtp.environment, ...environment }, () => {});
  await mailer({ to: ADA, subject: "Hello", text: "Hello", html: "Hello" });
  return smtp.received;
}

test.each([
  ["https://play.example.org/cards", "play.example.org"],
  ["http://127.0.0.1:8080", "example.com"],
  ["http://[::1]", "example.com"],
  ["https://nas.local", "example.com"],
  [undefined, "example.com"],
])("at %s the server greets as %s", async (MATCHEM_PUBLIC_URL, greeting) => {
  expect(await mailThrough(await startMailServer(), { MATCHEM_PUBLIC_URL })).toMatchObject([
    { greeting },
  ]);
});

test("a relay on loopback gets the STARTTLS that it wants before a login, whatever its certificate", async () => {
  const smtp = await startMailServer({ allowInsecureAuth: false, disabledCommands: [] });
  expect(await mailThrough(smtp)).toMatchObject([{ secure: true }]);
});

test("a code and a notification arrive once the mail server is back, and only once", async () => {
  const { world, ada, mails } = await subscribed();
  world.smtp.faults.recipient = "451 Later";
  await (await world.api.signUp("Ben")).ok("POST", "/v1/games", { invite: [ada.id] });
  await world.api.ok("POST", "/v1/sign-in/email", { address: ADA });
  await world.settle();
  world.smtp.faults.recipient = undefined;
  await world.pass(HOUR);
  expect(mails.map(({ subject }) => subject).sort()).toEqual([
    "Your MATCH'EM code to sign in",
    "Your MATCH'EM game",
  ]);
});

test.each([
  [
    "smtp://a:b%40c@mail.example.com",
    { port: 587, secure: false, ignoreTLS: false, login: { user: "a", pass: "b@c" } },
  ],
  ["smtps://mail.example.com", { port: 465, secure: true, login: null }],
  ["smtp://[::1]:25", { host: "::1", onLoopback: true }],
])("the mail server %s is understood", (url, server) => {
  expect(readMailSettings({ MATCHEM_SMTP_URL: url, MATCHEM_MAIL_FROM: ADA })).toMatchObject({
    server,
  });
});

test.each([
  [{ MATCHEM_SMTP_URL: "smtp://a:secret@127.0.0.1" }, "Set both"],
  [{ MATCHEM_SMTP_URL: "smtp://a:secret/@127.0.0.1", MATCHEM_MAIL_FROM: ADA }, "percent-encoded"],
  [
    { MATCHEM_SMTP_URL: "smtp://a:secret@127.0.0.1", MATCHEM_MAIL_FROM: "Ada" },
    "MATCHEM_MAIL_FROM must",
  ],
])("%o stops the server, without showing the password", async (environment, words) => {
  const { message } = await startTestServer(environment).catch((error) => error);
  expect(message).toContain(words);
  expect(message).not.toContain("secret");
});
