import * as m from "#messages/channels";
import { LANGUAGE } from "#messages/languages";
import type { Delivery } from "../../sdk/index.ts";

/** The API words a failure for a programmer, who may need its code or a setting's name. */
function whyUnanswered(error: string | null): string {
  if (!error) return m.outcomeNoAnswer();
  if (error.includes("MATCHEM_")) return m.outcomeForbidden();
  const code = /\(([A-Z0-9_]+)\)/.exec(error)?.[1];
  if (!code) return LANGUAGE === "en" ? error : m.outcomeUnreachable();
  return /EPROTO|SSL|TLS|CERT|SIGN/.test(code) ? m.outcomeInsecure() : m.outcomeUnreachable();
}

export function outcomeOf({ statusCode, error }: Delivery["attempts"][number]): string {
  if (statusCode === null) return whyUnanswered(error);
  if (statusCode < 300) return m.outcomeTaken();
  if (statusCode < 400) return m.outcomeMoved();
  if (statusCode === 401 || statusCode === 403) return m.outcomeNeedsPassword();
  if (statusCode === 404 || statusCode === 410) return m.outcomeGone();
  if (statusCode === 429) return m.outcomeTooMany();
  return statusCode < 500 ? m.outcomeRefused() : m.outcomeServerFailed();
}
