import type { Services } from "../../../platform/contract/services.ts";
import type { Infer } from "../../../platform/http/schema.ts";
import { randomId, sameSecret } from "../../../platform/ids.ts";
import { spendOn } from "../../../platform/limits/quotas.ts";
import { invalid, PROBLEMS, Problem } from "../../../platform/problem.ts";
import { iso } from "../../../platform/time.ts";
import type { Account } from "../../players/account.ts";
import type { Caller } from "../../players/auth.ts";
import { changeOwnAccount } from "../../players/auth.ts";
import type { Making } from "../../players/receipts.ts";
import type { Channel } from "../channel.ts";
import { channelOf, channelsOf } from "../channel.ts";
import { MAX_WEBHOOKS, WEBHOOK_QUOTAS } from "../limits.ts";
import type { Webhook } from "../webhook.ts";
import {
  DEFAULT_EVENTS,
  disabledReason,
  isVisibleTo,
  newSecret,
  tokenFault,
  webhooksOf,
  withWebhook,
} from "../webhook.ts";
import { allowedUrl, isSecretUrl, validMention } from "./address.ts";
import { storedMetadata } from "./changes.ts";
import type { newWebhook } from "./requests.ts";
import { turningOn } from "./resume.ts";

type NewWebhook = Infer<typeof newWebhook>;

/** A field that one channel adds would be silently lost on another. */
function refuseForeignFields(services: Services, channel: Channel, body: NewWebhook): void {
  const given = new Map(Object.entries(body));
  for (const other of channelsOf(services).filter((known) => known !== channel)) {
    const fields = Object.keys(other.subscription?.fields?.() ?? {});
    const foreign = fields.find((field) => given.get(field) !== undefined);
    if (foreign) {
      throw invalid({ pointer: `/${foreign}`, detail: `It needs the format "${other.format}".` });
    }
  }
}

async function makeWebhook(
  services: Services,
  caller: Caller,
  body: NewWebhook,
  baseUrl: string,
  { random, now }: Making,
): Promise<Webhook> {
  const { url, events = DEFAULT_EVENTS, format = null, delaySeconds = null } = body;
  const subscription = channelsOf(services).find((known) => known.format === format)?.subscription;
  const destination = subscription
    ? await subscription.destination(services, caller, body)
    : { url: allowedUrl(services, url) };
  const target = { url: destination.url, format };
  const channel = channelOf(services, target);
  refuseForeignFields(services, channel, body);
  if (subscription && body.secret)
    throw invalid({ pointer: "/secret", detail: `The format "${format}" signs nothing with it.` });
  // Mail and push reach the player in the server's name, so an app may not choose their links.
  const keepsAddress =
    services.settings.linksFollowCallers && !(subscription && caller.token.kind === "app");
  return {
    id: randomId(random),
    ...destination,
    events,
    metadata: storedMetadata(body.metadata),
    format,
    delaySeconds,
    mention: validMention(channel, body.mention),
    language: body.language ?? undefined,
    masked: isSecretUrl(services, target),
    createdAt: iso(now()),
    ...(keepsAddress && { baseUrl }),
    secret: body.secret ?? newSecret(random),
    oldSecrets: [],
    token: { id: caller.token.id, expiresAt: caller.token.expiresAt },
    ...(caller.token.kind === "app" && { byApp: true }),
    disabled: null,
    failingSince: null,
  };
}

/** Knowing its secret shows that the caller is the same party, whichever token made it. */
function twinOf(account: Account, { url, secret }: Webhook): Webhook | undefined {
  return webhooksOf(account).find(
    (known) => sameSecret(known.secret, secret) && new URL(known.url).href === new URL(url).href,
  );
}

/** A replacement keeps the old one's id and age, so that no delivery is lost or doubled on the way. */
function inPlaceOf(old: Webhook | undefined, added: Webhook): Webhook {
  return old ? { ...added, id: old.id, createdAt: old.createdAt, owedFrom: old.owedFrom } : added;
}

function withNewWebhook(services: Services, { account, token }: Caller, added: Webhook): Account {
  const { subscription } = channelOf(services, added);
  const twin = subscription ? undefined : twinOf(account, added);
  if (twin) return withWebhook(account, inPlaceOf(twin, added));
  const sharesCap = (webhook: Webhook): boolean =>
    channelOf(services, webhook).subscription === subscription;
  // A subscription that has ended by itself is of no more use, so it makes room.
  const givesWay = (webhook: Webhook): boolean =>
    webhook.url === added.url ||
    (disabledReason(webhook, account, services.now()) ?? "by_owner") !== "by_owner" ||
    tokenFault(webhook, account, services.now()) !== null;
  const kept = webhooksOf(account).filter(
    (webhook) =>
      !(subscription && sharesCap(webhook) && isVisibleTo(token, webhook) && givesWay(webhook)),
  );
  const { max, of } = subscription ?? { max: MAX_WEBHOOKS, of: "webhooks" };
  if (kept.filter(sharesCap).length >= max) {
    throw new Problem(PROBLEMS.limit_reached, `A player may have ${max} ${of}. Delete one first.`);
  }
  return { ...account, webhooks: [...kept, added] };
}

export async function addWebhook(
  services: Services,
  caller: Caller,
  body: NewWebhook,
  baseUrl: string,
  making: Making,
): Promise<{ webhook: Webhook; account: Account }> {
  const webhook = await makeWebhook(services, caller, body, baseUrl, making);
  const asStoredIn = (account: Account): { webhook: Webhook; account: Account } => ({
    webhook: inPlaceOf(twinOf(account, webhook), webhook),
    account,
  });
  if (making.repeated) return asStoredIn(caller.account);
  const charge = { quota: WEBHOOK_QUOTAS.webhooks, subject: caller.account.id };
  const add = (newest: Account): Account =>
    withNewWebhook(services, { ...caller, account: making.withReceipt(newest) }, webhook);
  const twin = twinOf(caller.account, webhook);
  return asStoredIn(
    await spendOn(services, [charge], () =>
      twin ? turningOn(services, caller, twin, add) : changeOwnAccount(services, caller, add),
    ),
  );
}
