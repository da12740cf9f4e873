import { WebhookVerificationError as LibraryError, Webhook } from "standardwebhooks";
import type { WebhookPayload } from "./types.ts";

// Typed here, since `matchem-client` carries the library's code but not its types.
export type WebhookVerificationError = Error;
export const WebhookVerificationError: new (message: string) => Error = LibraryError;

/** A fetch request's headers, or Node's. */
export type WebhookHeaders =
  | { get(name: string): string | null }
  | Readonly<Record<string, string | readonly string[] | undefined>>;

const SIGNED = ["webhook-id", "webhook-timestamp", "webhook-signature"];

function headerIn(headers: WebhookHeaders, name: string): string {
  if (typeof headers.get === "function") return headers.get(name) ?? "";
  return String(Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1] ?? "");
}

/**
 * Returns a delivery's payload, or throws `WebhookVerificationError` where it isn't signed with
 * `secret`, or is over five minutes old. `body` is the request's body as it came, not parsed.
 */
export function verifyWebhook(
  secret: string,
  body: string | Uint8Array,
  headers: WebhookHeaders,
): WebhookPayload {
  const signed = Object.fromEntries(SIGNED.map((name) => [name, headerIn(headers, name)]));
  new Webhook(secret).verify(body, signed, { jsonParse: false });
  return JSON.parse(typeof body === "string" ? body : new TextDecoder().decode(body));
}
