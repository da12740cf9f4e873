import * as z from "zod";
import type { Operation } from "../../platform/contract/operation.ts";
import type { Services } from "../../platform/contract/services.ts";
import { operation } from "../../platform/http/operation.ts";
import { lazySchema, named } from "../../platform/http/schema.ts";
import { derivedId, sameSecret } from "../../platform/ids.ts";
import { Problem } from "../../platform/problem.ts";
import type { Webhook } from "../notifications/webhook.ts";
import { disabledReason, webhooksOf, withWebhook } from "../notifications/webhook.ts";
import type { Account } from "../players/account.ts";
import { changeAccount, loadAccount } from "../players/account.ts";
import { ANYONE } from "../players/auth.ts";
import { SIGN_IN_PROBLEMS } from "../sign-in/problems.ts";

export const UNSUBSCRIBE_PATH = "/v1/email/unsubscribe";

/** The code works until the player's address changes, and can only turn mail off. */
export function unsubscribeCode({ id, secret, emailDigest }: Account): string {
  return `${id}_${derivedId(secret, `unsubscribe ${emailDigest}`)}`;
}

export function unsubscribePage(base: string, code: string): string {
  return `${base}/unsubscribe#${new URLSearchParams({ code })}`;
}

async function subscriber({ table }: Services, code: string): Promise<Account> {
  const account = await loadAccount(table, code.split("_")[0] ?? "");
  if (account?.emailDigest && sameSecret(code, unsubscribeCode(account))) return account;
  throw new Problem(
    SIGN_IN_PROBLEMS.not_verified,
    "This link doesn't work. It may be cut short, or its address may have been removed already.",
  );
}

function activeSubscription(account: Account, now: number): Webhook | undefined {
  return webhooksOf(account).find(
    (webhook) => webhook.format === "email" && !disabledReason(webhook, account, now),
  );
}

const codeQuery = lazySchema(() =>
  z.object({ code: z.string().describe("From the mail's link.") }),
);

const subscriptionSchema = named("EmailSubscription", () => z.object({ subscribed: z.boolean() }));

const getEmailSubscription = operation(
  {
    id: "getEmailSubscription",
    method: "GET",
    path: UNSUBSCRIBE_PATH,
    summary: "Follow a mail's unsubscribe link",
    description: "Changes nothing, since scanners follow links too.",
    access: ANYONE,
    query: codeQuery,
    responses: {
      200: { description: "Whether notifications are mailed.", body: subscriptionSchema },
      303: { description: "A browser is led to a page with a button.", headers: ["Location"] },
    },
    problems: [SIGN_IN_PROBLEMS.not_verified],
  },
  async ({ services, header, baseUrl, query: { code } }) => {
    if (header("accept")?.includes("text/html")) {
      return {
        status: 303,
        headers: { Location: unsubscribePage(baseUrl, code) },
      };
    }
    const subscription = activeSubscription(await subscriber(services, code), services.now());
    return { status: 200, body: { subscribed: subscription !== undefined } };
  },
);

const unsubscribeEmail = operation(
  {
    id: "unsubscribeEmail",
    method: "POST",
    path: UNSUBSCRIBE_PATH,
    summary: "Unsubscribe by a mail's link",
    description:
      "RFC 8058's one click. It disables the `email` webhook, whatever the body. The address still signs in.",
    access: ANYONE,
    query: codeQuery,
    safeToRepeat: true,
    responses: {
      200: { description: "No more notifications are mailed.", body: subscriptionSchema },
    },
    problems: [SIGN_IN_PROBLEMS.not_verified],
  },
  async ({ services, query }) => {
    const { id } = await subscriber(services, query.code);
    await changeAccount(services, id, (account) => {
      const webhook = activeSubscription(account, services.now());
      return webhook
        ? withWebhook(account, { ...webhook, disabled: { reason: "by_owner", from: 0 } })
        : account;
    });
    return { status: 200, body: { subscribed: false } };
  },
);

export const unsubscribeOperations: readonly Operation[] = [getEmailSubscription, unsubscribeEmail];
