import type { Feature, Tag } from "../../feature.ts";
import type { JobKind } from "../../platform/contract/job-kind.ts";
import { paramsOf } from "../../platform/items/item-kind.ts";
import type { Metrics } from "../../platform/logger.ts";
import { catchUps } from "./catch-up.ts";
import { BUILT_IN_CHANNELS } from "./channels/built-in.ts";
import { attemptDelivery } from "./deliveries/attempt.ts";
import { catchUpJob, wakePending } from "./deliveries/catch-up-job.ts";
import { farewellJob, farewells } from "./deliveries/farewell.ts";
import { noticeProjection } from "./deliveries/notify.ts";
import { deliveryOperations } from "./deliveries/routes.ts";
import { deliveries, talkNotices } from "./delivery.ts";
import { webhookOperations } from "./webhooks/routes.ts";

export const WEBHOOKS_TAG: Tag = {
  name: "Webhooks",
  description: "Being told of your turn, by a signed request or a line in a chat.",
};

const deliveryJob: JobKind = {
  item: deliveries,
  outbound: (key) => ({ destination: key.pk, owner: paramsOf(deliveries, key).player }),
  run: (services, item) =>
    attemptDelivery(
      services,
      item,
      ({ result }, notification) => result === "delivered" && wakePending(services, notification),
    ),
};

export const notifications: Feature = {
  name: "notifications",
  tag: WEBHOOKS_TAG,
  operations: [...webhookOperations, ...deliveryOperations],
  items: [deliveries, talkNotices, catchUps, farewells],
  jobs: [deliveryJob, catchUpJob, farewellJob],
  channels: BUILT_IN_CHANNELS,
  projections: [noticeProjection],

  metrics({ name, code }): Metrics {
    if (name !== deliveries.name) return {};
    if (code === "delivered") return { Deliveries: 1 };
    return code === "retry" || code === "refused" || code === "gone" ? { FailedDeliveries: 1 } : {};
  },
};
