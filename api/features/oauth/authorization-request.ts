import * as z from "zod";
import type { RequestContext } from "../../platform/contract/operation.ts";
import { lazySchema } from "../../platform/http/schema.ts";
import { invalid, Problem } from "../../platform/problem.ts";
import { REDIRECT_URI_LENGTH } from "./limits.ts";
import { OAuthError } from "./oauth-error.ts";
import type { AskedAccess } from "./parameters.ts";
import { accessAsked, clientIdField, readParameters } from "./parameters.ts";

/** The query of the consent page's address, once it is known to be good. */
export interface AuthorizationRequest extends AskedAccess {
  readonly issuer: string;
  readonly redirectUri: string;
  readonly state: string | null;
  readonly challenge: string;
}

const REFERENCE_REDIRECT = "/oauth2-redirect.html";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/**
 * Allows HTTPS, loopback, or an app's own scheme. RFC 8252 names such a scheme after a domain, so
 * it has a dot.
 */
function isAllowedRedirect(uri: string): boolean {
  if (uri.length > REDIRECT_URI_LENGTH || /[^!-~]|[#\\]/.test(uri) || !URL.canParse(uri))
    return false;
  const { protocol, hostname, username, password } = new URL(uri);
  if (username || password) return false;
  // A browser reads `https:path` as relative to the page that it is on.
  if (protocol === "https:" || protocol === "http:")
    return /^https?:\/\//i.test(uri) && (protocol === "https:" || LOOPBACK.test(hostname));
  return protocol.includes(".");
}

const addressing = lazySchema(() =>
  z.object({ client_id: clientIdField(), redirect_uri: z.string() }),
);

const asking = lazySchema(() =>
  z.object({
    response_type: z.string(),
    scope: z.string().optional(),
    state: z.string().optional(),
  }),
);

const pkce = lazySchema(() =>
  z.object({
    code_challenge: z
      .string()
      .regex(/^[\w-]{43}$/, { error: "Give a SHA-256 hash in base64url, unpadded." }),
    code_challenge_method: z.literal("S256", { error: "Give S256." }),
  }),
);

type WayBack = Pick<AuthorizationRequest, "redirectUri" | "state" | "issuer">;

/** For a passkey, the mat leads a player from this machine's IP address to `localhost`. The app still expects the first. */
function issuerOf({ services, baseUrl }: RequestContext, query: URLSearchParams): string {
  const from = query.get("moved_from") ?? "";
  const hasMoved =
    services.settings.linksFollowCallers && /^(127\.0\.0\.1|0\.0\.0\.0|\[::1\])$/.test(from);
  return hasMoved ? baseUrl.replace(/(?<=^https?:\/\/)localhost(?=[:/]|$)/, from) : baseUrl;
}

/** The app's address, with its own query kept as it was written. `iss` is RFC 9207's. */
export function redirectWith(
  { redirectUri, state, issuer }: WayBack,
  fields: Readonly<Record<string, string>>,
): string {
  const query = new URLSearchParams({
    ...fields,
    ...(state && { state }),
    iss: issuer,
  });
  return `${redirectUri}${redirectUri.includes("?") ? "&" : "?"}${query}`;
}

export function redirectOnDenial(request: AuthorizationRequest): string {
  return redirectWith(request, { error: "access_denied" });
}

/** Throws `invalid_request`, with a `redirectTo` only once the app's name and address are known to be good. */
export function readAuthorizationUrl(request: RequestContext, url: string): AuthorizationRequest {
  const query = URL.canParse(url) ? new URL(url).searchParams : new URLSearchParams();
  let back: WayBack | undefined;
  try {
    const { client_id: clientId, redirect_uri: redirectUri } = readParameters(addressing(), query);
    // The API's reference comes back to this server, which on a home network has no HTTPS.
    if (!isAllowedRedirect(redirectUri) && redirectUri !== request.baseUrl + REFERENCE_REDIRECT)
      throw new OAuthError(
        "invalid_request",
        "redirect_uri: Give an HTTPS or loopback address, or a scheme with a dot in it, with no password or fragment.",
      );
    back = { redirectUri, state: query.get("state"), issuer: issuerOf(request, query) };
    const { response_type, scope } = readParameters(asking(), query);
    if (response_type !== "code")
      throw new OAuthError("unsupported_response_type", "response_type must be code.");
    return {
      ...back,
      ...accessAsked(clientId, scope),
      challenge: readParameters(pkce(), query).code_challenge,
    };
  } catch (error) {
    if (!(error instanceof OAuthError)) throw error;
    const { type, message, extras } = invalid({
      pointer: "/authorizationUrl",
      detail: error.message,
    });
    const redirectTo = back && redirectWith(back, error.fields);
    throw new Problem(type, message, { fields: { ...extras.fields, redirectTo } });
  }
}
