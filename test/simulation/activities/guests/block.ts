import { checkBlock } from "../../checks/guests/block.ts";
import type { Club } from "../../club.ts";
import { newGuests, together } from "./people.ts";

/** A host blocks a pest, who joins their table and invites them at that moment, and then tries again. */
export async function blockPest(club: Club): Promise<void> {
  const [host, pest] = await newGuests(club, "Wren", 2);
  // With a third seat, the tables go on waiting.
  const table = { players: 3, visibility: "public" };
  const created = await host.ask("POST", "/v1/games", table, true);
  if (created.status !== 201) return;
  const join = () => pest.ask("POST", `/v1/games/${created.body.id}/join`, {});
  const invite = () => pest.ask("POST", "/v1/games", { players: 3, invite: [host.id] }, true);
  async function block() {
    await club.world.injector.clock.sleep(club.world.injector.rng.below(200));
    return host.ask("PUT", `/v1/me/blocks/${pest.id}`, {});
  }
  const [blocked] = await together(club, [block, join, invite]);
  if (blocked.status !== 204) return;
  const late = await invite();
  await join();
  club.checks.push((games) => checkBlock(club, { host, pest, late }, games));
}
