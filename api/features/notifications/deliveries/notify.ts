import type { Services } from "../../../platform/contract/services.ts";
import { replaceItem } from "../../../platform/items/modify.ts";
import { settleAll } from "../../../platform/settle-all.ts";
import type { Key } from "../../../platform/table/table.ts";
import { SECOND } from "../../../platform/time.ts";
import type { Projection } from "../../games/projections/projection.ts";
import { loadActiveAccount } from "../../players/account.ts";
import { channelOf, delaySecondsOf } from "../channel.ts";
import {
  DELIVERIES_KEPT,
  type Delivery,
  deliveriesOf,
  deliveryId,
  deliveryItem,
  newDelivery,
  type TournamentSubject,
} from "../delivery.ts";
import type { Notice } from "../notices/notices.ts";
import { noticesOf } from "../notices/notices.ts";
import type { AskableEvent, TournamentEvent, Webhook, WebhookEvent } from "../webhook.ts";
import { disabledReason, webhooksOf } from "../webhook.ts";
import type { Receiver } from "./attempt.ts";
import { attemptThenStore } from "./first-attempt.ts";
import { takesAttemptInReact } from "./pace.ts";

/** The order in which the events of one commit happen. A place is part of stored ids, so it stays. */
const ORDER: Readonly<Record<WebhookEvent, number>> = {
  "game.invited": 0,
  "invitation.declined": 0,
  "turn.timedOut": 0,
  "game.cancelled": 1,
  "game.started": 1,
  "player.resigned": 1,
  "seat.changed": 1,
  "hand.finished": 2,
  "game.finished": 3,
  "turn.started": 4,
  "turn.reminder": 5,
  "message.posted": 6,
};

/** In seconds. A player who is looking at the game moves or reads meanwhile, and is then not told. */
function delayFor(services: Services, webhook: Webhook, { type, turnSeconds }: Notice): number {
  const { subscription, delayShareOfTurn } = channelOf(services, webhook);
  const seconds = delaySecondsOf(services, webhook);
  if (type === "message.posted" && subscription) return seconds;
  if (type !== "turn.started") return 0;
  if (webhook.delaySeconds !== null || !delayShareOfTurn || !turnSeconds) return seconds;
  return Math.min(seconds, turnSeconds * delayShareOfTurn);
}

/** The player's webhooks that are on, and want what happened then. */
async function webhooksWanting(
  services: Services,
  playerId: string,
  type: AskableEvent,
  at: number,
): Promise<Receiver[]> {
  const account = await loadActiveAccount(services.table, playerId);
  if (!account) return [];
  const wanting = webhooksOf(account).filter(
    (webhook) =>
      webhook.events.includes(type) &&
      !disabledReason(webhook, account, services.now()) &&
      // A late `react` must not tell a new webhook of what happened before it existed.
      Date.parse(webhook.createdAt) <= at,
  );
  return wanting.map((webhook) => ({ account, webhook }));
}

/** Creates a delivery for each webhook that wants the notice. A second call creates none. */
export async function notify(services: Services, notice: Notice): Promise<void> {
  const { type, playerId, subject, at } = notice;
  for (const receiver of await webhooksWanting(services, playerId, type, at)) {
    const { webhook } = receiver;
    const { subscription, format } = channelOf(services, webhook);
    // A phone or a mailbox is for a person's own turns.
    if (notice.watching && subscription) continue;
    // A program must move in each game, but a person is told once of games that begin together:
    // by the tournament's own notice, or else by whichever of theirs first takes the id that they share.
    const opening = format === "standard" ? undefined : notice.opening;
    if (opening && webhook.events.includes("tournament.started")) continue;
    const id = opening
      ? deliveryId(opening.at, ORDER["turn.started"], `${webhook.id} ${opening.id} opening`)
      : deliveryId(at, ORDER[type], `${webhook.id} ${subject.id} ${type} ${subject.occasion}`);
    const delay = delayFor(services, webhook, notice) * SECOND;
    const delivery = newDelivery(
      { type, at, game: subject, ...(opening && { opening: true }) },
      at + delay,
    );
    const key = { pk: deliveriesOf(playerId, webhook.id), sk: id };
    const isTaken =
      delay === 0 &&
      takesAttemptInReact(services, webhook) &&
      services.offerAttempt?.(key.pk, () => attemptThenStore(services, receiver, key, delivery));
    if (!isTaken) await enqueue(services, key, delivery, false);
  }
}

/** The same, for a tournament's start or end. */
export async function notifyOfTournament(
  services: Services,
  playerId: string,
  type: TournamentEvent,
  at: number,
  tournament: TournamentSubject,
): Promise<void> {
  const order = type === "tournament.started" ? 0 : ORDER["game.finished"] + 1;
  for (const { webhook } of await webhooksWanting(services, playerId, type, at)) {
    const id = deliveryId(at, order, `${webhook.id} ${tournament.id} ${type}`);
    const delivery = newDelivery({ type, at, game: null, tournament }, at);
    await enqueue(services, { pk: deliveriesOf(playerId, webhook.id), sk: id }, delivery, false);
  }
}

export async function enqueue(
  services: Services,
  key: Key,
  delivery: Delivery,
  durable: boolean,
): Promise<void> {
  await replaceItem(services, null, deliveryItem(services, key, delivery), durable);
}

export const noticeProjection: Projection = {
  apply: (services, commit) =>
    settleAll(noticesOf(commit).map((notice) => notify(services, notice))),
  // Of all lost notices, only that of the turn which still waits is worth sending late.
  async recover(services, applied, latest) {
    const notices = applied
      .filter(({ after }) => after.turn?.number === latest.turn?.number)
      .flatMap(noticesOf)
      .filter(({ type, at }) => type === "turn.started" && at > services.now() - DELIVERIES_KEPT);
    for (const notice of notices) await notify(services, notice);
  },
};
