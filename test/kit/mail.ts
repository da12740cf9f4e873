import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";
import { smtpMailer } from "../../api/features/email/smtp.ts";
import { createWorld } from "./world.ts";

export const SMTP_PASSWORD = "p@ss/word 1";

/** A real SMTP server on loopback. Set `faults.STEP` to a code and a text, or to "hang". */
export async function listenForMail(options = {}) {
  const received = [];
  const faults = {};
  function step(name, done, result?) {
    const fault = faults[name];
    if (!fault) done(null, result);
    else if (fault !== "hang")
      done(Object.assign(new Error(fault.slice(4)), { responseCode: Number(fault.slice(0, 3)) }));
  }
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    disabledCommands: ["STARTTLS"],
    closeTimeout: 1,
    ...options,
    onConnect: (_, done) => step("connect", done),
    onAuth: ({ username, password }, _, done) =>
      password === SMTP_PASSWORD ? step("auth", done, { user: username }) : done(new Error("No")),
    onRcptTo: (_address, _session, done) => step("recipient", done),
    async onData(stream, { envelope, hostNameAppearsAs: greeting, secure }, done) {
      const mail = await PostalMime.parse(await buffer(stream));
      const header = (name) => mail.headers.find(({ key }) => key === name)?.value;
      const rcpt = envelope.rcptTo.map(({ address }) => address);
      if (!faults.data)
        received.push({
          ...mail,
          header,
          rcpt,
          greeting,
          secure,
          code: /\b\d{8,}\b/.exec(mail.text)?.[0],
        });
      step("data", done);
    },
  });
  server.on("error", () => {});
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const environment = {
    MATCHEM_SMTP_URL: `smtp://cards:${encodeURIComponent(SMTP_PASSWORD)}@127.0.0.1:${server.server.address().port}`,
    MATCHEM_MAIL_FROM: "Cards <cards@example.com>",
  };
  return {
    received,
    faults,
    environment,
    server,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}

export async function startMailServer(options?) {
  const smtp = await listenForMail(options);
  onTestFinished(smtp.close);
  return smtp;
}

/** A world that mails through such a server. */
export async function createMailWorld(adapter = "embedded", environment = {}, seed?) {
  const [world, smtp] = [await createWorld(adapter, environment, seed), await startMailServer()];
  const useMailer = (timeoutMs?) => {
    world.services.mailer = smtpMailer(smtp.environment, (line) => world.log.push(line), timeoutMs);
  };
  useMailer();
  async function newestMail() {
    await world.settle();
    return smtp.received.at(-1);
  }
  async function confirm(player, address) {
    await player.ok("PUT", "/v1/me/email", { address });
    return player.post("/v1/me/email/confirm", { code: (await newestMail()).code });
  }
  async function signIn(address) {
    await world.api.ok("POST", "/v1/sign-in/email", { address });
    return world.api.post("/v1/sign-in/email/confirm", {
      address,
      code: (await newestMail()).code,
    });
  }
  return { ...world, smtp, useMailer, newestMail, confirm, signIn };
}
