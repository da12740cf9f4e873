import * as m from "#messages/account";

/** This computer's own addresses, from which `localhost` leads to the same server. */
export const AT_LOOPBACK = /^(127\.0\.0\.1|0\.0\.0\.0|\[::1\])$/.test(location.hostname);

export const LOCALHOST = `${location.protocol}//localhost${location.port && `:${location.port}`}`;

/** An app that asks for access knows the server by the address that it was given, so the consent page passes that on. */
export function thisPageAtLocalhost(): string {
  const url = new URL(location.href);
  if (url.searchParams.has("client_id")) url.searchParams.set("moved_from", url.hostname);
  url.hostname = "localhost";
  return url.href;
}

/** Why passkeys can't work on this page. Null where they can. */
export function passkeyObstacle(): string | null {
  if (AT_LOOPBACK) return m.passkeysNeedLocalhost({ host: location.hostname });
  if (!isSecureContext) return m.passkeysNeedHttps();
  if (/^([\d.]+|\[.*)$/.test(location.hostname)) return m.passkeysNeedName();
  return "PublicKeyCredential" in globalThis ? null : m.passkeysUnsupported();
}
