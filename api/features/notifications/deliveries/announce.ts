import type { Services } from "../../../platform/contract/services.ts";
import { visitNotedGames } from "../../games/game-notes.ts";
import type { Game } from "../../games/log/commit.ts";
import type { Announcement } from "../catch-up.ts";
import type { Delivery } from "../delivery.ts";
import {
  deliveries,
  deliveriesOf,
  deliveryId,
  firstIdAt,
  newDelivery,
  statusOf,
} from "../delivery.ts";
import { reminderOf } from "../notices/notices.ts";
import type { Receiver } from "./attempt.ts";
import { end } from "./attempt.ts";
import { isInvited } from "./missed.ts";
import { enqueue } from "./notify.ts";

/** How far back it looks for a delivery that says the same. */
const MOST_COMPARED = 500;

type Waiting = Pick<Delivery, "type" | "game">;

function waitingIn({ id, state }: Game, playerId: string, at: number): Waiting | null {
  const turn = reminderOf(id, state, at);
  if (turn?.playerId === playerId) return { type: "turn.started", game: turn.subject };
  const game = { id, version: state.version, occasion: state.version };
  return isInvited(state, playerId) ? { type: "game.invited", game } : null;
}

function saysTheSame({ type, game }: Waiting, other: Delivery): boolean {
  if (other.type !== type || other.game?.id !== game?.id) return false;
  return type === "game.invited" || other.game?.occasion === game?.occasion;
}

function arrivedSince(delivery: Delivery, time: number): boolean {
  const attempted = delivery.attempts.some(({ at }) => Date.parse(at) >= time);
  return attempted && statusOf(delivery) === "delivered";
}

/**
 * Tells a webhook that was turned on again of the turns and invitations that wait in a page
 * of its player's games. It answers the cursor of the next page. A second call makes no more deliveries.
 */
export async function announceWaiting(
  services: Services,
  { account, webhook }: Receiver,
  { at, onSince = at, cursor }: Announcement,
): Promise<string | undefined> {
  const pk = deliveriesOf(account.id, webhook.id);
  const list = { pk, from: firstIdAt(0), descending: true, limit: MOST_COMPARED };
  const recent = (await services.table.query(list)).map((item) => ({
    item,
    ...deliveries.read(item),
  }));
  return visitNotedGames(services, { player: account.id, cursor }, async (game) => {
    const waiting = waitingIn(game, account.id, at);
    if (!waiting || !webhook.events.some((event) => event === waiting.type)) return;
    const same = recent.filter((known) => saysTheSame(waiting, known));
    const isUnderWay = same.some((known) => statusOf(known) === "pending");
    // What began since then gets a notification of its own.
    const isNew =
      same.some((known) => known.at > onSince) ||
      Date.parse(game.state.turn?.startedAt ?? game.state.createdAt) > at;
    if (isUnderWay || isNew || same.some((known) => arrivedSince(known, onSince))) return;
    const sk = deliveryId(at, 0, `${webhook.id} ${game.id} ${waiting.type} again`);
    await enqueue(services, { pk, sk }, newDelivery({ ...waiting, at }, at), false);
    // Otherwise recovering would send it a second time.
    for (const known of same)
      if (statusOf(known) === "failed") await end(services, known.item, "superseded");
  });
}
