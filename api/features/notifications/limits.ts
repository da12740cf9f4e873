import type { Quota } from "../../platform/limits/quotas.ts";

export const WEBHOOK_QUOTAS = {
  webhooks: { name: "webhooks", limit: 100, of: "new webhooks" },
  pings: { name: "pings", limit: 200, of: "pings and manual retries" },
  resumptions: { name: "resumptions", limit: 100, of: "webhooks turned on again" },
} as const satisfies Record<string, Quota>;

export const MAX_WEBHOOKS = 10;
