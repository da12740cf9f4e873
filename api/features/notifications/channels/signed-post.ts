import { Webhook as Signer } from "standardwebhooks";
import type { Services } from "../../../platform/contract/services.ts";
import type { Message } from "../../../platform/outbound/message.ts";
import { SECOND } from "../../../platform/time.ts";
import type { AttemptReport } from "../channel.ts";
import type { Webhook } from "../webhook.ts";
import type { FinalStatuses } from "./http-report.ts";
import { httpReport } from "./http-report.ts";

export const JSON_CONTENT = { "Content-Type": "application/json" } as const;

export type Signing = Pick<Webhook, "url" | "secret" | "oldSecrets">;

interface Post {
  readonly body: string;
  readonly headers: Message["headers"];
  /** By default the webhook's. */
  readonly url?: string;
  readonly finals?: FinalStatuses;
}

/** Posts with the headers of Standard Webhooks. */
export async function postSigned(
  services: Services,
  { id, webhook }: { readonly id: string; readonly webhook: Signing },
  { body, headers, url = webhook.url, finals }: Post,
): Promise<AttemptReport> {
  const now = services.now();
  const stillSigning = webhook.oldSecrets.filter(({ until }) => until > now);
  const signatures = [webhook, ...stillSigning].map(({ secret }) =>
    new Signer(secret).sign(id, new Date(now), body),
  );
  const reply = await services.send({
    url,
    body,
    headers: {
      "User-Agent": "matchem-webhooks/1",
      ...headers,
      "webhook-id": id,
      "webhook-timestamp": String(Math.floor(now / SECOND)),
      "webhook-signature": signatures.join(" "),
    },
  });
  return httpReport(reply, finals);
}
