import * as z from "zod";
import { deadlineOf, resignReasonOf, seatOf } from "../../../engine/index.ts";
import { pageOf } from "../../platform/http/paging.ts";
import type { Infer } from "../../platform/http/schema.ts";
import { idSchema, named, timeSchema } from "../../platform/http/schema.ts";
import { iso } from "../../platform/time.ts";
import type { Game } from "../games/log/commit.ts";
import { shownLink } from "../games/log/commit.ts";
import {
  cancelReasonSchema,
  gameNameSchema,
  metadataSchema,
  occupantSchema,
  onTimeoutSchema,
  organizerSchema,
  rematchOfSchema,
  rulesSchema,
  statusSchema,
  tournamentLinkSchema,
  turnTimeoutSchema,
  vacationsSchema,
  visibilitySchema,
  waitSecondsSchema,
  winnerSchema,
} from "../games/schemas/responses.ts";
import { waitSecondsOf } from "../games/seating/waiting-limit.ts";

const summarySchema = named("GameSummary", () =>
  z.object({
    id: idSchema(),
    status: statusSchema(),
    visibility: visibilitySchema(),
    rematchOf: rematchOfSchema(),
    name: gameNameSchema(),
    metadata: metadataSchema(),
    organizer: organizerSchema(),
    vacations: vacationsSchema(),
    rated: z.boolean(),
    tournament: tournamentLinkSchema(),
    rules: rulesSchema(),
    turnTimeoutSeconds: turnTimeoutSchema(),
    onTimeout: onTimeoutSchema(),
    waitSeconds: waitSecondsSchema(),
    seats: z.array(occupantSchema()),
    yourTurn: z.boolean(),
    deadline: timeSchema().nullable().describe("Null unless it is your turn."),
    winner: winnerSchema(),
    cancelReason: cancelReasonSchema(),
    stranger: z
      .boolean()
      .optional()
      .describe("With `order=known`: whether its host is someone whom you have never played."),
    createdAt: timeSchema(),
    updatedAt: timeSchema().describe(
      "When this summary last changed. In the `active` list, any new turn counts.",
    ),
  }),
);

export const gamePage = pageOf("GamePage", summarySchema);

export type Summary = Infer<typeof summarySchema>;

export type Listed = Pick<Game, "id" | "state" | "rematchOf" | "options">;

/** A game as a list shows it to a player, or to anyone (`null`). */
export function summarize(
  { id, state, rematchOf, options }: Listed,
  playerId: string | null,
): Summary {
  const own = seatOf(state, playerId);
  const yourTurn = state.turn !== null && state.turn.seat === own;
  const deadline = yourTurn ? deadlineOf(state) : null;
  return {
    id,
    status: state.status,
    visibility: state.settings.visibility,
    rematchOf: rematchOf ?? null,
    name: options?.name ?? null,
    metadata: options?.metadata ?? {},
    organizer: state.settings.organizer ?? null,
    vacations: options?.vacations ?? false,
    rated: options?.rated ?? false,
    tournament: shownLink(options),
    rules: state.settings.rules,
    turnTimeoutSeconds: state.settings.turnTimeoutSeconds,
    onTimeout: state.settings.onTimeout,
    waitSeconds: waitSecondsOf(options),
    seats: state.seats.map((seat, index) => ({
      seat: index,
      player: seat.player,
      bot: seat.bot,
      invited: seat.invited,
      declined: seat.declined ?? null,
      chips: seat.chips,
      resigned: seat.resigned,
      resignReason: resignReasonOf(state.settings, seat),
      missedTurns: index === own ? seat.timeouts : null,
    })),
    yourTurn,
    deadline: deadline === null ? null : iso(deadline),
    winner: state.winner,
    ...(state.cancelReason && { cancelReason: state.cancelReason }),
    createdAt: state.createdAt,
    updatedAt: state.updatedAt,
  };
}
