import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { mapPlayersInEvent } from "../../../api/features/games/log/map-players.ts";
import { type GameState, seatOf, seatReservedFor } from "../../../engine/index.ts";
import type { Follower } from "../follower.ts";
import type { LoggedGame } from "./logs.ts";
import { formsOf, tenureOf } from "./tenures.ts";

/** A stored name may have been erased since a follower was given it. */
function withoutNames(events: readonly object[]): object[] {
  const named = events.map((event) => mapPlayersInEvent(event, ({ id }) => ({ id })));
  return JSON.parse(JSON.stringify(named));
}

/** Throws unless `seen` is the start of the player's feed. True where it is the whole of it. */
export function isWholeFeed(seen: readonly object[], game: LoggedGame, playerId: string): boolean {
  const { id, events } = game;
  const tenure = tenureOf(game, playerId);
  for (const [place, given] of withoutNames(seen).entries()) {
    const forms = events[place] ? withoutNames(formsOf(events[place], tenure)) : [];
    if (!forms.some((form) => isDeepStrictEqual(given, form)))
      assert.fail(`A follower's events of ${id} are not its feed: ${JSON.stringify(given)}`);
  }
  return seen.length === events.length;
}

function isMember(state: GameState, playerId: string): boolean {
  const seat = seatOf(state, playerId) ?? seatReservedFor(state, playerId);
  return seat !== null || state.settings.organizer?.id === playerId;
}

function hasCaughtUp({ player, allGames, singleGames }: Follower, game: LoggedGame): boolean {
  const { id, state, states } = game;
  const playerId = player.id;
  const member = isMember(state, playerId);
  const updates = allGames.items.filter(
    ({ type, game, gameId }) => type !== "message" && (game?.id ?? gameId) === id,
  );
  const whole = isWholeFeed(
    updates.flatMap(({ events = [] }) => events),
    game,
    playerId,
  );
  // A game that came and went unseen is in none of the lists that a follower reads.
  const unseen = updates.length === 0 && (!member || state.status === "cancelled");
  if (!unseen && !(member ? whole : updates.at(-1).type === "gone")) return false;

  const single = singleGames.get(id);
  if (!single) return true;
  const shutOut =
    single.error?.code === "not_found" &&
    state.settings.visibility === "private" &&
    states.some((earlier) => !isMember(earlier, playerId));
  assert(
    shutOut || player.wasShutOut || !single.error,
    `Following ${id} failed: ${single.error?.stack}`,
  );
  return isWholeFeed(single.items, game, playerId) || shutOut;
}

/** Throws where a follower was given anything but its feed. Answers a game in which one is still behind. */
export function gameBehind(
  followers: readonly Follower[],
  games: readonly LoggedGame[],
): LoggedGame | undefined {
  for (const {
    player,
    allGames: { error },
  } of followers)
    assert(player.wasShutOut || !error, `Following all games failed: ${error?.stack}`);
  return games.find((game) =>
    followers.some((follower) => !hasCaughtUp(follower, game) && !follower.player.wasShutOut),
  );
}
