import * as z from "zod";
import {
  contains,
  inQuery,
  integer,
  oneOf,
  optional,
  timeField,
} from "../../../platform/http/fields.ts";
import { pageQuery } from "../../../platform/http/paging.ts";
import { lazySchema, named } from "../../../platform/http/schema.ts";
import { metadata } from "../../games/schemas/requests.ts";
import { languageField } from "../../players/language.ts";
import { declaredChannels } from "../channel.ts";
import { DELIVERY_STATUSES } from "../delivery.ts";
import { ASKABLE_EVENTS } from "../webhook.ts";

// Twenty tokens and ten addresses are read with every request that their player makes.
const URL_LENGTH = 1000;

const url = lazySchema(() =>
  z
    .string()
    .trim()
    .refine((text) => URL.canParse(text) && !contains(text, String.raw`[\p{Cc}\s]`), {
      error: "Give a full address, such as https://example.com/matchem.",
    })
    .max(URL_LENGTH, { error: `An address has at most ${URL_LENGTH} characters.` })
    .meta({
      description:
        "HTTPS and public, unless the server's `MATCHEM_WEBHOOK_ALLOW` lists its host. `user:password@` is sent as `Authorization: Basic`.",
    }),
);

/** Libraries differ in what they make of loose base64, so only the exact form is taken. */
function isSecret(text: string): boolean {
  const key = Buffer.from(text.slice("whsec_".length), "base64");
  return text === `whsec_${key.toString("base64")}` && key.length >= 24 && key.length <= 64;
}

const secret = lazySchema(() =>
  z.string().trim().refine(isSecret, {
    error:
      "Give whsec_ and then 24 to 64 random bytes in padded base64, as from: openssl rand -base64 32",
  }),
);

const options = lazySchema(() =>
  z.object({
    events: optional(
      z
        .array(oneOf(ASKABLE_EVENTS))
        .min(1, {
          error: "Give at least one event. To silence a webhook, set its status to disabled.",
        })
        .transform((events) => [...new Set(events)]),
    ).meta({
      description:
        "By default `turn.started`, `turn.reminder`, `game.invited` and `game.finished`.",
    }),
    format: optional(oneOf(declaredChannels().map(({ format }) => format))).meta({
      description: "By default the chat service that the address belongs to, else `standard`.",
    }),
    delaySeconds: optional(integer({ min: 0, max: 900 })).meta({
      description: "Holds `turn.started` back. By default 60 for a chat, and 0 for `standard`.",
    }),
    mention: z
      .string()
      .trim()
      .max(40, { error: "That is too long for a user ID." })
      .nullable()
      .optional()
      .meta({
        description: "A Discord or Slack user's id, who alone is mentioned. Null removes it.",
      }),
    language: languageField().describe(
      "A BCP 47 tag for its chat lines, push or mail, in place of the player's. Null removes it.",
    ),
    metadata: optional(metadata()).describe(
      "Up to 10 pairs of strings, 1 KB in all, sent as `data.metadata`. A change replaces them all.",
    ),
  }),
);

export const newWebhook = named("NewWebhook", () => {
  const added = declaredChannels().flatMap(({ subscription }) =>
    Object.entries(subscription?.fields?.() ?? {}),
  );
  const shared = {
    url: optional(url()),
    ...options().shape,
    secret: optional(secret()).describe(
      "Your own `whsec_…`, of 24 to 64 bytes. The same `url` and `secret` again replace the player's webhook, whichever token made it.",
    ),
  };
  return z.strictObject({ ...shared, ...Object.fromEntries(added) });
});

export const webhookChange = named("WebhookChange", () =>
  z.strictObject({
    url: optional(url()),
    ...options().shape,
    status: optional(oneOf(["active", "disabled"])),
  }),
);

export const deliveryQuery = lazySchema(() =>
  pageQuery().extend({
    status: inQuery(oneOf(DELIVERY_STATUSES).optional()).meta({
      description:
        "Only those with this status. A page may then be short, and still have a cursor.",
    }),
  }),
);

export const recoveryRequest = named("Recovery", () =>
  z.strictObject({
    since: timeField().describe("When the trouble began, such as the webhook's `failingSince`."),
  }),
);

export const pingRequest = named("Ping", () =>
  z.strictObject({
    event: optional(oneOf([...ASKABLE_EVENTS, "ping"])).meta({
      description: "Sends a sample of this event, from a made-up game.",
      default: "ping",
    }),
  }),
);
