import type { RequestContext } from "../../platform/contract/operation.ts";
import { digest } from "../../platform/ids.ts";
import type { Quota } from "../../platform/limits/quotas.ts";
import { count, counted, spend } from "../../platform/limits/quotas.ts";
import { HOUR } from "../../platform/time.ts";
import type { Claimant, CodeRequest } from "./codes.ts";
import { addressDigest } from "./email-address.ts";

export const EMAIL_QUOTAS = {
  byPlayer: { name: "confirmations", limit: 10, of: "codes to confirm an email address" },
  byNetwork: { name: "codes", limit: 100, of: "requests for a code from one address" },
  byNetworkToMailbox: {
    name: "codesTo",
    limit: 5,
    of: "codes to confirm one mailbox from one address",
  },
} as const satisfies Record<string, Quota>;

/**
 * A day's counts for one mailbox, from anyone. Strangers can reach them, so they slow things down
 * and refuse nobody.
 */
const CONFIRMATION_MAILS = { name: "confirmationMails", limit: 10 };
const SIGN_IN_MAILS = { name: "signInMails", limit: 10 };
const SIGN_IN_TRIES = { name: "signInTries", limit: 100 };

/**
 * The mailbox that an address reaches. Many providers ignore dots, and whatever follows a plus
 * sign.
 */
function mailboxOf(address: string): string {
  return addressDigest(address.replace(/\+.*(?=@)/, "").replaceAll(".", ""));
}

/** Throws at the caller's own limits, and answers whether the mailbox is past its count. */
async function countRequest(
  { services, address: network }: RequestContext,
  mails: Pick<Quota, "name" | "limit">,
  mailbox: string,
): Promise<boolean> {
  await spend(services, EMAIL_QUOTAS.byNetwork, network);
  return (await count(services, mails, mailbox, 1)) > mails.limit;
}

/**
 * Past its count a mailbox gets one mail an hour. The caller isn't told, since that would show that
 * others have asked for codes to it.
 */
export async function mayMailConfirmation(
  request: RequestContext,
  address: string,
): Promise<boolean> {
  const { services } = request;
  const mailbox = mailboxOf(address);
  await spend(services, EMAIL_QUOTAS.byNetworkToMailbox, `${request.address} ${mailbox}`);
  const paced = await countRequest(request, CONFIRMATION_MAILS, mailbox);
  const hour = `${mailbox} ${Math.floor(services.now() / HOUR)}`;
  return (await count(services, CONFIRMATION_MAILS, hour, 1)) === 1 || !paced;
}

/** `mailbox` is the exact address's digest. Other spellings get no mail, so they mustn't count. */
export async function countSignInRequest(
  request: RequestContext,
  mailbox: string,
): Promise<CodeRequest> {
  const paced = await countRequest(request, SIGN_IN_MAILS, mailbox);
  const tries = await counted(request.services, SIGN_IN_TRIES, mailbox);
  return { id: digest(request.address, 10), needsLongCode: tries >= SIGN_IN_TRIES.limit, paced };
}

export async function countSignInTry(
  { services, address }: RequestContext,
  mailbox: string,
): Promise<Claimant> {
  const tries = await count(services, SIGN_IN_TRIES, mailbox, 1);
  return { id: digest(address, 10), needsLongCode: tries > SIGN_IN_TRIES.limit };
}
