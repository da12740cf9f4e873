import type { GameState } from "../../../engine/index.ts";
import { formerPlayersOf, hostOf, seatOf } from "../../../engine/index.ts";
import { derivedId, sameSecret } from "../../platform/ids.ts";
import { PROBLEMS, Problem } from "../../platform/problem.ts";
import type { Game, GameAt } from "./log/commit.ts";
import { detailsOf } from "./log/details.ts";
import { GAME_PROBLEMS } from "./problems.ts";

declare module "./log/details.ts" {
  interface Details {
    /** The watch links made so far, and whether the last one still works. */
    readonly watchLink?: { readonly number: number; readonly open: boolean };
  }
}

export function hasWatchLink(game: Pick<Game, "sideItems">): boolean {
  return detailsOf(game).watchLink !== undefined;
}

/** Removing a guest renews it, or they could come back by the same link under a new account. */
export function inviteCodeOf(
  { secrets, state }: Pick<Game, "secrets" | "state">,
  unseated = state.assignments?.unseated,
): string {
  return derivedId(secrets.secret, unseated ? `invite ${unseated}` : "invite");
}

export function watchCodeOf({ secrets }: Pick<Game, "secrets">, number: number): string {
  return derivedId(secrets.secret, `watch ${number}`);
}

/** What a caller may hold that shows them a private game. */
export interface Codes {
  readonly inviteCode?: string | undefined;
  readonly watchCode?: string | undefined;
}

/** The same for a game that doesn't exist and for one that the caller may not know of. */
export function noSuchGame(fields = {}): Problem {
  return new Problem(
    PROBLEMS.not_found,
    "There is no such game, or it is private. Check the id, and send your token or the game's inviteCode.",
    { fields },
  );
}

/** Whether strangers may sit down. A public rematch may be watched, but its seats are its players'. */
export function admitsAnyone({ state, rematchOf }: Pick<Game, "state" | "rematchOf">): boolean {
  return state.settings.visibility === "public" && rematchOf === undefined;
}

/** Everyone who sits in a game, is invited to it or organizes it. */
export function participantsOf({ seats, settings: { organizer } }: GameState): string[] {
  const ids: string[] = [];
  for (const { player, invited } of seats) {
    if (player) ids.push(player.id);
    if (invited !== null) ids.push(invited);
  }
  return organizer ? [...ids, organizer.id] : ids;
}

/** Also those who have handed their seat over, and now watch. */
export function membersOf(state: GameState): string[] {
  return [...participantsOf(state), ...formerPlayersOf(state)];
}

export function wasRemoved({ assignments }: GameState, playerId: string | null): boolean {
  return playerId !== null && !!assignments?.removed.includes(playerId);
}

function isGuest(game: GameAt, playerId: string | null, inviteCode: string | undefined): boolean {
  if (playerId !== null && membersOf(game.state).includes(playerId)) return true;
  return inviteCode !== undefined && sameSecret(inviteCode, inviteCodeOf(game));
}

function isWatcher(game: GameAt, watchCode: string | undefined): boolean {
  if (game.state.settings.visibility === "public") return true;
  const link = watchCode !== undefined && detailsOf(game).watchLink;
  return !!link && link.open && sameSecret(watchCode, watchCodeOf(game, link.number));
}

export function isVisible(
  game: GameAt,
  playerId: string | null,
  { inviteCode, watchCode }: Codes = {},
): boolean {
  if (playerId !== null && game.options?.tournament?.watchers?.includes(playerId)) return true;
  return isGuest(game, playerId, inviteCode) || isWatcher(game, watchCode);
}

export function requireVisible(game: GameAt, playerId: string | null, codes: Codes = {}): void {
  if (!isVisible(game, playerId, codes)) throw noSuchGame();
}

export function requireHost(game: Game, playerId: string): void {
  requireVisible(game, playerId);
  if (hostOf(game.state)?.id !== playerId)
    throw new Problem(PROBLEMS.not_allowed, "Only the game's host may do that.");
}

export function requireAdmission(game: Game, playerId: string, inviteCode?: string): void {
  requireVisible(game, playerId, { inviteCode });
  if (admitsAnyone(game) || isGuest(game, playerId, inviteCode)) return;
  throw new Problem(
    GAME_PROBLEMS.game_full,
    "The seats of a rematch are kept for its players. If you are one, ask for the rematch again.",
  );
}

export function requireSeat(game: Game, playerId: string): number {
  const seat = seatOf(game.state, playerId);
  if (seat !== null) return seat;
  requireVisible(game, playerId);
  throw new Problem(
    GAME_PROBLEMS.not_seated,
    "You have no seat in this game. Join it, or create your own.",
  );
}

export function requireFinished({ state }: Game): void {
  if (state.status === "finished") return;
  throw new Problem(
    GAME_PROBLEMS.game_not_finished,
    state.status === "cancelled"
      ? "The game was cancelled. Create a new one."
      : "The game isn't over. Ask again once it is finished.",
  );
}

/** The ids of those seated and the organizer, but for one. */
export function tableBut(
  { seats, settings: { organizer } }: GameState,
  except?: string | null,
): string[] {
  return [...seats.map(({ player }) => player?.id), organizer?.id].filter(
    (id): id is string => id !== undefined && id !== except,
  );
}
