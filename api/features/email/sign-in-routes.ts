import type { Operation } from "../../platform/contract/operation.ts";
import { operation } from "../../platform/http/operation.ts";
import { PROBLEMS } from "../../platform/problem.ts";
import { ANYONE } from "../players/auth.ts";
import { SIGN_IN_PROBLEMS } from "../sign-in/problems.ts";
import { countAttempt, SIGNED_IN, signIn } from "../sign-in/sign-in.ts";
import { addressOwner } from "./claims.ts";
import { issueCode, redeemCode, signInCodes, wrongCode } from "./codes.ts";
import { addressDigest } from "./email-address.ts";
import { countSignInRequest, countSignInTry } from "./limits.ts";
import { withMail } from "./mailer.ts";
import { CODE_REQUESTED, codeRequested, emailRequest, emailSignIn } from "./schemas.ts";

const requestSignInCode = operation(
  {
    id: "requestSignInCode",
    method: "POST",
    path: "/v1/sign-in/email",
    summary: "Ask for a sign-in code",
    description:
      "Mails one if a player has confirmed this address. The answer is the same either way.",
    access: withMail(ANYONE),
    body: emailRequest,
    responses: CODE_REQUESTED,
    problems: [PROBLEMS.not_enabled],
  },
  async (request) => {
    const { services, body } = request;
    const address = addressDigest(body.address);
    const asked = await countSignInRequest(request, address);
    await issueCode(services, signInCodes, signInCodes.key({ address }), asked);
    return codeRequested(services);
  },
);

const signInWithCode = operation(
  {
    id: "signInWithCode",
    method: "POST",
    path: "/v1/sign-in/email/confirm",
    summary: "Sign in by a code",
    description: "A code is good once, for 15 minutes and five tries.",
    access: withMail(ANYONE),
    body: emailSignIn,
    responses: SIGNED_IN,
    problems: [PROBLEMS.not_enabled, SIGN_IN_PROBLEMS.not_verified],
  },
  async (request) => {
    const { services, body } = request;
    const address = addressDigest(body.address);
    await countAttempt(request);
    const claimant = await countSignInTry(request, address);
    await redeemCode(services, signInCodes, signInCodes.key({ address }), claimant, body.code);
    const owner = await addressOwner(services, address);
    if (!owner) throw wrongCode();
    return signIn(request, {
      playerId: owner.id,
      admit: (account) => (account.emailDigest === address ? account : null),
      refusal: wrongCode(),
    });
  },
);

export const emailSignInOperations: readonly Operation[] = [requestSignInCode, signInWithCode];
