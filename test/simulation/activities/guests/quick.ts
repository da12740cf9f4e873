import { checkQuickGames } from "../../checks/guests/quick.ts";
import type { Club } from "../../club.ts";
import { newGuests, together } from "./people.ts";

/** Guests ask for a game with anyone, all at once. The first may have blocked the second. */
export async function pairQuickly(club: Club): Promise<void> {
  const { rng } = club.world.injector;
  const seekers = await newGuests(club, "Swift", rng.between(2, 4));
  const [first, second] = seekers;
  const block = rng.happens(0.3) && (await first.ask("PUT", `/v1/me/blocks/${second.id}`, {}));
  const terms = { players: rng.pick([2, 2, 3]), turnTimeoutSeconds: null };
  await together(
    club,
    seekers.map((it) => () => it.ask("POST", "/v1/games/quick", terms, true)),
  );
  club.checks.push((games) => checkQuickGames(club, seekers, block?.status === 204, games));
}
