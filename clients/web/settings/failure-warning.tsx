import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import * as m from "#messages/channels";
import type { Delivery, Page } from "../../sdk/index.ts";
import { pollWhile, useQuery } from "../live/use-query.ts";
import { api } from "../session/session.ts";
import { ActionButton } from "../widgets/form.tsx";
import { When } from "../widgets/time.tsx";
import { isUnderWay } from "./deliveries.tsx";
import { outcomeOf } from "./outcome.ts";

interface Props {
  readonly webhookId: string;
  readonly byApp: boolean;
  readonly since: string;
  /** Called after each new attempt, which may have ended the run of failures. */
  readonly onAttempt: () => void;
}

function lastTried(deliveries: readonly Delivery[]): Delivery | undefined {
  const triedAt = ({ attempts }: Delivery): string => attempts.at(-1)?.at ?? "";
  return deliveries.filter(triedAt).sort((a, b) => triedAt(b).localeCompare(triedAt(a)))[0];
}

export function FailureWarning({ webhookId, byApp, since, onAttempt }: Props): VNode {
  const { data, refresh } = useQuery(
    ["deliveries", webhookId],
    (options) => api().listDeliveries(webhookId, {}, options),
    {
      refetchInterval: pollWhile(({ items }: Page<Delivery>) =>
        items.some(({ status }) => status === "pending"),
      ),
    },
  );
  const delivery = lastTried(data?.items ?? []);
  const attempt = delivery?.attempts.at(-1);
  useEffect(() => attempt && onAttempt(), [attempt?.at]);

  async function retry(): Promise<void> {
    // Retry the failed delivery, or send a ping if there is none left to retry.
    await (delivery?.status === "pending" || delivery?.status === "failed"
      ? api().retryDelivery(webhookId, delivery.id)
      : api().pingWebhook(webhookId));
    refresh();
  }

  return (
    <>
      <p class="fault" role="status">
        {m.failing({ when: <When at={since} /> })} {attempt?.error && outcomeOf(attempt)}
      </p>
      {!byApp && (
        <div class="buttons compact">
          <ActionButton action={retry}>
            {data?.items.some(isUnderWay) ? m.trying() : m.tryAgainButton()}
          </ActionButton>
        </div>
      )}
    </>
  );
}
