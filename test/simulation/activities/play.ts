import { SECOND } from "../../../api/platform/time.ts";
import type { Client } from "../client.ts";
import type { Club } from "../club.ts";
import { playMyMatches } from "./autoplay.ts";
import { onlooker } from "./onlooker.ts";
import { handOver } from "./substitute.ts";

/** After this many, the players walk away, and leave the game to its clock or to wait for ever. */
const MOST_MOVES = { short: 12, long: 80 };

/** Nobody resigns or waits for the deadline. */
export const TO_THE_END = Number.POSITIVE_INFINITY;

/** Far more than a whole game takes. It ends the wait for a player who can no longer move. */
const MOST_TRIES = 1000;

const MATCHES = { matches: true, forced: false, keepWilds: false, leads: [] };

/** Half the requests that may have a key have one. */
export function post({ world }: Club, player: Client, id: string, action: string, body = {}) {
  return player.ask("POST", `/v1/games/${id}/${action}`, body, world.injector.rng.happens(0.5));
}

/** The game as the first of these players who can still read it sees it. */
export async function lookAt(id: string, players: readonly Client[]) {
  for (const player of players) {
    const { status, body } = await player.ask("GET", `/v1/games/${id}`);
    if (status === 200) return body;
  }
  return null;
}

/** Plays until the game ends or its players lose interest, and answers it as it was last seen. */
export async function play(
  club: Club,
  id: string,
  players: readonly Client[],
  most = MOST_MOVES[club.does("longGames") ? "long" : "short"],
) {
  const { rng, clock } = club.world.injector;
  const { habits } = club.plan;
  const whole = most === TO_THE_END;
  // A habit shows about as often in a long game as in a short one.
  const does = (habit: number) => rng.happens(habit * Math.min(1, MOST_MOVES.short / most));
  const interruptions: Promise<unknown>[] = [];
  const interrupt = (ask: (player: Client) => Promise<unknown>) =>
    interruptions.push(clock.sleep(rng.below(100)).then(() => ask(rng.pick(players))));

  const asMoverSees = onlooker(club.world.database.store, id);
  if (whole && rng.happens(0.3))
    for (const player of players) await player.ask("PUT", `/v1/games/${id}/autoplay`, MATCHES);

  let game = await lookAt(id, players);
  for (let moves = whole ? MOST_TRIES : rng.between(0, most); game?.turn && moves > 0; moves--) {
    const mover = players.find(({ id }) => id === game.seats[game.turn.seat].player?.id);
    const readers = mover ? [mover, ...players] : players;
    if (most > MOST_MOVES.short && !game.you?.legalMoves.length && mover && rng.happens(0.9))
      game = asMoverSees(game);
    if (!game.you?.legalMoves.length) game = await lookAt(id, readers);
    if (mover?.wasShutOut && most > MOST_MOVES.short && rng.happens(0.3)) break;
    if (!game?.you?.legalMoves.length || game.seats[game.you.seat].player.id !== mover?.id)
      continue;
    if (does(habits.resign)) interrupt((player) => post(club, player, id, "resign"));
    if (rng.happens(habits.switchAutoplay / (whole ? 10 : 1))) {
      const forced = rng.happens(0.7);
      interrupt((player) => player.ask("PUT", `/v1/games/${id}/autoplay`, { forced }, true));
    }
    const position = game;
    if (club.does("autoplay") && rng.happens(whole ? 0.02 : 0.3))
      interrupt(() => playMyMatches(club, mover, position));
    if (club.does("substitute") && rng.happens(whole ? 0.01 : 0.2))
      interrupt(() => handOver(club, position, players));
    if (club.does("extraTime") && game.turn.deadline && rng.happens(whole ? 0.02 : 0.3))
      interrupt((giver) => giveTime(club, giver, id));
    // A move at the deadline races its own timeout.
    const dawdles = game.turn.deadline && does(habits.dawdle);
    const left = dawdles ? Date.parse(game.turn.deadline) - clock.now : 0;
    await clock.sleep(Math.max(0, left + rng.between(-0.1 * SECOND, 0.3 * SECOND)));
    const answer = await move(club, mover, game);
    game = answer.status === 200 ? answer.body.game : await lookAt(id, readers);
  }
  // The last turn is left to its clock.
  if (club.does("extraTime") && game?.turn) interrupt((giver) => giveTime(club, giver, id));
  await Promise.all(interruptions);
  return game;
}

function giveTime({ world }: Club, giver: Client, id: string) {
  const seconds = world.injector.rng.pick([3, 7200]);
  return giver.ask("POST", `/v1/games/${id}/extra-time`, { seconds }, true);
}

/** A retry is made safe by a key, by `expectedVersion`, or by both. */
function move({ world }: Club, mover: Client, game) {
  const { rng } = world.injector;
  const { legalMoves } = game.you;
  // Playing many cards brings a game to its end.
  const longest = Math.max(...legalMoves.map(({ cards = [] }) => cards.length));
  const best = legalMoves.filter(({ cards = [] }) => cards.length === longest);
  const { expectedVersion, ...chosen } = rng.pick(rng.happens(0.9) ? best : legalMoves);
  const guard = rng.pick(["key", "version", "both"]);
  const body = guard === "key" ? chosen : { ...chosen, expectedVersion };
  return mover.ask("POST", `/v1/games/${game.id}/moves`, body, guard !== "version");
}
