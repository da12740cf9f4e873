import { sha256 } from "@noble/hashes/sha2.js";
import { errorOfOAuth, isOAuthError, MatchemError } from "./error.ts";
import type { Operations } from "./generated/operations.ts";
import { encodeForm, newIdempotencyKey, pause, type RequestOptions } from "./transport.ts";

export interface AppOptions extends RequestOptions {
  /** The app's name, as the player is shown it. */
  readonly clientId: string;
  /** Every token also has `read`. */
  readonly scopes?: readonly ("read" | "play" | "webhooks")[] | undefined;
}

/** Plain data, to keep until the player comes back, as in `sessionStorage`. It holds a secret. */
export interface CodeFlow {
  /** Send the player here. */
  readonly url: string;
  readonly clientId: string;
  readonly redirectUri: string;
  readonly state: string;
  readonly verifier: string;
}

export interface DeviceFlow {
  /** Show the player both of these, or the link that holds them. */
  readonly userCode: string;
  readonly verificationUri: string;
  readonly verificationUriComplete: string;
  /** Polls until the player approves. It throws with the `oauthError` `access_denied` or `expired_token`. */
  token(): Promise<string>;
}

/** `crypto.subtle` is missing on pages served over plain HTTP. */
function challengeOf(verifier: string): string {
  const base64 = btoa(String.fromCharCode(...sha256(new TextEncoder().encode(verifier))));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function startCodeFlow(
  client: Operations,
  { clientId, scopes, redirectUri, ...options }: AppOptions & { readonly redirectUri: string },
): Promise<CodeFlow> {
  const { authorization_endpoint } = await client.getOAuthMetadata(options);
  const [state, verifier] = [newIdempotencyKey(), newIdempotencyKey() + newIdempotencyKey()];
  const query = encodeForm({
    response_type: "code",
    client_id: clientId,
    redirect_uri: redirectUri,
    scope: scopes?.join(" "),
    state,
    code_challenge: challengeOf(verifier),
    code_challenge_method: "S256",
  });
  return { url: `${authorization_endpoint}?${query}`, clientId, redirectUri, state, verifier };
}

/** The token, from the address that the player came back to. A denial throws with the `oauthError` `access_denied`. */
export async function finishCodeFlow(
  client: Operations,
  flow: CodeFlow,
  returnedTo: string | URL,
  options?: RequestOptions,
): Promise<string> {
  const answer = Object.fromEntries(new URL(returnedTo, flow.redirectUri).searchParams);
  const { state, iss, code } = answer;
  if (state !== flow.state || !flow.url.startsWith(`${iss}/authorize?`))
    throw new MatchemError(
      "unexpected_answer",
      "This is not the answer to this sign-in. Start again.",
    );
  if (isOAuthError(answer)) throw errorOfOAuth(answer);
  const form = {
    client_id: flow.clientId,
    redirect_uri: flow.redirectUri,
    code_verifier: flow.verifier,
  };
  return (
    await client.createAccessToken({ grant_type: "authorization_code", code, ...form }, options)
  ).access_token;
}

export async function startDeviceFlow(
  client: Operations,
  { clientId: client_id, scopes = [], ...options }: AppOptions,
): Promise<DeviceFlow> {
  const started = await client.createDeviceAuthorization(
    { client_id, scope: scopes.join(" ") },
    options,
  );
  const expiresAt = Date.now() + started.expires_in * 1000;
  const form = {
    grant_type: "urn:ietf:params:oauth:grant-type:device_code",
    client_id,
    device_code: started.device_code,
  };

  async function poll(): Promise<string> {
    for (let seconds = started.interval; ; ) {
      await pause(seconds * 1000, options.signal);
      try {
        return (await client.createAccessToken(form, options)).access_token;
      } catch (error) {
        if (!(error instanceof MatchemError)) throw error;
        if (error.oauthError === "slow_down" || (error.transient && Date.now() < expiresAt))
          seconds += 5;
        else if (error.oauthError !== "authorization_pending") throw error;
      }
    }
  }

  let token: Promise<string> | undefined;
  return {
    userCode: started.user_code,
    verificationUri: started.verification_uri,
    verificationUriComplete: started.verification_uri_complete,
    token: () => (token ??= poll()),
  };
}
