import assert from "node:assert/strict";
import { accountIn, accountKey } from "../../../../api/features/players/account.ts";
import type { Client } from "../../client.ts";
import type { Club } from "../../club.ts";
import type { Browser } from "../../world/browser.ts";

/** The turn reached each browser under one id, with the player's cards. One that is gone was turned off. */
export function checkPushes({ world }: Club, player: Client, browsers: readonly Browser[], game) {
  const { webhooks } = accountIn(world.database.store.get(accountKey(player.id)));
  for (const { subscription, shown, wrongKeys, unsubscribed } of browsers) {
    assert(wrongKeys === 0, "A push was signed with a key that its browser doesn't know.");
    if (unsubscribed) {
      const { disabled } = webhooks.find(({ url }) => url === subscription.url);
      assert(disabled?.reason === "receiver_gone", "A subscription that is gone is still on.");
      world.injector.count("push subscriptions gone");
      continue;
    }
    const told = shown.filter(({ type, gameId }) => type === "turn.started" && gameId === game.id);
    const ids = new Set(told.map(({ id }) => id)).size;
    assert(ids === 1, `A turn was pushed under ${ids} ids.`);
    assert(`${told[0].cards}` === `${game.you.cards}`, "A push shows the wrong cards.");
    world.injector.count("turns pushed");
  }
}
