import assert from "node:assert/strict";
import { seatOf, seatReservedFor } from "../../../../engine/index.ts";
import type { Answer, Client } from "../../client.ts";
import type { Club } from "../../club.ts";
import type { LoggedGame } from "../logs.ts";

interface Block {
  readonly host: Client;
  readonly pest: Client;
  /** To an invitation that was sent once the block was acknowledged. */
  readonly late: Answer;
}

/** In whichever order the block and the arrival came, no table was left waiting with both. */
export function checkBlock(club: Club, { host, pest, late }: Block, games: readonly LoggedGame[]) {
  assert(late.status >= 400, "A blocked player's invitation was accepted.");
  if (host.wasShutOut || pest.wasShutOut) return;
  const hasBoth = (state) =>
    [host, pest].every(({ id }) => (seatOf(state, id) ?? seatReservedFor(state, id)) !== null);
  for (const { id, states } of games.filter(({ states }) => states.some(hasBoth))) {
    const last = states.findLast(({ status }) => status === "waiting");
    assert(!hasBoth(last), `A block never parted the players of ${id}.`);
    club.world.injector.count("tables parted by a block");
  }
}
