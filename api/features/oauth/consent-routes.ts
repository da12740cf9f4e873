import * as z from "zod";
import type { Operation, RequestContext } from "../../platform/contract/operation.ts";
import type { Services } from "../../platform/contract/services.ts";
import { optional } from "../../platform/http/fields.ts";
import { HOLDS_SECRET, operation } from "../../platform/http/operation.ts";
import type { Infer } from "../../platform/http/schema.ts";
import { named } from "../../platform/http/schema.ts";
import { spend } from "../../platform/limits/quotas.ts";
import { invalid, PROBLEMS, Problem } from "../../platform/problem.ts";
import type { Caller } from "../players/auth.ts";
import { ANYONE, MASTER_KEY } from "../players/auth.ts";
import { scopeSchema } from "../players/responses.ts";
import { SIGN_IN_PROBLEMS } from "../sign-in/problems.ts";
import type { AuthorizationRequest } from "./authorization-request.ts";
import { readAuthorizationUrl, redirectOnDenial, redirectWith } from "./authorization-request.ts";
import { issueCode } from "./code-flow.ts";
import { hasRoomForGrant, TOO_MANY_GRANTS } from "./grant-changes.ts";
import { APP_QUOTAS } from "./limits.ts";
import { answerUserCode, findUserCode } from "./user-codes.ts";

const consentQuery = named("ConsentQuery", () =>
  z.strictObject({
    userCode: optional(z.string()).describe("In the device flow: what the app showed."),
    authorizationUrl: optional(z.string()).describe(
      "In the code flow: the address that the app opened.",
    ),
  }),
);

const newGrant = named("NewGrant", () =>
  consentQuery().extend({ approve: optional(z.boolean()).describe("`false` denies.") }),
);

const consentSchema = named("Consent", () =>
  z.object({
    clientId: z.string().describe("The app's own name for itself. Nobody has checked it."),
    scopes: z.array(scopeSchema()),
    redirectUri: z
      .string()
      .nullable()
      .describe("Where the player will be sent. Null for a user code."),
    cancelUrl: z
      .string()
      .nullable()
      .describe("Tells the app no, for a visitor who has no account."),
  }),
);

const decisionSchema = named("ConsentDecision", () =>
  z.object({
    redirectTo: z.string().nullable().describe("Where to send the player. Null for a user code."),
  }),
);

/** A user code, or a request of the code flow. */
function subjectOf(
  request: RequestContext,
  { userCode, authorizationUrl }: Infer<typeof consentQuery>,
): string | AuthorizationRequest {
  if (userCode !== undefined && authorizationUrl === undefined) return userCode;
  if (userCode === undefined && authorizationUrl !== undefined)
    return readAuthorizationUrl(request, authorizationUrl);
  throw invalid({ pointer: "", detail: "Give either userCode or authorizationUrl." });
}

const previewGrant = operation(
  {
    id: "previewGrant",
    method: "POST",
    path: "/v1/oauth/preview",
    summary: "See what an app asks for",
    description:
      "What a consent page shows. It approves nothing. Wrong user codes count against a quota.",
    access: ANYONE,
    body: consentQuery,
    safeToRepeat: true,
    responses: { 200: { description: "The app's request.", body: consentSchema } },
    problems: [SIGN_IN_PROBLEMS.not_verified],
  },
  async (request) => {
    const { caller, body } = request;
    const subject = subjectOf(request, body);
    if (typeof subject === "string") {
      const { clientId, scopes } = await findUserCode(request, caller, subject);
      return { status: 200, body: { clientId, scopes, redirectUri: null, cancelUrl: null } };
    }
    const { clientId, scopes, redirectUri } = subject;
    return {
      status: 200,
      body: { clientId, scopes, redirectUri, cancelUrl: redirectOnDenial(subject) },
    };
  },
);

async function admitApproval(services: Services, { account }: Caller): Promise<void> {
  if (!hasRoomForGrant(account)) throw new Problem(PROBLEMS.limit_reached, TOO_MANY_GRANTS);
  await spend(services, APP_QUOTAS.approvals, account.id);
}

const createGrant = operation(
  {
    id: "createGrant",
    method: "POST",
    path: "/v1/me/grants",
    summary: "Approve or deny an app",
    description:
      "The grant is listed once the app has collected its token. If the approving token is revoked before then, the approval is void. A user code takes one answer, which the same token may repeat. A player may have 100. Needs all four scopes and no expiry.",
    access: MASTER_KEY,
    body: newGrant,
    safeToRepeat: true,
    responses: { 200: { description: "The answer is given.", body: decisionSchema } },
    problems: [SIGN_IN_PROBLEMS.not_verified, PROBLEMS.limit_reached],
  },
  async (request) => {
    const { services, caller, body } = request;
    const subject = subjectOf(request, body);
    const by = { playerId: caller.account.id, tokenId: caller.token.id };
    const answer = { by, approves: body.approve !== false };
    if (typeof subject === "string") {
      const { outcome } = await findUserCode(request, caller, subject, answer);
      if (outcome === "pending" && answer.approves) await admitApproval(services, caller);
      await answerUserCode(services, subject, answer);
      return { status: 200, body: { redirectTo: null } };
    }
    if (answer.approves) await admitApproval(services, caller);
    const redirectTo = answer.approves
      ? redirectWith(subject, { code: await issueCode(services, by, subject) })
      : redirectOnDenial(subject);
    return { status: 200, body: { redirectTo }, headers: HOLDS_SECRET };
  },
);

export const consentOperations: readonly Operation[] = [previewGrant, createGrant];
