import type { Operation } from "../../platform/contract/operation.ts";
import { unicodeAddress } from "../../platform/domains.ts";
import { operation } from "../../platform/http/operation.ts";
import { spend } from "../../platform/limits/quotas.ts";
import { PROBLEMS } from "../../platform/problem.ts";
import { changeOwnAccount, MASTER_KEY, withScope } from "../players/auth.ts";
import { requireWayIn } from "../players/tokens/ways-in.ts";
import { SIGN_IN_PROBLEMS } from "../sign-in/problems.ts";
import { confirmationCodes, issueCode, redeemCode, wasRefused, wrongCode } from "./codes.ts";
import { confirmedAddress, releaseAddresses, setAddress, withoutEmail } from "./email-address.ts";
import { EMAIL_QUOTAS, mayMailConfirmation } from "./limits.ts";
import { withMail } from "./mailer.ts";
import {
  CODE_REQUESTED,
  codeRequested,
  emailConfirmation,
  emailRequest,
  emailSchema,
} from "./schemas.ts";

const { not_enabled } = PROBLEMS;
const { not_verified } = SIGN_IN_PROBLEMS;

const getEmail = operation(
  {
    id: "getEmail",
    method: "GET",
    path: "/v1/me/email",
    summary: "Get your email address",
    description: "Nobody else ever sees it.",
    access: withMail(withScope("account")),
    responses: { 200: { description: "The confirmed address.", body: emailSchema } },
    problems: [not_enabled],
  },
  async ({ services, caller: { account } }) => {
    const address = await confirmedAddress(services, account);
    const refused = await wasRefused(services, account.id);
    return { status: 200, body: { address: address && unicodeAddress(address), refused } };
  },
);

const setEmail = operation(
  {
    id: "setEmail",
    method: "PUT",
    path: "/v1/me/email",
    summary: "Give an email address",
    description:
      "Mails a code to it. Any earlier address stays until this one is confirmed. The part before the `@` must be ASCII. Needs all four scopes and no expiry.",
    access: withMail(MASTER_KEY),
    body: emailRequest,
    safeToRepeat: false,
    responses: CODE_REQUESTED,
    problems: [not_enabled],
  },
  async (request) => {
    const { services, caller, body } = request;
    const player = caller.account.id;
    await spend(services, EMAIL_QUOTAS.byPlayer, player);
    const { address } = body;
    if (await mayMailConfirmation(request, address)) {
      const key = confirmationCodes.key({ player });
      await issueCode(services, confirmationCodes, key, { id: player, address });
    }
    return codeRequested(services);
  },
);

const confirmEmail = operation(
  {
    id: "confirmEmail",
    method: "POST",
    path: "/v1/me/email/confirm",
    summary: "Confirm your email address",
    description:
      "A code is good once, for 15 minutes and five tries. An address belongs to one player. Needs all four scopes and no expiry.",
    access: withMail(MASTER_KEY),
    body: emailConfirmation,
    responses: { 200: { description: "The confirmed address.", body: emailSchema } },
    problems: [not_enabled, not_verified, PROBLEMS.limit_reached],
  },
  async ({ services, caller, body }) => {
    const { id } = caller.account;
    const key = confirmationCodes.key({ player: id });
    const { address } = await redeemCode(services, confirmationCodes, key, { id }, body.code);
    if (!address) throw wrongCode();
    await setAddress(services, caller, address);
    return { status: 200, body: { address: unicodeAddress(address), refused: false } };
  },
);

const deleteEmail = operation(
  {
    id: "deleteEmail",
    method: "DELETE",
    path: "/v1/me/email",
    summary: "Remove your email address",
    description: "Its notifications end too. Your last way in can't be removed.",
    access: withMail(withScope("account")),
    responses: { 204: { description: "You have no address now." } },
    problems: [not_enabled, PROBLEMS.limit_reached],
  },
  async ({ services, caller }) => {
    await changeOwnAccount(services, caller, (account) =>
      account.emailDigest ? requireWayIn(services, withoutEmail(account)) : account,
    );
    await releaseAddresses(services, caller.account.id);
    return { status: 204 };
  },
);

export const emailOperations: readonly Operation[] = [
  getEmail,
  setEmail,
  confirmEmail,
  deleteEmail,
];
