import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { check } from "../../api/operator/check.ts";
import { DAY, HOUR, MINUTE } from "../../api/platform/time.ts";
import { RECHECK_MS } from "../../clients/sdk/live/catch-up.ts";
import { DEFAULT_RULES } from "../../engine/index.ts";
import { checkAnnouncements } from "./checks/announcements.ts";
import { checkAutoplay, checkAutoplayIsPrivate } from "./checks/autoplay.ts";
import { checkBans } from "./checks/bans.ts";
import { checkDeadlines } from "./checks/deadlines.ts";
import { checkDepartures } from "./checks/departures.ts";
import { checkExtraTime } from "./checks/extra-time.ts";
import { checkFigures } from "./checks/figures.ts";
import { checkLists } from "./checks/lists.ts";
import { checkNothingOwed, type LoggedGame, readGames } from "./checks/logs.ts";
import { checkCreations, checkMoves } from "./checks/moves.ts";
import { checkErasure, checkNamesStoredOnce, checkRenames } from "./checks/names.ts";
import { checkOrganizerSawNoCard } from "./checks/organizer.ts";
import { checkRematches } from "./checks/rematches.ts";
import { gameBehind } from "./checks/streams.ts";
import { checkTalk } from "./checks/talk.ts";
import { successes } from "./client.ts";
import type { Club } from "./club.ts";
import { auditor } from "./hosting/operator.ts";

/** Enough for a socket that comes back, and then a recheck that fetches every game. */
const MOST_RECHECKS = 12;

function newGames({ inherited }: Club, games: readonly LoggedGame[]): LoggedGame[] {
  return games.filter(({ id }) => !inherited.has(id));
}

/** A lost last frame is made up for at a recheck. */
async function awaitFollowers(club: Club): Promise<void> {
  const { injector, database } = club.world;
  for (let rechecks = 0; club.followers.length > 0; rechecks++) {
    const behind = gameBehind(club.followers, newGames(club, readGames(database.store)));
    if (!behind) break;
    assert(rechecks < MOST_RECHECKS, `A follower never caught up with ${behind.id}.`);
    await injector.clock.sleep(RECHECK_MS);
    await injector.clock.settle(MINUTE);
  }
  for (const follower of club.followers) follower.stop();
}

/** A game under the default rules that was won by its chips, with no turn left to the clock. */
function wasPlayedOut({ state, events }: LoggedGame): boolean {
  return (
    isDeepStrictEqual(state.settings.rules, DEFAULT_RULES) &&
    state.seats.some(({ chips }) => chips === DEFAULT_RULES.handsToWin) &&
    !events.some(({ type }) => type === "turnTimedOut")
  );
}

function countWhatHappened(club: Club, games: readonly LoggedGame[]): void {
  const { injector } = club.world;
  for (const { id, events, state } of games) {
    const added = events.slice(club.inherited.get(id));
    for (const { type } of added) injector.count(type);
    if (state.settings.organizer) injector.count("organized games");
    if (club.inherited.has(id) && added.some(({ type }) => type === "cardsPlayed"))
      injector.count("release's games played on");
  }
  if (newGames(club, games).some(wasPlayedOut))
    injector.count("seeds that played a whole default game");
  for (const intent of club.everyone.flatMap(({ intents }) => intents)) {
    const accepted = successes(intent).length > 0;
    if (intent.path.endsWith("/moves"))
      injector.count(accepted ? "acknowledged moves" : "refused moves");
    if (intent.path === "/v1/me/vacation" && accepted)
      injector.count(intent.method === "PUT" ? "vacations" : "early returns");
  }
}

/** With the faults stopped, lets every job run, and throws at the first promise that was broken. */
export async function audit(club: Club): Promise<void> {
  const { injector, database, errors } = club.world;
  const { store } = database;
  await injector.clock.settle(HOUR);
  if (club.does("autoplay")) checkAutoplayIsPrivate(club, readGames(store));
  await awaitFollowers(club);

  // Games with long clocks are still open now, and tables still wait.
  let games = readGames(store);
  checkDepartures(club, games);
  await checkRenames(club, auditor(club.world), games);
  await checkLists(club, auditor(club.world), games);
  if (Number.isFinite(store.nextDueAt())) {
    await injector.clock.settle(365 * DAY);
    games = readGames(store);
    await checkLists(club, auditor(club.world), games);
  }

  for (const checkActivity of club.checks) checkActivity(games);
  checkCreations([...club.everyone, ...club.strangers], newGames(club, games));
  for (const game of games)
    for (const player of [...club.players, ...club.guests])
      checkMoves(player, game, club.inherited.get(game.id));
  for (const game of newGames(club, games)) {
    checkAutoplay(club, game);
    checkExtraTime(club, game);
  }
  checkNothingOwed(games);
  checkDeadlines(club, games);
  checkRematches(club, games);
  checkFigures(club, games);
  checkAnnouncements(club, newGames(club, games));
  checkOrganizerSawNoCard(club);
  checkTalk(club);
  checkErasure(club);
  checkNamesStoredOnce(club);
  checkBans(club);
  const { faults } = await check(auditor(club.world), () => {});
  assert(faults.length === 0, `matchem check found a fault: ${faults[0]}`);
  assert(errors.length === 0, `A worker failed: ${errors[0]}`);
  countWhatHappened(club, games);
}
