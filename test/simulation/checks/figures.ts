import assert from "node:assert/strict";
import { storedRatings } from "../../../api/features/ratings/rating.ts";
import { scores, totals } from "../../../api/features/stats/items.ts";
import { evolve, seatOf } from "../../../engine/index.ts";
import type { Club } from "../club.ts";
import type { LoggedGame } from "./logs.ts";
import { countedSeat } from "./tenures.ts";

const isRated = ({ commits }: LoggedGame) => commits[0].options?.rated;

/** A rated game counts for all but a winner whose opponents made no move of their own. */
function countsFor(player: string, { state, events }: LoggedGame): boolean {
  if (state.winner !== seatOf(state, player)) return true;
  let before = null;
  for (const event of events) {
    const isMove = event.type === "cardsPlayed" || event.type === "cardsDrawn";
    if (isMove && event.seat !== state.winner && !before.turn.timedOut) return true;
    before = evolve(before, event);
  }
  return false;
}

/** Each finished game is in its players' totals, scores and ratings exactly once. */
export function checkFigures({ world, players, guests }: Club, games: readonly LoggedGame[]): void {
  const { store } = world.database;
  const playerIds = [...players, ...guests]
    .filter(({ deletedAt }) => !deletedAt)
    .map(({ id }) => id);
  const finished = games.filter(({ state }) => state.status === "finished");
  const read = (kind, key) => {
    const item = store.get(kind.key(key));
    return item && kind.read(item);
  };
  for (const player of playerIds) {
    const theirs = finished.filter((game) => countedSeat(game, player) !== null);
    const opponents = playerIds.filter((id) => id !== player);
    const stats = read(totals, { player })?.state;
    const counted = {
      played: stats?.played ?? 0,
      won: stats?.won ?? 0,
      rated: read(storedRatings, { id: player })?.games ?? 0,
      against: opponents.map((opponent) => read(scores, { player, opponent })?.played ?? 0),
    };
    const logged = {
      played: theirs.length,
      won: theirs.filter(({ state }) => state.winner === seatOf(state, player)).length,
      rated: theirs.filter((game) => isRated(game) && countsFor(player, game)).length,
      against: opponents.map(
        (id) => theirs.filter((game) => countedSeat(game, id) !== null).length,
      ),
    };
    const [has, have] = [counted, logged].map((figures) => JSON.stringify(figures));
    assert(has === have, `A game isn't counted exactly once.\nCounted: ${has}\nLogged: ${have}`);
  }
  world.injector.count("rated games counted", finished.filter(isRated).length);
}
