import assert from "node:assert/strict";
import { deliveries, statusOf } from "../../../../api/features/notifications/delivery.ts";
import { DAY, iso, SECOND } from "../../../../api/platform/time.ts";
import { checkRecovery, type Received } from "../../checks/guests/recover.ts";
import type { Club } from "../../club.ts";
import { gameThatWaits, newStranger, SECRET, waitFor } from "./people.ts";

/** A receiver misses a turn and a game's end, since it is down, says that it is gone, or is turned off. Then it is back. */
export async function recoverWebhook(club: Club): Promise<void> {
  const { injector, edge, database } = club.world;
  const { rng, clock } = injector;
  const player = await newStranger(club, "Kit Rowan");
  const url = `https://${player.id}.example/patchy`;
  const received: Received[] = [];
  const trouble = rng.pick(["down", "gone", "gone", "off"]);
  let status = { down: 503, gone: 410, off: 204 }[trouble];
  edge.endpoints.set(url, ({ headers, body }) => {
    const { type, data } = JSON.parse(body);
    received.push({ id: headers["webhook-id"], type, gameId: data.game.id, status });
    return status;
  });
  const since = iso(clock.now - SECOND);
  const ending = await gameThatWaits(player);
  const webhook = { url, secret: SECRET, delaySeconds: 0 };
  const path = `/v1/webhooks/${(await player.ask("POST", "/v1/webhooks", webhook, true)).body.id}`;
  if (trouble === "off") await player.ask("PATCH", path, { status: "disabled" });
  // Clocks differ, and a webhook isn't told of what seems older than itself.
  await clock.sleep(500);
  await player.ask("POST", `/v1/games/${ending.id}/resign`, {}, true);
  const waiting = await gameThatWaits(player);

  // The owner looks at the log, and acts once the server has given up.
  const logged = () => database.store.all(`delivery#${player.id}`).filter(deliveries.match);
  const isPending = (item) => statusOf(deliveries.read(item)) === "pending";
  const isNoticed = () => received.length > 0 && (trouble === "down" || !logged().some(isPending));
  if (trouble !== "off") assert(await waitFor(club, DAY, isNoticed), "A receiver was never tried.");
  await clock.sleep(rng.between(SECOND, 8 * SECOND));
  status = 204;
  if (trouble !== "down") await player.ask("PATCH", path, { status: "active" });
  const recovery = await player.ask("POST", `${path}/recover`, { since });
  assert(recovery.status === 202, `A recovery was refused: ${recovery.text}`);
  club.checks.push(() => checkRecovery(club, received, waiting.id));
}
