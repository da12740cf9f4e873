import { isIP } from "node:net";
import type { RequestContext } from "../../platform/contract/operation.ts";
import type { Services } from "../../platform/contract/services.ts";
import { PROBLEMS, Problem } from "../../platform/problem.ts";

const LOOPBACK = ["127.0.0.1", "[::1]", "0.0.0.0", "[::]"];

/** WebAuthn needs a host name, and a secure page. */
export function takesPasskeys({ protocol, hostname }: URL): boolean {
  if (isIP(hostname) || hostname.startsWith("[")) return false;
  return protocol === "https:" || (protocol === "http:" && /(^|\.)localhost$/.test(hostname));
}

/** The origin at which the server's settings say that passkeys work, if there is one. */
export function homeOrigin({ settings }: Services): string | null {
  const url = new URL(settings.publicUrl);
  if (LOOPBACK.includes(url.hostname)) url.hostname = "localhost";
  return takesPasskeys(url) ? url.origin : null;
}

/**
 * The page that a request comes from, which may be at any of the server's own addresses. A forged
 * `Host` gains nothing, since a passkey is only ever checked against the origin that it was made at.
 */
export function requireOrigin({ services, header, baseUrl }: RequestContext): URL {
  const home = homeOrigin(services);
  const given = header("origin") ?? home ?? "";
  const url = URL.canParse(given) ? new URL(given) : null;
  const ownHosts = [header("host"), new URL(baseUrl).host];
  if (url && takesPasskeys(url) && (url.origin === home || ownHosts.includes(url.host))) return url;
  throw new Problem(
    PROBLEMS.not_enabled,
    home
      ? `Passkeys don't work from this address. Open ${home} instead.`
      : "Passkeys need this server to have an HTTPS address, or to be opened at localhost.",
  );
}
