export interface Address {
  /** Within the site's folder. */
  readonly file: string;
  readonly headers: Readonly<Record<string, string>>;
  /** The build makes one for each language. */
  readonly translated?: boolean;
}

const OWN_CONNECTIONS = "connect-src 'self'";

function page(file: string, images: string, opener = "same-origin"): Address {
  const policy = [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    `img-src ${images}`,
    OWN_CONNECTIONS,
    "worker-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  return {
    file,
    translated: file === "index.html",
    headers: { "Content-Security-Policy": policy.join("; "), "Cross-Origin-Opener-Policy": opener },
  };
}

// The icon that shows a waiting turn is made in the page.
const MAT = page("index.html", "'self' data:");
// An app may open these in a popup, which must be able to hand the answer back to its opener.
const CONSENT = page("index.html", "'self' data:", "unsafe-none");
const REFERENCE_REDIRECT = page("oauth2-redirect.html", "'self'", "unsafe-none");
// The renderer's style sheet carries its icons within it.
const REFERENCE = page("docs.html", "'self' data:", "same-origin-allow-popups");
const OPENAPI: Address = { file: "openapi.yaml", headers: { "Access-Control-Allow-Origin": "*" } };
const CLIENT_PACKAGE: Address = { file: "matchem-client.tgz", headers: {} };

// Browsers look for a new worker and manifest at the same address, so these two have no hash.
const WORKER: Address = {
  file: "worker.js",
  translated: true,
  headers: { "Content-Security-Policy": "default-src 'none'; connect-src 'self'; img-src 'self'" },
};
const MANIFEST: Address = { file: "manifest.webmanifest", translated: true, headers: {} };

const CONSENT_PATH = /^\/(?:authorize|device|signin)\/?$/;
const MAT_PATH =
  /^\/(?:(?:leaderboard|new|players\/[^/]+|quick|rules|settings|tournaments(?:\/[^/]+)?|unsubscribe|play\/[^/]+(?:\/replay)?)\/?)?$/;
// No slash and no leading dot, so a name can't lead out of the folder.
const ASSET_PATH = /^\/(assets\/\w[\w.-]{0,100})$/;

export function addressOf(path: string): Address | null {
  if (MAT_PATH.test(path)) return MAT;
  if (path === "/docs" || path === "/docs/") return REFERENCE;
  if (CONSENT_PATH.test(path)) return CONSENT;
  if (path === "/oauth2-redirect.html") return REFERENCE_REDIRECT;
  if (path === "/openapi.yaml") return OPENAPI;
  if (path === "/matchem-client.tgz") return CLIENT_PACKAGE;
  if (path === "/worker.js") return WORKER;
  if (path === "/manifest.webmanifest") return MANIFEST;
  const file = ASSET_PATH.exec(path)?.[1];
  if (!file) return null;
  // An asset's name holds a hash of its content.
  return { file, headers: { "Cache-Control": "public, max-age=31536000, immutable" } };
}

/** `'self'` covers a socket on the page's own host and port, but not one at a gateway. */
export function allowingStream(
  address: Address | null,
  streamUrl: string | undefined,
): Address | null {
  const policy = address?.headers["Content-Security-Policy"];
  if (!address || !policy || !streamUrl) return address;
  const widened = policy.replace(
    OWN_CONNECTIONS,
    `${OWN_CONNECTIONS} ${new URL(streamUrl).origin}`,
  );
  return { ...address, headers: { ...address.headers, "Content-Security-Policy": widened } };
}
