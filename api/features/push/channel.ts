import { ECDH } from "node:crypto";
import * as z from "zod";
import { optional } from "../../platform/http/fields.ts";
import { named } from "../../platform/http/schema.ts";
import { invalid } from "../../platform/problem.ts";
import { declareChannel } from "../notifications/channel.ts";
import { allowedUrl } from "../notifications/webhooks/address.ts";
import { CURVE, currentPushKey } from "./keys.ts";
import { pushTransport } from "./transport.ts";

/** The browser's half of the encryption, in base64url. */
export interface BrowserKeys {
  readonly p256dh: string;
  readonly auth: string;
}

declare module "../notifications/webhook.ts" {
  interface Destination {
    readonly keys?: BrowserKeys;
    /** The server's key that the browser subscribed with. */
    readonly pushKeyId?: string;
  }
}

const MAX_PUSH_SUBSCRIPTIONS = 10;

function isPublicKey(text: string): boolean {
  try {
    ECDH.convertKey(text, CURVE, "base64url");
    return Buffer.from(text, "base64url")[0] === 4;
  } catch {
    return false;
  }
}

const browserKeys = named("PushKeys", () => {
  const asGiven = { error: "Give it as the subscription's toJSON() does.", abort: true };
  return z.strictObject({
    p256dh: z
      .string()
      .regex(/^[\w+/-]{87}=?$/, asGiven)
      .refine(isPublicKey, asGiven),
    auth: z.string().regex(/^[\w+/-]{22}(==)?$/, asGiven),
  });
});

export const pushChannel = declareChannel({
  format: "webpush",
  // Safari must show every push and can't close a new one, so someone at the table gets time to move.
  delaySeconds: 20,
  delayShareOfTurn: 0.25,
  secretUrl: true,
  subscription: {
    max: MAX_PUSH_SUBSCRIPTIONS,
    of: "devices with push notifications",
    fields: () => ({
      keys: optional(browserKeys()).meta({
        description:
          "For `webpush`: those of a browser's subscription, whose endpoint is the `url`.",
      }),
    }),
    async destination(services, _caller, { url, keys }) {
      if (!keys)
        throw invalid({ pointer: "/keys", detail: "Give the subscription's p256dh and auth." });
      return {
        url: allowedUrl(services, url),
        keys,
        pushKeyId: (await currentPushKey(services)).id,
      };
    },
  },
  transport: pushTransport,
});
