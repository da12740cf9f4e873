import type * as Notices from "#messages/notices";
import { digest } from "../../platform/ids.ts";
import type { Transport } from "../notifications/channel.ts";
import type { Notification } from "../notifications/notices/notification.ts";
import { addressedSentenceOf } from "../notifications/notices/sentences.ts";
import type { Wording } from "../notifications/notices/wording.ts";
import { wordingFor } from "../notifications/notices/wording.ts";
import { confirmedAddress } from "./email-address.ts";
import type { Letter } from "./letter.ts";
import { letterHtml, letterText } from "./letter.ts";
import { UNSUBSCRIBE_PATH, unsubscribeCode, unsubscribePage } from "./unsubscribe.ts";

/** What a mail is about, which names its subject, its button and its thread. Null for a test. */
function topicOf({
  occasion,
  tournament,
  sample,
}: Notification): { kind: string; id: string } | null {
  if (sample) return null;
  if (tournament) return { kind: "tournament", id: tournament.id };
  return occasion && { kind: "game", id: occasion.game.id };
}

function letterOf(notification: Notification, wording: Wording): Letter {
  const { account, link, language } = notification;
  const { m } = wording;
  return {
    language,
    lead: addressedSentenceOf(notification, wording),
    action: { label: m.mailButton({ topic: topicOf(notification)?.kind ?? "test" }), url: link },
    footer: m.mailFooter(),
    footerLink: {
      label: m.mailUnsubscribeLink(),
      url: unsubscribePage(notification.baseUrl, unsubscribeCode(account)),
    },
  };
}

/**
 * The subject holds no player's words, since anyone may invite anyone and can choose their name. Nor
 * does it name the event, since some mail readers split a thread when the subject changes.
 */
function subjectOf(notification: Notification, m: typeof Notices): string {
  return m.mailSubject({ topic: topicOf(notification)?.kind ?? "test" });
}

export const emailTransport: Transport = {
  async compose(notification) {
    const wording = await wordingFor(notification);
    return letterText(letterOf(notification, wording), wording.m);
  },
  async send(services, notification, text) {
    const { id, account, webhook } = notification;
    const topic = topicOf(notification);
    const { mailer, settings, stopping } = services;
    const unsent = { statusCode: null, retryAfter: null };
    if (!mailer)
      return {
        ...unsent,
        result: "refused",
        error: "This server no longer sends mail.",
        hostAtFault: true,
      };
    const to = await confirmedAddress(services, account);
    if (!to) return { ...unsent, result: "gone", error: "There is no confirmed address." };
    const { hostname } = new URL(settings.publicUrl);
    const wording = await wordingFor(notification);
    const mail = {
      to,
      subject: subjectOf(notification, wording.m),
      language: notification.language,
      text,
      html: letterHtml(letterOf(notification, wording)),
      // The id is the same for each attempt, so that a mail reader can drop duplicates.
      messageId: `<${digest(`${webhook.id} ${id}`, 22)}@${hostname}>`,
      thread: topic ? `<${topic.kind}-${topic.id}@${hostname}>` : undefined,
      unsubscribeUrl: `${notification.baseUrl}${UNSUBSCRIBE_PATH}?code=${unsubscribeCode(account)}`,
    };
    return mailer(mail, stopping);
  },
};
