import * as z from "zod";
import type { Operation } from "../../platform/contract/operation.ts";
import type { Services } from "../../platform/contract/services.ts";
import { operation } from "../../platform/http/operation.ts";
import { named } from "../../platform/http/schema.ts";
import { spend } from "../../platform/limits/quotas.ts";
import { inSeconds } from "../../platform/time.ts";
import { loadAccount } from "../players/account.ts";
import { ANYONE } from "../players/auth.ts";
import { APP_SCOPES, endGrant, findAppToken } from "../players/tokens/grants.ts";
import { hashOf, playerIdIn } from "../players/tokens/token.ts";
import { redeemCode } from "./code-flow.ts";
import { redeemDeviceCode, startDeviceRequest } from "./device-flow.ts";
import { formOperation } from "./form-operation.ts";
import {
  codeForm,
  DEVICE_GRANT,
  deviceCodeForm,
  deviceForm,
  revocationForm,
  tokenForm,
} from "./forms.ts";
import type { IssuedGrant } from "./grant-changes.ts";
import { APP_QUOTAS, DEVICE_CODE_LIFETIME, POLL_SECONDS } from "./limits.ts";
import { OAuthError } from "./oauth-error.ts";
import { accessAsked, readParameters } from "./parameters.ts";

/** The first two are pages of the mat. */
export const OAUTH_PATHS = {
  authorization: "/authorize",
  verification: "/device",
  token: "/v1/oauth/token",
  device: "/v1/oauth/device",
  revocation: "/v1/oauth/revoke",
} as const;

const metadataSchema = named("OAuthMetadata", () => {
  const [url, list] = [z.string(), z.array(z.string())];
  return z.object({
    issuer: url,
    authorization_endpoint: url,
    token_endpoint: url,
    device_authorization_endpoint: url,
    revocation_endpoint: url,
    scopes_supported: list,
    response_types_supported: list,
    response_modes_supported: list,
    grant_types_supported: list,
    code_challenge_methods_supported: list,
    token_endpoint_auth_methods_supported: list,
    revocation_endpoint_auth_methods_supported: list,
    authorization_response_iss_parameter_supported: z.boolean(),
  });
});

const accessTokenSchema = named("AccessToken", () =>
  z.object({
    access_token: z.string().describe("It lasts until it is revoked."),
    token_type: z.string().describe("`Bearer`."),
    scope: z.string().describe("As it was asked for. Every token may also `read`."),
  }),
);

const deviceAuthorizationSchema = named("DeviceAuthorization", () =>
  z.object({
    device_code: z.string().describe("The app's secret, to poll with."),
    user_code: z.string().describe("For the player to enter at `verification_uri`."),
    verification_uri: z.string(),
    verification_uri_complete: z.string(),
    expires_in: z.int(),
    interval: z.int().describe("The seconds to wait between polls."),
  }),
);

const getOAuthMetadata = operation(
  {
    id: "getOAuthMetadata",
    method: "GET",
    path: "/.well-known/oauth-authorization-server",
    summary: "Discover OAuth's endpoints",
    description: "RFC 8414. The issuer is the server's public address.",
    access: ANYONE,
    responses: {
      200: { description: "The endpoints, and what they support.", body: metadataSchema },
    },
  },
  async ({ baseUrl: issuer }) => ({
    status: 200,
    body: {
      issuer,
      authorization_endpoint: issuer + OAUTH_PATHS.authorization,
      token_endpoint: issuer + OAUTH_PATHS.token,
      device_authorization_endpoint: issuer + OAUTH_PATHS.device,
      revocation_endpoint: issuer + OAUTH_PATHS.revocation,
      scopes_supported: APP_SCOPES,
      response_types_supported: ["code"],
      response_modes_supported: ["query"],
      grant_types_supported: ["authorization_code", DEVICE_GRANT],
      code_challenge_methods_supported: ["S256"],
      token_endpoint_auth_methods_supported: ["none"],
      revocation_endpoint_auth_methods_supported: ["none"],
      authorization_response_iss_parameter_supported: true,
    },
  }),
);

const createDeviceAuthorization = formOperation(
  {
    id: "createDeviceAuthorization",
    path: OAUTH_PATHS.device,
    summary: "Start the device flow",
    description:
      "RFC 8628. Show the player `user_code` and `verification_uri`, and poll for the token.",
    form: deviceForm,
    safeToRepeat: true,
    responses: {
      200: { description: "The codes, good for ten minutes.", body: deviceAuthorizationSchema },
    },
    errors: ["invalid_scope"],
  },
  async ({ services, address, baseUrl }, form) => {
    const { client_id: clientId, scope } = readParameters(deviceForm(), form);
    const asked = accessAsked(clientId, scope);
    await spend(services, APP_QUOTAS.deviceCodes, address);
    const { userCode, deviceCode } = await startDeviceRequest(services, asked);
    const page = baseUrl + OAUTH_PATHS.verification;
    const body = {
      device_code: deviceCode,
      user_code: userCode,
      verification_uri: page,
      verification_uri_complete: `${page}#code=${userCode}`,
      expires_in: inSeconds(DEVICE_CODE_LIFETIME),
      interval: POLL_SECONDS,
    };
    return { status: 200, body };
  },
);

function redeemGrant(services: Services, form: URLSearchParams): Promise<IssuedGrant> {
  const type = form.get("grant_type");
  if (type && type !== "authorization_code" && type !== DEVICE_GRANT)
    throw new OAuthError("unsupported_grant_type", `Give authorization_code or ${DEVICE_GRANT}.`);
  return readParameters(tokenForm(), form).grant_type === DEVICE_GRANT
    ? redeemDeviceCode(services, readParameters(deviceCodeForm(), form))
    : redeemCode(services, readParameters(codeForm(), form));
}

const createAccessToken = formOperation(
  {
    id: "createAccessToken",
    path: OAUTH_PATHS.token,
    summary: "Exchange a code for a token",
    description:
      "Send `code`, `redirect_uri` and `code_verifier`, or else `device_code`. Each works once. A second use of a `code` also revokes the token that it gave.",
    form: tokenForm,
    responses: { 200: { description: "The app's token.", body: accessTokenSchema } },
    errors: [
      "invalid_grant",
      "unsupported_grant_type",
      "authorization_pending",
      "slow_down",
      "access_denied",
      "expired_token",
    ],
  },
  async ({ services }, form) => {
    const { secret, scope } = await redeemGrant(services, form);
    return {
      status: 200,
      body: { access_token: secret, token_type: "Bearer", scope },
    };
  },
);

const revokeAccessToken = formOperation(
  {
    id: "revokeAccessToken",
    path: OAUTH_PATHS.revocation,
    summary: "Revoke an app's token",
    description: "RFC 7009. Its webhooks and streams end with it.",
    form: revocationForm,
    safeToRepeat: true,
    responses: { 200: { description: "The token is revoked, or never worked." } },
    errors: ["invalid_grant", "unsupported_token_type"],
  },
  async ({ services }, form) => {
    const { token: secret, client_id: clientId } = readParameters(revocationForm(), form);
    const account = await loadAccount(services.table, playerIdIn(secret) ?? "");
    if (account?.tokens.some(({ hash }) => hash === hashOf(secret)))
      throw new OAuthError(
        "unsupported_token_type",
        "This is no app's token. DELETE /v1/me/tokens/current ends it.",
      );
    const token = account && (await findAppToken(services, account, secret));
    if (!account || !token) return { status: 200 };
    if (clientId !== undefined && clientId !== token.name)
      throw new OAuthError("invalid_grant", "The token is for another client_id.");
    await endGrant(services, account.id, token.id);
    return { status: 200 };
  },
);

export const oauthEndpoints: readonly Operation[] = [
  getOAuthMetadata,
  createDeviceAuthorization,
  createAccessToken,
  revokeAccessToken,
];
