import type { Client } from "../client.ts";
import type { Club } from "../club.ts";

/** Turns `matches` on, mostly with some of the cards in hand as leads. The hand may have changed by the time it lands. */
export function playMyMatches({ world }: Club, player: Client, { id, you }) {
  const { rng } = world.injector;
  const numbers = you.cards.filter((card) => card !== "wild" && rng.happens(0.6));
  return player.ask("PUT", `/v1/games/${id}/autoplay`, {
    matches: true,
    forced: rng.happens(0.3),
    keepWilds: rng.happens(0.3),
    leads: numbers.slice(0, 5),
  });
}
