import type { Services } from "../../../platform/contract/services.ts";
import { modifyItem } from "../../../platform/items/modify.ts";
import type { Key } from "../../../platform/table/table.ts";
import { gameLog } from "../../games/log/game-log.ts";
import { channelOf } from "../channel.ts";
import type { Delivery } from "../delivery.ts";
import { deliveries, deliveryItem } from "../delivery.ts";
import { notificationOf } from "../notices/notification.ts";
import type { Receiver } from "./attempt.ts";
import { isStaleTurn, judgeAttempt, withAttempt, wordingOf } from "./attempt.ts";
import { recordPace } from "./pace.ts";

/**
 * Sends a delivery before it is stored, so that a success is written once and needs no job. Until
 * that write, its commit is the only record of it, and the host applies that again after a crash.
 */
export async function attemptThenStore(
  services: Services,
  receiver: Receiver,
  key: Key,
  delivery: Delivery,
): Promise<void> {
  const [stored, game] = await Promise.all([
    services.table.get(key),
    delivery.game && gameLog(services).load(delivery.game.id),
  ]);
  if (stored) return;
  // A repeat of the same commit may have stored it meanwhile.
  const store = (change: (newest: Delivery | null) => Delivery | null): Promise<unknown> =>
    modifyItem(
      services,
      key,
      (current) => {
        const next = change(current && deliveries.read(current));
        return next && deliveryItem(services, key, next);
      },
      { read: null, durable: false },
    );
  if (isStaleTurn(services, receiver, delivery, game)) {
    await store((newest) => (newest ? null : { ...delivery, nextAt: null, outcome: "superseded" }));
    return;
  }

  const notification = await notificationOf(services, { id: key.sk, delivery, ...receiver }, game);
  const { transport } = channelOf(services, receiver.webhook);
  const body = await transport.compose(notification);
  const startedAt = services.now();
  const report = await transport.send(services, notification, body);
  const endedAt = services.now();
  const worded = wordingOf(notification, game);
  if (report.statusCode === null) {
    // It had only a moment, so this is no failure. The delivery is still due, and gets its full time.
    await recordPace(services, notification, report.result, endedAt - startedAt);
    await store((newest) =>
      withAttempt({ ...(newest ?? delivery), worded }, report, startedAt, endedAt),
    );
    return;
  }
  const change = await judgeAttempt(services, delivery, notification, report, startedAt);
  await store((newest) => change({ ...(newest ?? delivery), worded }));
  // Under the name of any other attempt, so that the counts of deliveries include it.
  const line = { kind: "job", name: deliveries.name, key: `${key.pk}/${key.sk}` } as const;
  const lateMs = Math.max(0, startedAt - delivery.at);
  services.log({ ...line, code: report.result, lateMs, durationMs: endedAt - startedAt });
}
