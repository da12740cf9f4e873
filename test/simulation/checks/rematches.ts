import assert from "node:assert/strict";
import { seatOf } from "../../../engine/index.ts";
import { successes } from "../client.ts";
import type { Club } from "../club.ts";
import { SKEW } from "../world/uptime.ts";
import type { LoggedGame } from "./logs.ts";

/** Whether one game began while the other had yet to end. */
function beganBefore({ state: one }: LoggedGame, { state: other }: LoggedGame): boolean {
  if (other.status !== "cancelled" && other.status !== "finished") return true;
  return Date.parse(one.createdAt) + 2 * SKEW < Date.parse(other.updatedAt);
}

/** However many ask, a game has one rematch, or another only after that one is over. */
export function checkRematches(club: Club, games: readonly LoggedGame[]): void {
  const { injector } = club.world;
  for (const { id } of games) {
    const rematches = games.filter(({ commits }) => commits[0].rematchOf === id);
    for (const one of rematches) {
      const overlapping = rematches.filter(
        (other) => beganBefore(one, other) && beganBefore(other, one),
      );
      assert(
        overlapping.every((other) => other === one),
        `${id} has two rematches at once.`,
      );
    }
    injector.count("rematches", rematches.length);
    injector.count("rematches after a cancelled one", Math.max(0, rematches.length - 1));
    for (const { id: playerId, intents } of club.players) {
      const asked = intents.filter(({ path }) => path === `/v1/games/${id}/rematch`);
      for (const { body } of asked.flatMap(successes)) {
        const given = rematches.find((rematch) => rematch.id === body.id);
        const seated = given?.states.some((state) => seatOf(state, playerId) !== null);
        assert(seated, `A player was told of a seat in a rematch of ${id}, and had none.`);
        assert(!given.state.settings.organizer, `The rematch of ${id} has an organizer.`);
      }
    }
  }
}
