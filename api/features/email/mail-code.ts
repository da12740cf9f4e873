import type * as Notices from "#messages/notices";
import type { ItemKind } from "../../platform/contract/item-kind.ts";
import type { Services } from "../../platform/contract/services.ts";
import { paramsOf } from "../../platform/items/item-kind.ts";
import { modifyItem, replaceItem } from "../../platform/items/modify.ts";
import { asJob } from "../../platform/jobs/due.ts";
import { ATTEMPT_TIMEOUT } from "../../platform/outbound/message.ts";
import { unchanged } from "../../platform/table/conditional-writes.ts";
import type { Item } from "../../platform/table/table.ts";
import { SECOND } from "../../platform/time.ts";
import { noticesIn } from "../notifications/notices/catalogue.ts";
import { loadAccount } from "../players/account.ts";
import { catalogueFor } from "../players/language.ts";
import { addressOwner } from "./claims.ts";
import type { MailedCode } from "./codes.ts";
import { CODE_LIFETIME, confirmationCodes, signInCodes } from "./codes.ts";
import { confirmedAddress } from "./email-address.ts";
import { letterHtml, letterText } from "./letter.ts";
import type { Mail } from "./mailer.ts";

/** The lease on an attempt, and so the pause before the next. */
const RETRY_AFTER = ATTEMPT_TIMEOUT + 15 * SECOND;

type Recipient = Pick<Mail, "to" | "language">;

/** The mail holds no text from the requester, since anyone can have one sent to any address. */
async function codeMail(
  { settings }: Services,
  { to, language }: Recipient,
  { code, address }: MailedCode,
): Promise<Mail> {
  const m: typeof Notices = await noticesIn(language);
  const purpose = address ? "confirm" : "signIn";
  const lead = settings.linksFollowCallers
    ? m.codeMailLead({ purpose })
    : m.codeMailLeadWithSite({ purpose, site: new URL(settings.publicUrl).hostname });
  const letter = { language, lead, code, footer: m.codeMailFooter() };
  return {
    to,
    language,
    subject: m.codeMailSubject({ purpose }),
    text: letterText(letter, m),
    html: letterHtml(letter),
  };
}

async function recipientOf(
  services: Services,
  item: Item,
  { address }: MailedCode,
): Promise<Recipient | null> {
  if (address) {
    const asker = await loadAccount(services.table, paramsOf(confirmationCodes, item).player);
    return { to: address, language: catalogueFor(asker?.language) };
  }
  const owner = await addressOwner(services, paramsOf(signInCodes, item).address);
  if (!owner || owner.bannedAt) return null;
  const to = await confirmedAddress(services, owner);
  return to ? { to, language: catalogueFor(owner.language) } : null;
}

/** Mails a code, retries after a transient failure, and deletes the code when it expires. */
export async function mailCode(
  services: Services,
  kind: ItemKind<MailedCode>,
  item: Item,
): Promise<string> {
  const { mailer, now, stopping } = services;
  const stored = kind.read(item);
  if (!mailer || stored.expiresAt <= now() || stored.triesLeft === 0) {
    await services.table.delete(item, { condition: unchanged(item, "rev") });
    return "ended";
  }
  const retryAt = now() + RETRY_AFTER;
  const leased = await replaceItem(services, item, asJob(services, item, retryAt));
  if (!leased) return "leased";

  const recipient = await recipientOf(services, item, stored);
  const mail = recipient && (await codeMail(services, recipient, stored));
  const result = mail ? (await mailer(mail, stopping)).result : "unsent";
  if (result === "retry") return result;
  const sent = {
    expiresAt: now() + CODE_LIFETIME,
    refused: result === "refused" || result === "gone",
  };
  await modifyItem(services, item, (newest) =>
    // A request that came meanwhile has made the job due again.
    newest && newest.dueSk === leased.dueSk
      ? asJob(services, kind.item(item, { ...kind.read(newest), ...sent }), sent.expiresAt)
      : null,
  );
  return result;
}
