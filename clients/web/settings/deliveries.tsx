import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import * as m from "#messages/channels";
import type { Delivery, Page } from "../../sdk/index.ts";
import { serverNow } from "../../viewer/server-clock.ts";
import { pollWhile, useQuery } from "../live/use-query.ts";
import { api } from "../session/session.ts";
import { messageOf } from "../widgets/failure.ts";
import { ActionButton, Fault } from "../widgets/form.tsx";
import { When } from "../widgets/time.tsx";
import { outcomeOf } from "./outcome.ts";

const OCCASIONS: Readonly<Record<Delivery["type"], string>> = {
  ping: m.newsTest(),
  "turn.started": m.newsYourTurn(),
  "turn.reminder": m.newsReminder(),
  "game.invited": m.newsInvitation(),
  "game.started": m.newsGameStarted(),
  "game.finished": m.newsGameOver(),
  "hand.finished": m.newsHandFinished(),
  "invitation.declined": m.newsDeclined(),
  "game.cancelled": m.newsGameCancelled(),
  "turn.timedOut": m.newsTimedOut(),
  "player.resigned": m.newsResignation(),
  "seat.changed": m.newsSubstitute(),
  "message.posted": m.newsTalk(),
  "tournament.started": m.newsTournamentStarted(),
  "tournament.finished": m.newsTournamentOver(),
  "tournament.cancelled": m.newsTournamentCancelled(),
  "grant.revoked": m.newsAppDisconnected(),
};

const STATUS_NAMES: Readonly<Record<Delivery["status"], string>> = {
  pending: m.deliveryPending(),
  delivered: m.deliveryDone(),
  failed: m.deliveryFailed(),
  superseded: m.deliverySuperseded(),
};

/** An attempt is due, so its result is a moment away. */
export function isUnderWay({ nextAttemptAt }: Delivery): boolean {
  return nextAttemptAt !== null && Date.parse(nextAttemptAt) <= serverNow();
}

function isFailing({ status, attempts }: Delivery): boolean {
  return status === "failed" || (status === "pending" && Boolean(attempts.at(-1)?.error));
}

interface Props {
  readonly webhookId: string;
  /** Only the app may repeat its tests. */
  readonly byApp: boolean;
  /** Called after each new attempt, which may have changed the webhook's health. */
  readonly onAttempt: () => void;
}

const DELIVERIES_SHOWN = 10;

export function Deliveries({ webhookId, byApp, onAttempt }: Props): VNode {
  const { data, error, refresh } = useQuery(
    ["deliveries", webhookId, DELIVERIES_SHOWN],
    (options) => api().listDeliveries(webhookId, { limit: DELIVERIES_SHOWN }, options),
    {
      refetchInterval: pollWhile(({ items }: Page<Delivery>) =>
        items.some(({ status }) => status === "pending"),
      ),
    },
  );
  const attemptCount = data?.items.flatMap(({ attempts }) => attempts).length;
  useEffect(() => (attemptCount ? onAttempt() : undefined), [attemptCount]);
  if (!data) return <Fault>{error ? messageOf(error) : ""}</Fault>;
  if (data.items.length === 0) return <p class="quiet">{m.nothingSent()}</p>;
  return (
    <ul class="entries">
      {data.items.map((delivery) => {
        const { id, type, status, attempts, nextAttemptAt } = delivery;
        const failing = isFailing(delivery);
        return (
          <li key={id} class="entry">
            <span class="about">
              <strong>{OCCASIONS[type]}</strong>
              {attempts.map((attempt) => (
                <small key={attempt.at}>
                  {m.attemptLine({ when: <When at={attempt.at} />, outcome: outcomeOf(attempt) })}
                </small>
              ))}
              {nextAttemptAt && (
                <small>{m.nextAttempt({ when: <When at={nextAttemptAt} /> })}</small>
              )}
            </span>
            <span class="badge" data-status={failing ? "failed" : status} role="status">
              {STATUS_NAMES[failing ? "failed" : status]}
            </span>
            {failing && !(byApp && (type === "ping" || delivery.sample)) && (
              <ActionButton action={() => api().retryDelivery(webhookId, id).then(refresh)}>
                {m.retryButton()}
              </ActionButton>
            )}
          </li>
        );
      })}
    </ul>
  );
}
