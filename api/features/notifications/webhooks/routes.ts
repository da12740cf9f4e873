import type { Operation } from "../../../platform/contract/operation.ts";
import { emptyBody } from "../../../platform/http/fields.ts";
import { repeatHeaders } from "../../../platform/http/idempotency-key.ts";
import { HOLDS_SECRET, operation } from "../../../platform/http/operation.ts";
import { mapPage, pageQuery, slicePage } from "../../../platform/http/paging.ts";
import { PROBLEMS } from "../../../platform/problem.ts";
import type { Account } from "../../players/account.ts";
import { changeOwnAccount, withScope } from "../../players/auth.ts";
import { makeOnce } from "../../players/receipts.ts";
import { WEBHOOK_PROBLEMS } from "../problems.ts";
import { isVisibleTo, newSecret, webhooksOf, withWebhook } from "../webhook.ts";
import { addWebhook } from "./add-webhook.ts";
import { changedWebhook, requireMaker, requireWebhook, withRotatedSecret } from "./changes.ts";
import { newWebhook, webhookChange } from "./requests.ts";
import {
  createdWebhook,
  presentWebhook,
  webhookPage,
  webhookSchema,
  webhookSecret,
} from "./responses.ts";
import { turningOn } from "./resume.ts";

const ALL = { path: "/v1/webhooks", access: withScope("webhooks") } as const;
const ONE = { ...ALL, path: "/v1/webhooks/{id}" } as const;

const createWebhook = operation(
  {
    ...ALL,
    id: "createWebhook",
    method: "POST",
    summary: "Add a webhook",
    description:
      "It covers all your games. It shows your cards, so it ends with the token that last set its `url` or `status`. A player may have ten.",
    idempotent: true,
    body: newWebhook,
    responses: {
      201: {
        description: "The webhook, with its secret.",
        body: createdWebhook,
        headers: ["Location"],
      },
    },
    problems: [WEBHOOK_PROBLEMS.url_not_allowed, PROBLEMS.limit_reached, PROBLEMS.not_enabled],
  },
  async (request) => {
    const { services, caller, body, baseUrl } = request;
    const made = await makeOnce(request, ["webhook", body], (making) =>
      addWebhook(services, caller, body, baseUrl, making),
    );
    const { webhook, account } = made;
    return {
      status: 201,
      body: { ...presentWebhook(services, webhook, account), secret: webhook.secret },
      headers: { ...HOLDS_SECRET, ...repeatHeaders(made), Location: `/v1/webhooks/${webhook.id}` },
    };
  },
);

const listWebhooks = operation(
  {
    ...ALL,
    id: "listWebhooks",
    method: "GET",
    summary: "List your webhooks",
    description:
      "Oldest first, without their secrets. Push and email subscriptions are among them. An app sees only those that it made.",
    query: pageQuery,
    responses: { 200: { description: "A page of webhooks.", body: webhookPage } },
  },
  async ({ services, caller: { account, token }, query }) => {
    const listed = webhooksOf(account).filter((webhook) => isVisibleTo(token, webhook));
    const page = slicePage("webhooks", listed, query);
    return {
      status: 200,
      body: mapPage(page, (webhook) => presentWebhook(services, webhook, account)),
    };
  },
);

const getWebhook = operation(
  {
    ...ONE,
    id: "getWebhook",
    method: "GET",
    summary: "Get a webhook",
    description: "A disabled one says why.",
    responses: { 200: { description: "The webhook.", body: webhookSchema } },
  },
  async ({ services, caller: { account, token }, param }) => ({
    status: 200,
    body: presentWebhook(services, requireWebhook(account, token, param("id")), account),
  }),
);

const updateWebhook = operation(
  {
    ...ONE,
    id: "updateWebhook",
    method: "PATCH",
    summary: "Change a webhook",
    description:
      "Fields that are left out stay, but a new address at a chat service brings its format. Only `status` turns a disabled one back on, and it is then told of the turns and invitations that wait. Of an app's webhook, the player can change only `status`.",
    body: webhookChange,
    responses: { 200: { description: "The webhook.", body: webhookSchema } },
    problems: [WEBHOOK_PROBLEMS.url_not_allowed, PROBLEMS.not_allowed],
  },
  async ({ services, caller, param, body }) => {
    const webhook = requireWebhook(caller.account, caller.token, param("id"));
    const change = (newest: Account): Account =>
      withWebhook(
        newest,
        changedWebhook(
          services,
          newest,
          caller.token,
          requireWebhook(newest, caller.token, param("id")),
          body,
        ),
      );
    const account = await (body.status === "active"
      ? turningOn(services, caller, webhook, change)
      : changeOwnAccount(services, caller, change));
    return {
      status: 200,
      body: presentWebhook(services, requireWebhook(account, caller.token, param("id")), account),
    };
  },
);

const deleteWebhook = operation(
  {
    ...ONE,
    id: "deleteWebhook",
    method: "DELETE",
    summary: "Delete a webhook",
    description: "Its pending deliveries are never sent.",
    responses: { 204: { description: "The webhook is deleted." } },
  },
  async ({ services, caller, param }) => {
    await changeOwnAccount(services, caller, (account) => {
      const deleted = requireWebhook(account, caller.token, param("id"));
      return { ...account, webhooks: webhooksOf(account).filter((webhook) => webhook !== deleted) };
    });
    return { status: 204 };
  },
);

const rotateWebhookSecret = operation(
  {
    ...ONE,
    id: "rotateWebhookSecret",
    method: "POST",
    path: `${ONE.path}/secret`,
    summary: "Change a webhook's secret",
    description:
      "For 24 hours, deliveries are signed with the old secret too. Up to four old secrets sign at a time.",
    idempotent: true,
    body: emptyBody,
    responses: { 200: { description: "The new secret.", body: webhookSecret } },
    problems: [PROBLEMS.not_allowed],
  },
  async (request) => {
    const { services, caller, param } = request;
    const made = await makeOnce(request, ["secret", param("id")], async (making) => {
      const secret = newSecret(making.random);
      if (making.repeated) return { secret };
      await changeOwnAccount(services, caller, (account) => {
        const webhook = requireWebhook(account, caller.token, param("id"));
        const rotated = withRotatedSecret(
          requireMaker(webhook, caller.token),
          secret,
          making.now(),
        );
        return withWebhook(making.withReceipt(account), rotated);
      });
      return { secret };
    });
    const headers = { ...HOLDS_SECRET, ...repeatHeaders(made) };
    return { status: 200, body: { secret: made.secret }, headers };
  },
);

export const webhookOperations: readonly Operation[] = [
  createWebhook,
  listWebhooks,
  getWebhook,
  updateWebhook,
  deleteWebhook,
  rotateWebhookSecret,
];
