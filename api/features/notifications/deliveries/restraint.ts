import { inviterOf } from "../../../../engine/state.ts";
import type { Services } from "../../../platform/contract/services.ts";
import { modifyItem } from "../../../platform/items/modify.ts";
import { count } from "../../../platform/limits/quotas.ts";
import { TTL_ATTRIBUTE } from "../../../platform/table/definition.ts";
import { inSeconds } from "../../../platform/time.ts";
import type { Game } from "../../games/log/commit.ts";
import { acceptedToday } from "../../games/quotas.ts";
import { scores } from "../../stats/items.ts";
import { readUpTo } from "../../talk/unread.ts";
import { channelOf } from "../channel.ts";
import type { Delivery, Subject } from "../delivery.ts";
import { DELIVERIES_KEPT, talkNotices } from "../delivery.ts";
import type { Notification } from "../notices/notification.ts";

/** How many strangers' invitations a mailbox or a device gets in a day, and how many from one stranger. */
const STRANGERS = { name: "strangerNotices", inAll: 5, fromOne: 2 };

async function isOneStrangerTooMany(
  services: Services,
  { account, webhook }: Notification,
  { state }: Game,
): Promise<boolean> {
  const sender = inviterOf(state, account.id)?.id;
  if (!sender) return false;
  const hasPlayed = await services.table.get(scores.key({ player: account.id, opponent: sender }));
  if (hasPlayed || (await acceptedToday(services, sender, account.id)) > 0) return false;
  return (
    (await count(services, STRANGERS, `${sender}>${webhook.id}`, 1)) > STRANGERS.fromOne ||
    (await count(services, STRANGERS, webhook.id, 1)) > STRANGERS.inAll
  );
}

async function isTalkKnown(
  services: Services,
  { account: { id: player }, webhook }: Notification,
  { id: game, occasion: line }: Subject,
): Promise<boolean> {
  const read = await readUpTo(services, player, game);
  if (line <= read) return true;
  if (!channelOf(services, webhook).oneTalkUntilRead) return false;
  const key = talkNotices.key({ player, game });
  const expiry = { [TTL_ATTRIBUTE]: inSeconds(services.now() + DELIVERIES_KEPT) };
  const told = await modifyItem(services, key, (item) =>
    item && talkNotices.read(item).line > read
      ? null
      : { ...talkNotices.item(key, { line }), ...expiry },
  );
  return told !== null && talkNotices.read(told).line !== line;
}

/**
 * Mail and push interrupt a person, so they leave out what would be a nuisance: a flood of
 * invitations from strangers, and talk that is no news. The game's lists still show all of it.
 */
export async function isNuisance(
  services: Services,
  notification: Notification,
  { type, game: subject, step, resendAt }: Delivery,
  game: Game | null,
): Promise<boolean> {
  if (!channelOf(services, notification.webhook).subscription || resendAt !== null) return false;
  if (!subject || !game) return false;
  if (type === "message.posted") return isTalkKnown(services, notification, subject);
  // A retry has been counted already.
  return (
    type === "game.invited" && step === 0 && isOneStrangerTooMany(services, notification, game)
  );
}
