import { asciiAddress, publicHostName } from "../domains.ts";
import { PUBLIC_URL } from "./settings.ts";
import type { Environment, Syntax } from "./variables.ts";
import { readVariable, StartError } from "./variables.ts";

export interface SmtpServer {
  readonly host: string;
  readonly port: number;
  /** TLS from the first byte. Otherwise it is begun by STARTTLS. */
  readonly secure: boolean;
  readonly ignoreTLS: boolean;
  readonly onLoopback: boolean;
  readonly login: { readonly user: string; readonly pass: string } | null;
}

export interface MailSettings {
  readonly server: SmtpServer;
  readonly from: { readonly name: string; readonly address: string };
  /** Our name in `EHLO`. Strict relays refuse an IP address or a private name. */
  readonly greeting: string;
}

export const MAIL_FROM: Syntax<MailSettings["from"]> = {
  expected: "an email address, or a name and one in angle brackets",
  parse(text) {
    const [, name = "", inBrackets] = /^"?([^<>"\r\n]*?)"? *<(.*)>$/.exec(text) ?? [];
    const address = asciiAddress(inBrackets ?? text);
    return /^[^\s@<>,;"]+@[^\s@<>,;"]+$/.test(address)
      ? { name: name || "MATCH'EM", address }
      : null;
  },
};

function parseSmtpUrl(text: string): SmtpServer | null {
  try {
    const { protocol, hostname, port, username, password, pathname, search, hash } = new URL(text);
    if (!/^smtps?:$/.test(protocol) || !hostname || pathname.length > 1 || hash) return null;
    if (search && search !== "?ignoreTLS=true") return null;
    const secure = protocol === "smtps:";
    return {
      host: hostname.replace(/^\[|\]$/g, ""),
      port: Number(port) || (secure ? 465 : 587),
      secure,
      ignoreTLS: search !== "",
      onLoopback: /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname),
      login: username
        ? { user: decodeURIComponent(username), pass: decodeURIComponent(password) }
        : null,
    };
  } catch {
    return null;
  }
}

/** Null where mail is off. No message quotes the SMTP address, which holds a password. */
export function readMailSettings(environment: Environment): MailSettings | null {
  const url = environment.MATCHEM_SMTP_URL?.trim();
  const from = readVariable(environment, "MATCHEM_MAIL_FROM", MAIL_FROM);
  if (!url && !from) return null;
  if (!url || !from)
    throw new StartError("Set both MATCHEM_SMTP_URL and MATCHEM_MAIL_FROM, or neither.");
  const server = parseSmtpUrl(url);
  const publicUrl = readVariable(environment, "MATCHEM_PUBLIC_URL", PUBLIC_URL);
  const greeting = (publicUrl && publicHostName(publicUrl)) || from.address.replace(/.*@/, "");
  if (server) return { server, from, greeting };
  throw new StartError(
    "MATCHEM_SMTP_URL must be like smtp://user:password@host:587 or smtps://user:password@host, with the user and password percent-encoded.",
  );
}
