import assert from "node:assert/strict";
import { HOUR, SECOND } from "../../../api/platform/time.ts";
import type { Club } from "../club.ts";

/** A stream's ticket works once, whether the mark of its use is still in the table or has expired. */
export async function reuseTicket(club: Club): Promise<void> {
  const { hosting, world } = club;
  const { rng, clock } = world.injector;
  await club.atSomePoint();
  const { status, body } = await rng.pick(club.players).ask("POST", "/v1/me/stream");
  if (status >= 300) return;
  const ticket = new URL(body.url).searchParams.get("ticket");
  const first = await hosting.accept(ticket);
  if (!first) return;
  first.closed();
  // A power cut may take the mark, which isn't synced. The ticket then lasts out its own short life.
  const powerCuts = () => world.injector.tally["power fails"];
  const cutsBefore = powerCuts();
  await clock.sleep(rng.pick([SECOND, 3 * HOUR]));
  const again = await hosting.accept(ticket);
  const mayPass = powerCuts() !== cutsBefore && clock.now < Date.parse(body.expiresAt) + SECOND;
  assert(!again || mayPass, "A ticket opened a second stream.");
  again?.closed();
  world.injector.count("tickets used again");
}
