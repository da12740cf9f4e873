import * as oauth from "oauth4webapi";
import { expect } from "vitest";
import type { Client } from "./client.ts";

const PLAIN_HTTP = { [oauth.allowInsecureRequests]: true };

/** A client library that knows only the server's address completes both flows, and revokes each token. */
export async function completeEachFlow(url: string, player: Client) {
  const issuer = new URL(url);
  const server = await oauth.processDiscoveryResponse(
    issuer,
    await oauth.discoveryRequest(issuer, { ...PLAIN_HTTP, algorithm: "oauth2" }),
  );
  const app = { client_id: "Café & Co" };
  const asApp = [server, app, oauth.None()];

  async function byCode() {
    const [verifier, state] = [oauth.generateRandomCodeVerifier(), oauth.generateRandomState()];
    const redirect_uri = "com.example.app:/back?from=cards";
    const code_challenge = await oauth.calculatePKCECodeChallenge(verifier);
    const query = new URLSearchParams({
      ...app,
      redirect_uri,
      state,
      code_challenge,
      code_challenge_method: "S256",
      response_type: "code",
      scope: "play",
    });
    const { redirectTo } = await player.ok("POST", "/v1/me/grants", {
      authorizationUrl: `${server.authorization_endpoint}?${query}`,
    });
    const returned = oauth.validateAuthResponse(server, app, new URL(redirectTo), state);
    const response = await oauth.authorizationCodeGrantRequest(
      ...asApp,
      returned,
      redirect_uri,
      verifier,
      PLAIN_HTTP,
    );
    return oauth.processAuthorizationCodeResponse(server, app, response);
  }

  async function byDevice() {
    const response = await oauth.deviceAuthorizationRequest(
      ...asApp,
      { scope: "play" },
      PLAIN_HTTP,
    );
    const started = await oauth.processDeviceAuthorizationResponse(server, app, response);
    const poll = async () =>
      oauth.processDeviceCodeResponse(
        server,
        app,
        await oauth.deviceCodeGrantRequest(...asApp, started.device_code, PLAIN_HTTP),
      );
    await expect(poll()).rejects.toMatchObject({ error: "authorization_pending" });
    await player.ok("POST", "/v1/me/grants", { userCode: started.user_code });
    return poll();
  }

  for (const flow of [byCode, byDevice]) {
    const { access_token, scope } = await flow();
    expect(scope).toBe("play");
    expect(await player.as(access_token).read("/v1/me")).toEqual(await player.read("/v1/me"));
    expect(await player.all("/v1/me/grants")).toMatchObject([{ clientId: app.client_id }]);
    await oauth.processRevocationResponse(
      await oauth.revocationRequest(...asApp, access_token, PLAIN_HTTP),
    );
    expect((await player.as(access_token).get("/v1/me")).status).toBe(401);
  }
}
