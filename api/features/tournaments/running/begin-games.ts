import pMap from "p-map";
import type { Accepted, Command, Context } from "../../../../engine/index.ts";
import { commitmentOf, createGame, decide } from "../../../../engine/index.ts";
import type { Services } from "../../../platform/contract/services.ts";
import { derivedId } from "../../../platform/ids.ts";
import { appendCommit } from "../../games/commands/append.ts";
import { contextFor, withAutomaticMoves } from "../../games/commands/automatic-moves.ts";
import type { GameOptions } from "../../games/log/commit.ts";
import { nameless } from "../../games/log/map-players.ts";
import { newSecrets } from "../../games/log/secrets.ts";
import { accountIn, accountKey } from "../../players/account.ts";
import type { BegunGame } from "../decider/events.ts";
import type { TournamentState } from "../decider/state.ts";
import { gameOf, isOpen, membersOf, pairingAt } from "../decider/state.ts";
import type { Recorded } from "../log/record.ts";
import { record } from "../log/record.ts";
import type { Tournament } from "../log/tournament-log.ts";

const GAMES_AT_ONCE = 16;

type Join = Extract<Command, { type: "join" }>;

/** Entering was consent to be seated, so nobody is invited: the first commit seats both and deals. */
function seatPlayers(
  { terms, organizer }: TournamentState,
  players: readonly Join[],
  commitment: string,
  context: Context,
): Accepted {
  const { rules, turnTimeoutSeconds, onTimeout } = terms.game;
  const organizes = players.every(({ player }) => player.id !== organizer);
  const settings = {
    players: 2,
    bots: [],
    invite: [],
    visibility: terms.visibility,
    rules,
    turnTimeoutSeconds,
    onTimeout,
    ...(organizes && { organizer: nameless({ id: organizer }) }),
  };
  const [first] = organizes ? [] : players;
  const creator = first?.player ?? nameless({ id: organizer });
  return players.slice(first ? 1 : 0).reduce(
    (sofar, join): Accepted => {
      const next = decide(sofar.state, join, context);
      if (!next.ok) throw new Error(`Seating an entrant was refused with ${next.code}.`);
      return { ...next, events: [...sofar.events, ...next.events] };
    },
    createGame({ settings, creator, entropy: "", autoplay: first?.autoplay, commitment }, context),
  );
}

/** Each starts with their own settings of autoplay. */
async function joinsOf({ table }: Services, players: readonly string[]): Promise<Join[]> {
  const accounts = (await table.getMany(players.map(accountKey))).map(accountIn);
  return players.map((id) => ({
    type: "join",
    player: nameless({ id }),
    entropy: "",
    autoplay: accounts.find((account) => account?.id === id)?.autoplay,
  }));
}

function optionsOf({ id, state }: Tournament, pairing: number): GameOptions {
  const { name, visibility, game } = state.terms;
  const { sources, attempt } = pairingAt(state, pairing);
  const opens = attempt === 0 && sources.every((source) => "player" in source);
  return {
    rated: game.rated,
    vacations: game.vacations,
    talk: game.talk,
    tournament: {
      id,
      name,
      pairing,
      ...(visibility === "private" && { watchers: membersOf(state) }),
      ...(opens && state.startedAt && { begunWithOthersAt: state.startedAt }),
    },
  };
}

/** Its id comes from the tournament, the pairing and the attempt, so a repeat finds its key taken and makes no second game. */
async function beginGame(
  services: Services,
  tournament: Tournament,
  pairing: number,
): Promise<BegunGame> {
  const { state } = tournament;
  const { players, attempt } = pairingAt(state, pairing);
  const gameId = derivedId(state.secret, `game ${pairing} ${attempt}`);
  const secrets = newSecrets(services);
  const seated = seatPlayers(
    state,
    await joinsOf(
      services,
      players.filter((id) => id !== null),
    ),
    commitmentOf(secrets.seed),
    contextFor(services, secrets),
  );
  const decision = await withAutomaticMoves(services, seated, secrets, null);
  const options = optionsOf(tournament, pairing);
  await appendCommit(services, gameId, null, decision, { secrets, options });
  return { pairing, attempt, gameId };
}

/** Makes the games that these pairings lack, and then notes them, so that no link leads nowhere. */
export async function beginGames(
  services: Services,
  tournament: Tournament,
  pairings: readonly number[],
): Promise<Recorded> {
  const lacking = pairings.filter((index) => {
    const pairing = pairingAt(tournament.state, index);
    return isOpen(pairing) && gameOf(pairing) === null;
  });
  if (lacking.length === 0) return { tournament, item: null, repeated: false };
  const games = await pMap(lacking, (pairing) => beginGame(services, tournament, pairing), {
    concurrency: GAMES_AT_ONCE,
  });
  return record(services, tournament, { command: () => ({ type: "noteGames", games }) });
}

/** A backup reads a tournament after its games, so it may lack one that began in between. */
export async function remakeGame(
  services: Services,
  tournament: Tournament,
  pairing: number,
): Promise<void> {
  if (gameOf(pairingAt(tournament.state, pairing))) await beginGame(services, tournament, pairing);
}
