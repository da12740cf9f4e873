import * as z from "zod";
import type { Arranger, Command } from "../../../engine/index.ts";
import { EXTRA_TIME, hostOf, RANGES, seatOf } from "../../../engine/index.ts";
import type { Services } from "../../platform/contract/services.ts";
import { integer } from "../../platform/http/fields.ts";
import { named } from "../../platform/http/schema.ts";
import { invalid, PROBLEMS, Problem } from "../../platform/problem.ts";
import { requireSeat, requireVisible } from "../games/access.ts";
import type { Game } from "../games/log/commit.ts";
import { GAME_PROBLEMS } from "../games/problems.ts";
import { isAbsent } from "./stalling.ts";

export const extraTimeRequest = named("ExtraTime", () =>
  z.strictObject({
    seconds: integer({ min: 1, max: EXTRA_TIME.seconds }).describe("To add to the present turn."),
  }),
);

export const forfeitRequest = named("Forfeit", () =>
  z.strictObject({ seat: integer({ min: 0, max: RANGES.players.max - 1 }) }),
);

const ONLY_IF_ABSENT = "only where its player has missed their last turn, or has stalled the game";

export function notAllowed(detail: string): Problem {
  return new Problem(PROBLEMS.not_allowed, detail);
}

function organizes({ state }: Game, playerId: string): boolean {
  return state.settings.organizer?.id === playerId;
}

export function extraTimeCommand(game: Game, playerId: string, seconds: number): Command {
  const giver = organizes(game, playerId) ? null : requireSeat(game, playerId);
  if (giver !== null && game.options?.tournament)
    throw notAllowed(
      "In a tournament only the organizer gives more time, and not in their own games.",
    );
  return { type: "addTime", seconds, giver };
}

export async function forfeitCommand(
  services: Services,
  game: Game,
  playerId: string,
  seat: number,
): Promise<Command> {
  const { seats, status } = game.state;
  requireVisible(game, playerId);
  if (status === "playing" && !organizes(game, playerId))
    throw notAllowed("Only the game's organizer can forfeit a seat.");
  if (seat >= seats.length)
    throw invalid({ pointer: "/seat", detail: `This game's seats are 0 to ${seats.length - 1}.` });
  if (game.options?.rated && status === "playing" && !(await isAbsent(services, game, seat)))
    throw notAllowed(`In a rated game, a seat can be forfeited ${ONLY_IF_ABSENT}.`);
  return { type: "forfeit", seat };
}

/** In what capacity a player may have a seat of a running game change hands. Throws where in none. */
export async function arrangerOf(
  services: Services,
  game: Game,
  playerId: string,
  { seat, withdraws }: { readonly seat: number; readonly withdraws: boolean },
): Promise<Arranger> {
  const { state, options } = game;
  const isOwn = seatOf(state, playerId) === seat;
  if (!isOwn && !organizes(game, playerId))
    throw new Problem(
      // A host may have meant to change it just before the start.
      hostOf(state)?.id === playerId ? GAME_PROBLEMS.game_not_waiting : PROBLEMS.not_allowed,
      "Once a game has begun, only a seat's own player or the organizer can hand it over.",
    );
  if (options?.rated || options?.tournament)
    throw notAllowed("No seat changes hands in a rated game, or in a tournament's.");
  if (isOwn) return "player";
  const leavesPlayerBe = withdraws && state.seats[seat]?.offeredBy !== "player";
  if (leavesPlayerBe || (await isAbsent(services, game, seat))) return "organizer";
  throw notAllowed(`The organizer can hand a seat over ${ONLY_IF_ABSENT}.`);
}
