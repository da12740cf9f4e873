import type SMTPConnection from "nodemailer/lib/smtp-connection";
import type { Logger } from "../../platform/logger.ts";
import { ATTEMPT_TIMEOUT } from "../../platform/outbound/message.ts";
import type { MailSettings } from "../../platform/settings/mail.ts";
import { readMailSettings } from "../../platform/settings/mail.ts";
import type { Environment } from "../../platform/settings/variables.ts";
import { StartError } from "../../platform/settings/variables.ts";
import type { AttemptReport } from "../notifications/channel.ts";
import type { Mail, Mailer } from "./mailer.ts";

interface Sending {
  readonly environment: Environment;
  readonly log: Logger;
  readonly timeoutMs: number;
  readonly stopping: AbortSignal | undefined;
}

async function compose(
  { from }: MailSettings,
  { thread, unsubscribeUrl, language, ...mail }: Mail,
): Promise<Buffer> {
  const { default: MailComposer } = await import("nodemailer/lib/mail-composer");
  const headers = {
    "Auto-Submitted": "auto-generated",
    "Content-Language": language,
    ...(unsubscribeUrl && {
      // Not folded, since some readers don't join a folded address again.
      "List-Unsubscribe": { prepared: true, value: `<${unsubscribeUrl}>` },
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }),
  };
  return new MailComposer({ ...mail, from, headers, inReplyTo: thread, references: thread })
    .compile()
    .build();
}

/** The library's own timeouts are for each step, so one signal bounds the whole exchange. */
async function exchange(
  { server, from, greeting }: MailSettings,
  to: string,
  message: Buffer,
  signal: AbortSignal,
): Promise<void> {
  const { login, onLoopback, ...address } = server;
  const { default: Connection } = await import("nodemailer/lib/smtp-connection");
  const connection = new Connection({
    ...address,
    name: greeting,
    // A password never crosses a network in the clear.
    requireTLS: login !== null && !server.ignoreTLS && !onLoopback,
    // A relay on this machine may insist on STARTTLS, but seldom has a certificate that could be checked.
    ...(onLoopback &&
      !server.secure && { opportunisticTLS: true, tls: { rejectUnauthorized: false } }),
    socketCloseTimeout: 0,
  });
  return new Promise<void>((resolve, reject) => {
    const then =
      (next: () => void) =>
      (error?: Error | null): void =>
        error ? reject(error) : next();
    const send = (): void => connection.send({ from: from.address, to }, message, then(resolve));
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason), { once: true });
    connection.on("error", reject);
    connection.connect(then(login ? () => connection.login(login, then(send)) : send));
  }).finally(() => connection.close());
}

/** RFC 3463's codes for a recipient's address and mailbox. 5.1.0, 5.1.7 and 5.1.8 may mean the sender's. */
const ABOUT_MAILBOX = /^5\d\d[ -]5\.(1\.([1-46]|10)|2\.[12])\b/;

/**
 * A server may put off refusing the sender, or relaying, until `RCPT TO` or the end of `DATA`. So a
 * failure is the host's, and is retried, unless its code names the recipient's mailbox.
 */
function reportOf({
  command,
  responseCode,
  response = "",
}: SMTPConnection.SMTPError): AttemptReport {
  const reply = { statusCode: responseCode ?? null, retryAfter: null };
  const detail = command === "RCPT TO" && ABOUT_MAILBOX.exec(response)?.[1];
  if (detail === "1.1") return { ...reply, result: "gone", error: "There is no such mailbox." };
  if (detail) return { ...reply, result: "refused", error: "The mailbox takes no mail." };
  const error = responseCode
    ? "The mail server isn't taking mail just now."
    : "The mail server gave no answer.";
  return { ...reply, result: "retry", error, hostAtFault: true };
}

/** A mail server's message may quote an address or a login, so only its code is logged. */
function causeOf(error: SMTPConnection.SMTPError): string {
  const { code, command, response, responseCode, message } = error;
  if (error instanceof StartError) return message;
  if (error.name === "TimeoutError") return "The SMTP server didn't finish in time.";
  const codes = /^\d{3}([ -]\d\.\d{1,3}\.\d{1,3}\b)?/.exec(response ?? "")?.[0] ?? responseCode;
  return response
    ? `SMTP ${code} at ${command}: the server answered ${codes}.`
    : `SMTP ${code}: ${message}`;
}

async function sendBySmtp(
  { environment, log, timeoutMs, stopping }: Sending,
  mail: Mail,
): Promise<AttemptReport> {
  const attempt = new AbortController();
  const stop = (): void => attempt.abort();
  const timer = setTimeout(() => attempt.abort(new DOMException("", "TimeoutError")), timeoutMs);
  stopping?.addEventListener("abort", stop);
  try {
    stopping?.throwIfAborted();
    const settings = readMailSettings(environment);
    if (!settings) throw new StartError("MATCHEM_SMTP_URL is not set.");
    await exchange(settings, mail.to, await compose(settings, mail), attempt.signal);
    return { result: "delivered", statusCode: 250, retryAfter: null, error: null };
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error();
    if (stopping?.aborted) return { ...reportOf(error), abandoned: true };
    const report = reportOf(error);
    // A player's mistyped address is no fault of the server's, and must set off no alarm.
    const cause = report.hostAtFault ? { error: causeOf(error) } : { code: causeOf(error) };
    log({ kind: "server", name: "mail", ...cause });
    return report;
  } finally {
    clearTimeout(timer);
    stopping?.removeEventListener("abort", stop);
  }
}

/** The mail settings are read for each mail, so that a wrong setting breaks only mail. */
export function smtpMailer(
  environment: Environment,
  log: Logger,
  timeoutMs = ATTEMPT_TIMEOUT,
): Mailer {
  return (mail, stopping) => sendBySmtp({ environment, log, timeoutMs, stopping }, mail);
}
