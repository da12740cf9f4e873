import assert from "node:assert/strict";
import { checkPushes } from "../../checks/guests/push.ts";
import type { Club } from "../../club.ts";
import { Browser } from "../../world/browser.ts";
import { gameThatWaits, newStranger, together } from "./people.ts";

/** Two browsers subscribe at once, on a server that may have no key yet. One may be gone when the turn comes. */
export async function subscribeToPush(club: Club): Promise<void> {
  const { rng, clock } = club.world.injector;
  const player = await newStranger(club, "Nan Plover");
  async function subscribe(): Promise<Browser> {
    const browser = new Browser(club.world, (await player.ask("GET", "/v1/server")).body.pushKey);
    const webhook = { format: "webpush", ...browser.subscription };
    const { status, text } = await player.ask("POST", "/v1/webhooks", webhook, true);
    assert(status === 201, `A subscription was refused: ${text}`);
    return browser;
  }
  const browsers = await together(club, [subscribe, subscribe]);
  browsers[1].unsubscribed = rng.happens(0.5);
  // Clocks differ, and a webhook isn't told of what seems older than itself.
  await clock.sleep(500);
  const game = await gameThatWaits(player);
  club.checks.push(() => checkPushes(club, player, browsers, game));
}
