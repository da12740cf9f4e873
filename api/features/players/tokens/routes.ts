import type { Operation } from "../../../platform/contract/operation.ts";
import { operation } from "../../../platform/http/operation.ts";
import { mapPage, pageQuery, slicePage } from "../../../platform/http/paging.ts";
import { PROBLEMS } from "../../../platform/problem.ts";
import { withScope } from "../auth.ts";
import { makeOnce } from "../receipts.ts";
import { newToken } from "../requests.ts";
import {
  issuedAnswer,
  issuedTokenSchema,
  presentToken,
  tokenPage,
  tokenSchema,
} from "../responses.ts";
import { addToken, endToken, liveTokens } from "./changes.ts";
import { endGrant } from "./grants.ts";

const access = withScope("account");

const createToken = operation(
  {
    id: "createToken",
    method: "POST",
    path: "/v1/me/tokens",
    summary: "Make a token",
    description:
      "It is never wider or longer-lived than the token that makes it. A player may have twenty.",
    access,
    idempotent: true,
    body: newToken,
    responses: { 201: { description: "The token, with its secret.", body: issuedTokenSchema } },
    problems: [PROBLEMS.limit_reached],
  },
  async (request) => {
    const { services, caller, body } = request;
    return issuedAnswer(
      await makeOnce(request, ["token", body], (making) =>
        addToken(services, caller, body, making),
      ),
    );
  },
);

const listTokens = operation(
  {
    id: "listTokens",
    method: "GET",
    path: "/v1/me/tokens",
    summary: "List your tokens",
    description: "Oldest first, without their secrets.",
    access,
    query: pageQuery,
    responses: { 200: { description: "A page of tokens.", body: tokenPage } },
  },
  async ({ services, caller, query }) => {
    const page = slicePage("tokens", liveTokens(caller.account, services.now()), query);
    const body = mapPage(page, (token) => ({
      ...presentToken(token),
      current: token.id === caller.token.id,
    }));
    return { status: 200, body };
  },
);

const getCurrentToken = operation(
  {
    id: "getCurrentToken",
    method: "GET",
    path: "/v1/me/tokens/current",
    summary: "Get this token",
    description: "What the token that makes the request may do, and for how long.",
    access: withScope("read"),
    responses: { 200: { description: "The token, without its secret.", body: tokenSchema } },
  },
  async ({ caller: { account, token } }) => {
    const newest = account.tokens.find(({ id }) => id === token.id) ?? token;
    return { status: 200, body: { ...presentToken(newest), current: true } };
  },
);

const revokeCurrentToken = operation(
  {
    id: "revokeCurrentToken",
    method: "DELETE",
    path: "/v1/me/tokens/current",
    summary: "Sign out",
    description: "Any token may end itself, with its webhooks, unless it is your last way in.",
    access: withScope("read"),
    safeToRepeat: false,
    responses: { 204: { description: "The token is revoked." } },
    problems: [PROBLEMS.limit_reached],
  },
  async ({ services, caller }) => {
    const { account, token } = caller;
    if (token.kind === "app") await endGrant(services, account.id, token.id);
    else await endToken(services, caller, token.id);
    return { status: 204 };
  },
);

const revokeToken = operation(
  {
    id: "revokeToken",
    method: "DELETE",
    path: "/v1/me/tokens/{id}",
    summary: "Revoke a token",
    description:
      "It fails from now on, and its webhooks are disabled. Your last way in can't be revoked: another unexpiring token with all four scopes, a passkey or an email address must remain.",
    access,
    responses: { 204: { description: "The token is revoked." } },
    problems: [PROBLEMS.limit_reached],
  },
  async ({ services, caller, param }) => {
    await endToken(services, caller, param("id"));
    return { status: 204 };
  },
);

/** The first path that matches is taken, so `current` comes before `{id}`. */
export const tokenOperations: readonly Operation[] = [
  createToken,
  listTokens,
  getCurrentToken,
  revokeCurrentToken,
  revokeToken,
];
