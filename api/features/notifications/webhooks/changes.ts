import type { Services } from "../../../platform/contract/services.ts";
import type { Infer } from "../../../platform/http/schema.ts";
import { invalid, PROBLEMS, Problem } from "../../../platform/problem.ts";
import { DAY } from "../../../platform/time.ts";
import type { Account } from "../../players/account.ts";
import { languageAfter } from "../../players/language.ts";
import type { Token } from "../../players/tokens/token.ts";
import { channelOf, formatOfHost } from "../channel.ts";
import type { Webhook } from "../webhook.ts";
import { disabledReason, isVisibleTo, tokenFault, webhooksOf } from "../webhook.ts";
import { allowedUrl, isSecretUrl, shownUrl, validMention } from "./address.ts";
import type { webhookChange } from "./requests.ts";

export function requireWebhook(account: Account, token: Token, id: string): Webhook {
  const webhook = webhooksOf(account).find((known) => known.id === id);
  if (webhook && isVisibleTo(token, webhook)) return webhook;
  throw new Problem(PROBLEMS.not_found, "You have no such webhook. GET /v1/webhooks lists yours.");
}

/** The app trusts whatever is signed with its secret, so the player may not decide what that is, or where it goes. */
export function requireMaker(webhook: Webhook, token: Token): Webhook {
  if (!webhook.byApp || webhook.token.id === token.id) return webhook;
  throw new Problem(
    PROBLEMS.not_allowed,
    "Only the app that made this webhook can change or test it. You can turn it off or on, or delete it.",
  );
}

/** Undefined for none, so that a payload has `metadata` only where there is some. */
export function storedMetadata(pairs: Webhook["metadata"]): Webhook["metadata"] {
  return pairs && Object.keys(pairs).length > 0 ? pairs : undefined;
}

type Change = Infer<typeof webhookChange>;

/** A new address may lead to a chat, known or not, so a move never starts to show cards. */
function formatAt(services: Services, url: string, webhook: Webhook): Webhook["format"] {
  if (url === webhook.url) return webhook.format;
  return formatOfHost(services, url) === "standard" ? channelOf(services, webhook).format : null;
}

/** The webhook with the address, format and mention that a change asks for. */
function retargeted(services: Services, webhook: Webhook, url: string, change: Change): Webhook {
  const target = { url, format: change.format ?? formatAt(services, url, webhook) };
  const [before, after] = [channelOf(services, webhook), channelOf(services, target)];
  const subscribed = [before, after].find(({ subscription }) => subscription);
  if (subscribed && (before !== after || url !== webhook.url)) {
    throw invalid({
      pointer: before === after ? "/url" : "/format",
      detail: `A webhook of the format "${subscribed.format}" can only be added anew.`,
    });
  }
  // An id of one chat service means nothing to another.
  const kept = before === after ? webhook.mention : null;
  return {
    ...webhook,
    ...target,
    mention: validMention(after, change.mention === undefined ? kept : change.mention),
    isQuick: url === webhook.url ? webhook.isQuick : undefined,
    masked: isSecretUrl(services, target) || (webhook.masked && url === webhook.url),
  };
}

export function changedWebhook(
  services: Services,
  account: Account,
  token: Token,
  webhook: Webhook,
  change: Change,
): Webhook {
  const now = services.now();
  if (Object.entries(change).some(([field, value]) => field !== "status" && value !== undefined))
    requireMaker(webhook, token);
  // A client that sends back what it was shown doesn't mean the mask as a new address.
  const echoed = change.url !== webhook.url && change.url === shownUrl(webhook);
  const url = change.url === undefined || echoed ? undefined : allowedUrl(services, change.url);
  const changed = {
    ...retargeted(services, webhook, url ?? webhook.url, change),
    events: change.events ?? webhook.events,
    metadata: storedMetadata(change.metadata ?? webhook.metadata),
    language: languageAfter(change.language, webhook.language),
    delaySeconds: change.delaySeconds ?? webhook.delaySeconds,
  };
  if (url === undefined && change.status === undefined) return changed;
  // A subscription reaches the device that made it, so another device's token can't vouch for it.
  const { subscription } = channelOf(services, webhook);
  if (subscription && change.status === "active" && tokenFault(webhook, account, now)) {
    throw invalid({
      pointer: "/status",
      detail: "The device that subscribed is signed out. Sign in there and subscribe again.",
    });
  }
  const keepsToken = webhook.byApp || subscription;
  // Only `status` turns a webhook back on, whatever turned it off.
  const standing =
    change.status === "disabled" ? "by_owner" : disabledReason(webhook, account, now);
  const reason = change.status === "active" ? null : standing;
  return {
    ...changed,
    token: keepsToken ? webhook.token : { id: token.id, expiresAt: token.expiresAt },
    disabled: reason && { reason, from: 0 },
    failingSince: null,
  };
}

const OLD_SECRET_SIGNS_FOR = DAY;
const OLD_SECRETS_KEPT = 4;

export function withRotatedSecret(webhook: Webhook, secret: string, now: number): Webhook {
  const oldSecrets = [{ secret: webhook.secret, until: now + OLD_SECRET_SIGNS_FOR }]
    .concat(webhook.oldSecrets.filter(({ until }) => until > now))
    .slice(0, OLD_SECRETS_KEPT);
  return { ...webhook, secret, oldSecrets };
}
