import QuickLRU from "quick-lru";

import type { Services } from "../../platform/contract/services.ts";
import { perProcess } from "../../platform/contract/services.ts";
import { publicHostName } from "../../platform/domains.ts";
import { HOUR } from "../../platform/time.ts";
import { loadPushKey } from "./keys.ts";

/** A token lasts 12 hours. Apple refuses a sender that signs anew more than once an hour. */
const TOKEN_REUSED_FOR = 6 * HOUR;

const headers = perProcess(
  () => new QuickLRU<string, { header: string; until: number }>({ maxSize: 100 }),
);

/** A server on a private network has no contact to give, but Apple wants one at a name that resolves. */
const NO_CONTACT = "mailto:postmaster@example.com";

/** The contact that a push service is given must be an HTTPS or a mail address. */
function contactOf(publicUrl: string): string {
  const name = publicHostName(publicUrl);
  if (!name) return NO_CONTACT;
  return publicUrl.startsWith("https:") ? publicUrl : `mailto:postmaster@${name}`;
}

/** RFC 8292's `Authorization` header. Null where the server doesn't have that key. */
export async function vapidAuthorization(
  services: Services,
  keyId: string,
  endpoint: string,
): Promise<string | null> {
  const [audience, now] = [new URL(endpoint).origin, services.now()];
  const kept = headers(services).get(`${keyId} ${audience}`);
  if (kept && kept.until > now) return kept.header;
  const key = await loadPushKey(services, keyId);
  if (!key) return null;
  const { getVapidHeaders } = await import("web-push");
  const { Authorization: header } = getVapidHeaders(
    audience,
    contactOf(services.settings.publicUrl),
    key.publicKey,
    key.privateKey,
    "aes128gcm",
  );
  headers(services).set(`${keyId} ${audience}`, { header, until: now + TOKEN_REUSED_FOR });
  return header;
}
