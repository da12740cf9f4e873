import * as z from "zod";
import type { Operation } from "../../platform/contract/operation.ts";
import { emptyBody } from "../../platform/http/fields.ts";
import { operation } from "../../platform/http/operation.ts";
import { named } from "../../platform/http/schema.ts";
import { PROBLEMS } from "../../platform/problem.ts";
import { badToken, MASTER_KEY, requireTokenKept } from "../players/auth.ts";
import { makeOnce } from "../players/receipts.ts";
import { issuedAnswer, issuedTokenSchema } from "../players/responses.ts";
import { addRecoveryKey, confirmOwnKey } from "./recovery-key.ts";
import { countAttempt, deviceNameField, SIGNED_IN, signIn } from "./sign-in.ts";

const keySignIn = named("KeySignIn", () => z.strictObject({ deviceName: deviceNameField() }));

const NEW_KEY = {
  method: "POST",
  access: MASTER_KEY,
  idempotent: true,
  body: emptyBody,
  responses: { 201: { description: "The key, with its secret.", body: issuedTokenSchema } },
  problems: [PROBLEMS.limit_reached],
} as const;

const createRecoveryKey = operation(
  {
    ...NEW_KEY,
    id: "createRecoveryKey",
    path: "/v1/me/recovery-key",
    summary: "Make or replace your recovery key",
    description:
      "The key is a token that belongs to no device, so no sign-out ends it. Earlier recovery keys are revoked. Needs all four scopes and no expiry.",
  },
  async (request) =>
    issuedAnswer(
      await makeOnce(request, "recovery key", (making) =>
        addRecoveryKey(request.services, request.caller, making, { pending: false }),
      ),
    ),
);

const proposeRecoveryKey = operation(
  {
    ...NEW_KEY,
    id: "proposeRecoveryKey",
    path: "/v1/me/recovery-key/proposal",
    summary: "Propose a recovery key",
    description:
      "The new key is `pending` until it is confirmed, and your present one keeps working until then. It replaces any earlier proposal. Needs all four scopes and no expiry.",
  },
  async (request) =>
    issuedAnswer(
      await makeOnce(request, "proposed key", (making) =>
        addRecoveryKey(request.services, request.caller, making, { pending: true }),
      ),
    ),
);

const confirmRecoveryKey = operation(
  {
    id: "confirmRecoveryKey",
    method: "POST",
    path: "/v1/me/recovery-key/confirm",
    summary: "Confirm a recovery key",
    description:
      "Send the proposed key as the bearer token. It becomes your recovery key, and the earlier one is revoked.",
    access: MASTER_KEY,
    safeToRepeat: true,
    body: emptyBody,
    responses: { 204: { description: "It is your recovery key." } },
    problems: [PROBLEMS.not_allowed],
  },
  async ({ services, caller }) => {
    await confirmOwnKey(services, caller);
    return { status: 204 };
  },
);

const signInWithKey = operation(
  {
    id: "signInWithKey",
    method: "POST",
    path: "/v1/sign-in/key",
    summary: "Sign in by a key",
    description:
      "Send a recovery key, or any token with all four scopes and no expiry, as the bearer token. It keeps working, and keeps its `kind`.",
    access: MASTER_KEY,
    body: keySignIn,
    responses: SIGNED_IN,
  },
  async (request) => {
    const { caller } = request;
    await countAttempt(request);
    return signIn(request, {
      playerId: caller.account.id,
      admit: (account) => requireTokenKept(caller, account),
      refusal: badToken(),
    });
  },
);

export const keyOperations: readonly Operation[] = [
  createRecoveryKey,
  proposeRecoveryKey,
  confirmRecoveryKey,
  signInWithKey,
];
