import type { Club } from "../club.ts";
import { post } from "./play.ts";

/** The organizer changes a seat as the players arrive. */
export async function changeSeat(club: Club, id: string, seats: number): Promise<void> {
  const { rng, clock } = club.world.injector;
  await clock.sleep(rng.below(100));
  const guest = rng.pick(club.players);
  const change = rng.pick([{ invite: guest.id }, { bot: "easy" }, {}]);
  await club.organizer.ask("PUT", `/v1/games/${id}/seats/${rng.below(seats)}`, change, true);
  await post(club, guest, id, "join");
}

/** The organizer reads what they can of their game, and may call it off. */
export async function oversee(club: Club): Promise<void> {
  const { organizer, world, tables } = club;
  const { rng } = world.injector;
  await club.atSomePoint();
  const id = tables.find(({ host }) => host === organizer)?.id;
  if (!id) return;
  const path = `/v1/games/${id}`;
  const { version = 1 } = (await organizer.ask("GET", path)).body;
  const past = `?version=${rng.between(1, version)}`;
  await organizer.ask("GET", path + rng.pick(["/events", "/events", past, "/record"]));
  if (rng.happens(0.25)) await post(club, organizer, id, "cancel");
}
