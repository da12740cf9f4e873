import type { Services } from "../../../platform/contract/services.ts";
import { urlFault } from "../../../platform/outbound/guard.ts";
import { invalid, Problem } from "../../../platform/problem.ts";
import type { Channel } from "../channel.ts";
import { channelOf } from "../channel.ts";
import { WEBHOOK_PROBLEMS } from "../problems.ts";
import type { Webhook } from "../webhook.ts";

const MASK = "****";

export function shownUrl({ url, masked }: Pick<Webhook, "url" | "masked">): string {
  const { protocol, username, password, host, pathname, search } = new URL(url);
  const login = username || password ? `${MASK}@` : "";
  if (!masked && !login) return url;
  return `${protocol}//${login}${host}${masked ? `/${MASK}` : pathname + search}`;
}

/** The address, unless it is missing or a webhook may not point there. */
export function allowedUrl({ settings }: Services, url: string | undefined): string {
  if (url === undefined)
    throw invalid({ pointer: "/url", detail: "This is required. Give a string." });
  const parsed = new URL(url);
  if (parsed.username === MASK) {
    const detail = "Give the user name and password again, in place of the stars.";
    throw invalid({ pointer: "/url", detail });
  }
  const fault = urlFault(parsed, settings.webhookAllow);
  if (fault) throw new Problem(WEBHOOK_PROBLEMS.url_not_allowed, fault);
  return url;
}

export function isSecretUrl(services: Services, target: Pick<Webhook, "url" | "format">): boolean {
  return [target.format, null].some(
    (format) => channelOf(services, { ...target, format }).secretUrl,
  );
}

/** Null for none. */
export function validMention(channel: Channel, mention: string | null | undefined): string | null {
  if (!mention) return null;
  if (channel.mention?.pattern.test(mention)) return mention;
  const detail = channel.mention?.expected ?? "Only Discord and Slack can mention a user.";
  throw invalid({ pointer: "/mention", detail });
}
