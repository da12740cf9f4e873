import type { Command, GameState } from "../../../../engine/index.ts";
import { seatOf } from "../../../../engine/index.ts";
import type { Services } from "../../../platform/contract/services.ts";
import { applyCommand } from "../../games/commands/apply-command.ts";
import type { Game } from "../../games/log/commit.ts";
import { isOver } from "../../games/log/commit.ts";
import { gameLog } from "../../games/log/game-log.ts";
import { hasMovedByHand, seatsThatNeverMoved } from "../../games/log/never-moved.ts";
import type { GameEnd } from "../decider/results.ts";
import type { TournamentState } from "../decider/state.ts";
import { gameOf, isIn, isOpen, pairingAt } from "../decider/state.ts";
import type { Recorded } from "../log/record.ts";
import { record } from "../log/record.ts";
import type { Tournament } from "../log/tournament-log.ts";

async function haveBothMoved(services: Services, game: Game): Promise<boolean> {
  return (await seatsThatNeverMoved(gameLog(services).pages(game), [0, 1])).size === 0;
}

function playersOut(tournament: TournamentState, { seats }: GameState): string[] {
  return seats.flatMap(({ player }) => (player && !isIn(tournament, player.id) ? player.id : []));
}

/** How to end a game whose tournament is cancelled, or has lost one of its players. Null lets it play on. */
async function ending(
  services: Services,
  tournament: TournamentState,
  game: Game,
): Promise<Command | null> {
  const out = playersOut(tournament, game.state);
  const isCancelled = tournament.status === "cancelled";
  if (isOver(game.state) || (out.length === 0 && !isCancelled)) return null;
  const leaver = out.find((id) => tournament.withdrawn[id] !== "removed") ?? null;
  const seat = seatOf(game.state, leaver);
  const resignation = seat === null ? null : ({ type: "resign", seat } as const);
  // Withdrawing is a resignation like any other, and no organizer takes a rated win away.
  if (game.options?.rated && (await haveBothMoved(services, game))) return resignation;
  // A resignation in a rated game would change a rating, which a walkover must not.
  const loser =
    out.length === 1 && !game.options?.rated ? seatOf(game.state, out[0] ?? null) : null;
  if (loser !== null) return resignation ?? { type: "forfeit", seat: loser };
  const cause = seat ?? seatOf(game.state, tournament.organizer) ?? undefined;
  return { type: "cancel", reason: "organizer", seat: cause };
}

export async function hasToEnd(
  services: Services,
  tournament: TournamentState,
  game: Game,
): Promise<boolean> {
  return (await ending(services, tournament, game)) !== null;
}

async function hasMovedInAny(
  services: Services,
  { pairings }: TournamentState,
  player: string,
): Promise<boolean> {
  for (const id of pairings.flatMap(({ players, games }) =>
    players.includes(player) ? games : [],
  )) {
    const game = await gameLog(services).load(id);
    const seat = game && seatOf(game.state, player);
    if (game && seat !== null && (await hasMovedByHand(gameLog(services).pages(game), seat)))
      return true;
  }
  return false;
}

async function noShowsIn(
  services: Services,
  tournament: TournamentState,
  { seats }: GameState,
): Promise<string[]> {
  const noShows: string[] = [];
  for (const { player, timeouts } of seats) {
    if (player && timeouts > 0 && !(await hasMovedInAny(services, tournament, player.id)))
      noShows.push(player.id);
  }
  return noShows;
}

/** What a game means for its pairing. Null while that is still to be seen. */
async function endOf(
  services: Services,
  tournament: TournamentState,
  pairing: number,
  { id, state, options }: Game,
): Promise<GameEnd | null> {
  const out = playersOut(tournament, state);
  // It plays on for ratings alone.
  if (!isOver(state)) return out.length > 0 ? { type: "calledOff" } : null;
  if (state.cancelReason === "stalled") {
    const { seats, turn } = await gameLog(services).stateAt(id, state.version - 1);
    const heldUpBy = seats[turn?.seat ?? -1]?.player?.id;
    if (heldUpBy) return { type: "stalled", heldUpBy };
  }
  const winner = state.seats[state.winner ?? -1]?.player?.id;
  const conceded = state.seats.some(
    ({ player, resigned }) => resigned && out.includes(player?.id ?? ""),
  );
  if (!winner || (conceded && !options?.rated)) return { type: "calledOff" };
  const { players } = pairingAt(tournament, pairing);
  const chipsOf = (player: string | null): number =>
    state.seats[seatOf(state, player) ?? -1]?.chips ?? 0;
  return {
    type: "won",
    winner,
    chips: [chipsOf(players[0]), chipsOf(players[1])],
    noShows: await noShowsIn(services, tournament, state),
  };
}

/** Makes an open pairing and its game agree: ends the game where it must, and counts it if it is over. It is idempotent. */
export async function settlePairing(
  services: Services,
  tournament: Tournament,
  pairing: number,
): Promise<Recorded> {
  const { state } = tournament;
  const unchanged = { tournament, item: null, repeated: false };
  const gameId = isOpen(pairingAt(state, pairing)) && gameOf(pairingAt(state, pairing));
  let game = gameId ? await gameLog(services).load(gameId) : null;
  if (!game) return unchanged;
  if (await hasToEnd(services, state, game)) {
    await applyCommand(services, game, { command: (newest) => ending(services, state, newest) });
    game = (await gameLog(services).load(game.id)) ?? game;
  }
  const end = await endOf(services, state, pairing, game);
  if (!end) return unchanged;
  const command = { type: "countGame", pairing, gameId: game.id, end } as const;
  return record(services, tournament, { command: () => command });
}
