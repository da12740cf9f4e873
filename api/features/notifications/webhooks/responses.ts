import * as z from "zod";
import type { Services } from "../../../platform/contract/services.ts";
import { pageOf } from "../../../platform/http/paging.ts";
import type { Infer } from "../../../platform/http/schema.ts";
import {
  countSchema,
  idSchema,
  lazySchema,
  named,
  timeSchema,
} from "../../../platform/http/schema.ts";
import { iso } from "../../../platform/time.ts";
import type { Account } from "../../players/account.ts";
import { channelOf, declaredChannels, delaySecondsOf } from "../channel.ts";
import type { Delivery } from "../delivery.ts";
import { DELIVERY_STATUSES, nextAttemptAt, statusOf } from "../delivery.ts";
import type { Webhook } from "../webhook.ts";
import { ASKABLE_EVENTS, DISABLED_REASONS, disabledReason } from "../webhook.ts";
import { shownUrl } from "./address.ts";

const webhookEventSchema = named("WebhookEvent", () => z.enum(ASKABLE_EVENTS));
const secret = lazySchema(() =>
  z.string().describe("For a Standard Webhooks library. It is shown once."),
);

export const webhookSchema = named("Webhook", () =>
  z.object({
    id: idSchema(),
    url: z
      .string()
      .describe("A password is shown masked. So is a chat's address, itself a secret."),
    events: z.array(webhookEventSchema()),
    format: z.enum(declaredChannels().map(({ format }) => format)),
    mention: z.string().nullable(),
    language: z.string().nullable().describe("Null where it follows the player's."),
    metadata: z.record(z.string(), z.string()),
    delaySeconds: countSchema(),
    status: z.enum(["active", "disabled"]),
    disabledReason: z.enum(DISABLED_REASONS).optional(),
    tokenId: z
      .string()
      .nullable()
      .describe("The token, or the app's grant, that it ends with. Null where it outlives them."),
    failingSince: timeSchema().nullable().describe("When its present run of failures began."),
    createdAt: timeSchema(),
  }),
);

export const webhookPage = pageOf("WebhookPage", webhookSchema);
export const createdWebhook = named("CreatedWebhook", () =>
  webhookSchema().extend({ secret: secret() }),
);
export const webhookSecret = named("WebhookSecret", () => z.object({ secret: secret() }));

const attempt = lazySchema(() =>
  z.object({
    at: timeSchema(),
    statusCode: z.int().nullable().describe("Null where the receiver gave no answer."),
    error: z.string().nullable(),
    durationMs: countSchema(),
  }),
);

export const deliverySchema = named("Delivery", () =>
  z.object({
    id: z.string().describe("Sent as `webhook-id` with each attempt."),
    type: z.enum([...ASKABLE_EVENTS, "ping"]),
    status: z.enum(DELIVERY_STATUSES),
    sample: z.literal(true).optional().describe("A test, with a made-up game."),
    gameId: z.string().nullable(),
    createdAt: timeSchema(),
    nextAttemptAt: timeSchema().nullable(),
    attempts: z.array(attempt()),
  }),
);

export const deliveryDetail = named("DeliveryDetail", () =>
  deliverySchema().extend({ body: z.string().describe("As it is sent, before any encryption.") }),
);

export const recoveryCount = named("RecoveryCount", () =>
  z.object({
    count: countSchema().describe(
      "How many will be sent again, among the newest 2,000 deliveries.",
    ),
  }),
);

export const deliveryPage = pageOf("DeliveryPage", deliverySchema);

export function presentWebhook(
  services: Services,
  webhook: Webhook,
  account: Account,
): Infer<typeof webhookSchema> {
  const reason = disabledReason(webhook, account, services.now());
  return {
    id: webhook.id,
    url: shownUrl(webhook),
    events: webhook.events,
    format: channelOf(services, webhook).format,
    mention: webhook.mention ?? null,
    language: webhook.language ?? null,
    metadata: webhook.metadata ?? {},
    delaySeconds: delaySecondsOf(services, webhook),
    status: reason ? "disabled" : "active",
    ...(reason && { disabledReason: reason }),
    tokenId: webhook.outlivesToken ? null : webhook.token.id,
    failingSince: webhook.failingSince === null ? null : iso(webhook.failingSince),
    createdAt: webhook.createdAt,
  };
}

export function presentDelivery(id: string, delivery: Delivery): Infer<typeof deliverySchema> {
  const next = nextAttemptAt(delivery);
  return {
    id,
    type: delivery.type,
    status: statusOf(delivery),
    ...(delivery.sample && { sample: true }),
    gameId: delivery.game?.id ?? null,
    createdAt: iso(delivery.at),
    nextAttemptAt: next === null ? null : iso(next),
    attempts: delivery.attempts,
  };
}
