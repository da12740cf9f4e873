import assert from "node:assert/strict";
import { seatOf } from "../../../../engine/index.ts";
import { type Client, successes } from "../../client.ts";
import type { Club } from "../../club.ts";
import type { LoggedGame } from "../logs.ts";

const seated = ({ states }: LoggedGame, { id }: Client) =>
  states.some((state) => seatOf(state, id) !== null);

/** Each request got one seat, nobody waits apart who could play together, and a block keeps two apart. */
export function checkQuickGames(
  { world: { injector } }: Club,
  seekers: readonly Client[],
  hasBlock: boolean,
  games: readonly LoggedGame[],
): void {
  const tables = games.filter(({ commits }) => commits[0].options?.quick);
  for (const seeker of seekers) {
    const asked = seeker.intents.find(({ path }) => path === "/v1/games/quick");
    const told = successes(asked).map(({ body }) => body.id);
    const seats = tables.filter((game) => seated(game, seeker)).map(({ id }) => id);
    assert(told.length > 0 || seeker.wasShutOut, `No quick game: ${asked.answers[0].text}`);
    assert(seats.length <= 1, `One request took a seat at two tables: ${seats}.`);
    assert(
      told.every((id) => id === seats[0]),
      "A player was told of a seat, and had none.",
    );
  }
  const begun = tables.filter(({ states }) => states.some(({ turn }) => turn));
  if (hasBlock) {
    // One may take the seat that the other has left.
    const hasBoth = (state) => seekers.slice(0, 2).every(({ id }) => seatOf(state, id) !== null);
    const shared = tables.find(({ states }) => states.some(hasBoth));
    assert(!shared, `${shared?.id} paired a player with someone whom they had blocked.`);
    injector.count("quick pairings around a block");
  } else if (!seekers.some(({ wasShutOut }) => wasShutOut)) {
    assert(tables.length - begun.length <= 1, "Players who asked for the same game waited apart.");
  }
  injector.count("quick games begun", begun.length);
}
