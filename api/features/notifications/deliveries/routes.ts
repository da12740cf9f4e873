import type { Operation } from "../../../platform/contract/operation.ts";
import { emptyBody } from "../../../platform/http/fields.ts";
import { operation } from "../../../platform/http/operation.ts";
import { PROBLEMS } from "../../../platform/problem.ts";
import { withScope } from "../../players/auth.ts";
import { WEBHOOK_PROBLEMS } from "../problems.ts";
import { requireMaker, requireWebhook } from "../webhooks/changes.ts";
import { deliveryQuery, pingRequest, recoveryRequest } from "../webhooks/requests.ts";
import {
  deliveryDetail,
  deliveryPage,
  deliverySchema,
  recoveryCount,
} from "../webhooks/responses.ts";
import { deliveryWithBody, listDeliveryPage } from "./delivery-log.ts";
import { ping, resend } from "./manual-deliveries.ts";
import { recover } from "./recover.ts";

const access = withScope("webhooks");

const pingWebhook = operation(
  {
    id: "pingWebhook",
    method: "POST",
    path: "/v1/webhooks/{id}/ping",
    summary: "Send a test",
    description: "A ping, or a sample of an event. The list of deliveries shows how it went.",
    access,
    body: pingRequest,
    responses: { 202: { description: "The ping's delivery.", body: deliverySchema } },
    problems: [PROBLEMS.not_allowed],
  },
  async ({ services, caller: { account, token }, param, body: { event = "ping" } }) => ({
    status: 202,
    body: await ping(
      services,
      account,
      requireMaker(requireWebhook(account, token, param("id")), token),
      event,
    ),
  }),
);

const listDeliveries = operation(
  {
    id: "listDeliveries",
    method: "GET",
    path: "/v1/webhooks/{id}/deliveries",
    summary: "List a webhook's deliveries",
    description: "Newest first, each with its attempts. They are kept for 30 days.",
    access,
    query: deliveryQuery,
    responses: { 200: { description: "A page of deliveries.", body: deliveryPage } },
  },
  async ({ services, caller: { account, token }, param, query }) => ({
    status: 200,
    body: await listDeliveryPage(
      services,
      account,
      requireWebhook(account, token, param("id")),
      query,
    ),
  }),
);

const getDelivery = operation(
  {
    id: "getDelivery",
    method: "GET",
    path: "/v1/webhooks/{id}/deliveries/{deliveryId}",
    summary: "Get a delivery",
    description: "With its body, in the webhook's present format.",
    access,
    responses: { 200: { description: "The delivery.", body: deliveryDetail } },
  },
  async ({ services, caller: { account, token }, param }) => ({
    status: 200,
    body: await deliveryWithBody(
      services,
      account,
      requireWebhook(account, token, param("id")),
      param("deliveryId"),
    ),
  }),
);

const retryDelivery = operation(
  {
    id: "retryDelivery",
    method: "POST",
    path: "/v1/webhooks/{id}/deliveries/{deliveryId}/retry",
    summary: "Send a delivery again",
    description: "One more attempt, under the same `webhook-id`, even where its turn is over.",
    access,
    body: emptyBody,
    responses: { 202: { description: "The delivery.", body: deliverySchema } },
    problems: [WEBHOOK_PROBLEMS.webhook_disabled, PROBLEMS.not_allowed],
  },
  async ({ services, caller: { account, token }, param }) => ({
    status: 202,
    body: await resend(
      services,
      { account, token },
      requireWebhook(account, token, param("id")),
      param("deliveryId"),
    ),
  }),
);

const recoverWebhook = operation(
  {
    id: "recoverWebhook",
    method: "POST",
    path: "/v1/webhooks/{id}/recover",
    summary: "Send what was missed",
    description:
      "Sends again, oldest first, each delivery since that time that is pending or failed. A turn that is over and an invitation that has ended are left out. They go one at a time, and it stops after five failures in a row.",
    access,
    safeToRepeat: true,
    body: recoveryRequest,
    responses: { 202: { description: "They are on their way.", body: recoveryCount } },
    problems: [WEBHOOK_PROBLEMS.webhook_disabled],
  },
  async ({ services, caller: { account, token }, param, body: { since } }) => {
    const webhook = requireWebhook(account, token, param("id"));
    return {
      status: 202,
      body: { count: await recover(services, account, webhook, Date.parse(since)) },
    };
  },
);

export const deliveryOperations: readonly Operation[] = [
  pingWebhook,
  listDeliveries,
  getDelivery,
  retryDelivery,
  recoverWebhook,
];
