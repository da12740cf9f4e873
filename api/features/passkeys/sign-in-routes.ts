import type { Operation } from "../../platform/contract/operation.ts";
import { emptyBody } from "../../platform/http/fields.ts";
import { operation } from "../../platform/http/operation.ts";
import { PROBLEMS } from "../../platform/problem.ts";
import { ANYONE } from "../players/auth.ts";
import { SIGN_IN_PROBLEMS } from "../sign-in/problems.ts";
import { countAttempt, SIGNED_IN, signIn } from "../sign-in/sign-in.ts";
import { requestOptions } from "./options.ts";
import { requireOrigin } from "./relying-party.ts";
import { passkeySignIn, requestOptionsSchema } from "./schemas.ts";

const createPasskeySignInOptions = operation(
  {
    id: "createPasskeySignInOptions",
    method: "POST",
    path: "/v1/sign-in/passkey/options",
    summary: "Begin to sign in by a passkey",
    description:
      "For `navigator.credentials.get`, on a page at the server's own address. The challenge is good once, for five minutes.",
    access: ANYONE,
    body: emptyBody,
    safeToRepeat: true,
    responses: {
      200: { description: "WebAuthn's options, in their JSON form.", body: requestOptionsSchema },
    },
    problems: [PROBLEMS.not_enabled],
  },
  async (request) => {
    const origin = requireOrigin(request);
    await countAttempt(request);
    return { status: 200, body: await requestOptions(request.services, origin) };
  },
);

const signInWithPasskey = operation(
  {
    id: "signInWithPasskey",
    method: "POST",
    path: "/v1/sign-in/passkey",
    summary: "Sign in by a passkey",
    description: "Send the credential in its JSON form. It says who the player is.",
    access: ANYONE,
    body: passkeySignIn,
    responses: SIGNED_IN,
    problems: [SIGN_IN_PROBLEMS.not_verified],
  },
  async (request) => {
    await countAttempt(request);
    const { passkeyProof } = await import("./verify.ts");
    return signIn(request, await passkeyProof(request.services, request.body));
  },
);

export const passkeySignInOperations: readonly Operation[] = [
  createPasskeySignInOptions,
  signInWithPasskey,
];
