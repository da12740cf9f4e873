import type { Transport } from "../channel.ts";
import type { Notification } from "../notices/notification.ts";
import { addressedSentenceOf } from "../notices/sentences.ts";
import type { NameEscape } from "../notices/wording.ts";
import { wordingFor } from "../notices/wording.ts";
import { JSON_CONTENT, postSigned } from "./signed-post.ts";

const ZERO_WIDTH_SPACE = "\u200b";

/** Breaks what chats turn into a mention, a link or an emoji by themselves, and looks the same. */
function defuse(name: string): string {
  return name.replace(/[@#:.](?=\S)/g, `$&${ZERO_WIDTH_SPACE}`);
}

function discordText(name: string): string {
  return defuse(name).replace(/[\\*_~`|<>[\]()#]/g, "\\$&");
}

function slackText(name: string): string {
  const text = defuse(name)
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
  // Slack has no escape for its markup, but shows code as it is written.
  return /[*_~`]/.test(text) ? `\`${text.replaceAll("`", "ˋ")}\`` : text;
}

/** It starts with our words, so that a name can't begin a heading, a list or a quote. */
async function chatLine(notification: Notification, asText: NameEscape): Promise<string> {
  const { webhook, link } = notification;
  const mention = webhook.mention ? ` <@${webhook.mention}>` : "";
  const wording = await wordingFor(notification, asText);
  return `MATCH'EM: ${addressedSentenceOf(notification, wording, mention)} ${link}`;
}

function discordUrl(address: string): string {
  const url = new URL(address);
  // An address as Discord hands it out means version 6, whose Retry-After is in milliseconds.
  url.pathname = url.pathname.replace(/^\/api(\/v\d+)?\/webhooks\//, "/api/v10/webhooks/");
  // Without it, Discord answers 204 to a message that it then drops.
  url.searchParams.set("wait", "true");
  return url.href;
}

export const discordTransport: Transport = {
  async compose(notification) {
    const { mention } = notification.webhook;
    return JSON.stringify({
      content: await chatLine(notification, discordText),
      allowed_mentions: { parse: [], ...(mention && { users: [mention] }) },
    });
  },
  send: (services, notification, body) =>
    postSigned(services, notification, {
      body,
      url: discordUrl(notification.webhook.url),
      headers: { ...JSON_CONTENT, "User-Agent": `DiscordBot (${services.settings.publicUrl}, 1)` },
      // A forum channel's address without `thread_id` answers 400.
      finals: { 400: "refused", 401: "gone", 403: "refused", 404: "gone" },
    }),
};

export const slackTransport: Transport = {
  compose: async (notification) =>
    JSON.stringify({ text: await chatLine(notification, slackText) }),
  send: (services, notification, body) =>
    postSigned(services, notification, {
      body,
      headers: JSON_CONTENT,
      finals: { 400: "refused", 403: "refused", 404: "gone" },
    }),
};

export const ntfyTransport: Transport = {
  compose: (notification) => chatLine(notification, defuse),
  send: (services, notification, body) =>
    postSigned(services, notification, {
      body,
      headers: {
        "Content-Type": "text/plain; charset=utf-8",
        Title: "MATCH'EM",
        Click: notification.link,
      },
    }),
};
