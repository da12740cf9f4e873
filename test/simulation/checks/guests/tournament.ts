import assert from "node:assert/strict";
import { titles } from "../../../../api/features/stats/titles.ts";
import { tournamentCommits } from "../../../../api/features/tournaments/log/tournament-log.ts";
import { type Client, successes } from "../../client.ts";
import type { Club } from "../../club.ts";
import type { LoggedGame } from "../logs.ts";

/** The stored events, read without the server's decider. */
type Facts = (type: string) => Record<string, unknown>[];

const playersOf = ({ state }: LoggedGame) => state.seats.map(({ player }) => player.id);

/** Each pairing has one game, or a second after the first was called off, and one result, which is its game's. */
function checkPairings(facts: Facts, games: readonly LoggedGame[], absent: Client | null): void {
  const pairingOf = ({ commits }: LoggedGame) => commits[0].options.tournament.pairing;
  for (const { gameId } of facts("gameBegun"))
    assert(
      games.some(({ id }) => id === gameId),
      `A tournament links to no game: ${gameId}.`,
    );
  for (const game of games) {
    const pairing = pairingOf(game);
    const own = (type: string) => facts(type).filter((fact) => fact.pairing === pairing);
    const begun = own("gameBegun").map(({ gameId }) => gameId);
    assert(
      begun.includes(game.id) && begun.length <= 1 + own("replayOrdered").length,
      `Pairing ${pairing} has a second game: ${game.id}.`,
    );
    const { status, seats, winner } = game.state;
    const [result, ...more] = own("decided");
    assert(more.length === 0, `Pairing ${pairing} has a result twice.`);
    assert(result || facts("cancelled").length > 0, `Pairing ${pairing} has no result.`);
    if (game.id !== begun.at(-1)) {
      assert(status === "cancelled", `Pairing ${pairing} has a second game, after ${game.id}.`);
    } else if (result && !result.walkover) {
      assert(result.winner === seats[winner]?.player.id, `${game.id} was counted wrongly.`);
      const missed = seats.some(({ player, timeouts }) => player.id === absent?.id && timeouts > 0);
      const isOut = facts("withdrew").some(({ player }) => player === absent?.id);
      assert(!missed || isOut, `Someone who never came to ${game.id} is still in the tournament.`);
    }
  }
}

/** Whoever was told that they are in was drawn, unless they left. Whoever was told that they are out is. */
function checkEntrants(
  facts: Facts,
  guests: readonly Client[],
  games: readonly LoggedGame[],
): void {
  const has = (type: string, id: string) =>
    facts(type).filter(({ player }) => player === id).length;
  const [draw] = facts("started");
  for (const { id, intents } of guests) {
    const did = (action: string) =>
      intents.some((it) => it.path.match(`^/v1/tournaments/.*/${action}`) && successes(it)[0]);
    assert(has("entered", id) <= 1, "One request entered a tournament twice.");
    assert(!did("join") || has("entered", id), "An entry to a tournament was lost.");
    const isDrawn = has("entered", id) > has("left", id);
    assert(!draw || draw.seeds.includes(id) === isDrawn, "A draw differs from the entries.");
    assert(isDrawn || !games.flatMap(playersOf).includes(id), "Someone plays without an entry.");
    const isOut = !isDrawn || has("withdrew", id);
    assert(!did("leave") || isOut, "A withdrawal from a tournament was lost.");
  }
}

function checkEnd({ world }: Club, id: string, facts: Facts, guests: readonly Client[]): void {
  const [end, ...more] = [...facts("finished"), ...facts("cancelled")];
  assert(end, "A tournament never ended.");
  assert(more.length === 0, "A tournament ended twice.");
  for (const guest of guests.filter(({ wasShutOut }) => !wasShutOut)) {
    const title = world.database.store.get(titles.key({ player: guest.id, id }));
    assert(Boolean(title) === (end.winner === guest.id), "A title isn't its winner's alone.");
    if (!guest.hasWebhook || !facts("started")[0]?.seeds.includes(guest.id)) continue;
    for (const type of ["started", "finished"].filter((it) => facts(it).length > 0)) {
      const told = world.receivers.heard.filter(
        (it) => it.playerId === guest.id && it.type === `tournament.${type}` && it.accepted,
      );
      const ids = new Set(told.map((it) => it.id)).size;
      assert(ids === 1, `That a tournament ${type} was announced under ${ids} ids.`);
    }
  }
}

/** One request made one tournament, which ended, with no second game and no result twice. */
export function checkTournament(
  club: Club,
  guests: readonly Client[],
  absent: Client | null,
  all: readonly LoggedGame[],
): void {
  const { injector, database } = club.world;
  const log = database.store.all("tournament#").sort((a, b) => Number(a.sk) - Number(b.sk));
  const events = log.flatMap((item) => tournamentCommits.read(item).events);
  const facts: Facts = (type) => events.filter((event) => event.type === type);
  const [created, ...others] = facts("created");
  assert(others.length === 0, "One request made two tournaments.");
  const asked = guests[0].intents.find(({ path }) => path === "/v1/tournaments");
  assert(created || successes(asked).length === 0, "A tournament was lost.");
  if (!created) return;

  const games = all.filter(({ commits }) => commits[0].options?.tournament);
  checkPairings(facts, games, absent);
  checkEntrants(facts, guests, games);
  checkEnd(club, tournamentCommits.match(log[0]).tournament, facts, guests);
  injector.count(`tournaments finished: ${created.terms.format}`, facts("finished").length);
  injector.count("tournaments cancelled", facts("cancelled").length);
  injector.count("tournament games played again", facts("replayOrdered").length);
  for (const { reason } of facts("withdrew")) injector.count(`entrants out: ${reason}`);
}
