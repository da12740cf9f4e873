import * as z from "zod";
import {
  BOT_LEVELS,
  CANCEL_REASONS,
  DRAW_RULES,
  RESIGN_REASONS,
} from "../../../../engine/index.ts";
import {
  countSchema,
  idSchema,
  lazySchema,
  named,
  timeSchema,
} from "../../../platform/http/schema.ts";
import { habitsSchema } from "../../players/autoplay.ts";
import { ON_TIMEOUT, VISIBILITIES } from "./requests.ts";

export const cardSchema = named("Card", () => z.union([z.int().min(1), z.literal("wild")]));
export const cardsSchema = lazySchema(() =>
  z.array(cardSchema()).describe("In ascending order, wilds last."),
);
export const seatNumber = lazySchema(() => z.int().min(0).max(3));
export const botLevel = named("BotLevel", () => z.enum(BOT_LEVELS));
export const visibilitySchema = lazySchema(() => z.enum(VISIBILITIES));
export const onTimeoutSchema = lazySchema(() => z.enum(ON_TIMEOUT));
export const turnTimeoutSchema = lazySchema(() =>
  z.int().nullable().describe("Null where there is no clock."),
);
export const waitSecondsSchema = lazySchema(() =>
  z.int().describe("How long it was given to find its players."),
);
export const statusSchema = lazySchema(() =>
  z.enum(["waiting", "playing", "finished", "cancelled"]),
);
export const cancelReasonSchema = lazySchema(() =>
  z
    .enum(CANCEL_REASONS)
    .optional()
    .describe(
      "Who called it off: `operator` is whoever runs the server. Absent where its host left, or it never filled.",
    ),
);

export const winnerSchema = lazySchema(() =>
  seatNumber().nullable().describe("The seat that won."),
);

export const revisionSchema = lazySchema(() =>
  countSchema().describe("Rises when something beside the events changes, such as a deadline."),
);
export const rematchOfSchema = lazySchema(() =>
  z.string().nullable().describe("The id of the game before, in a rematch."),
);

export const seatedPlayer = named("SeatedPlayer", () =>
  z.object({
    id: idSchema(),
    name: z
      .string()
      .describe("A game follows a rename until it is over. An event keeps the name of its time."),
    program: z.literal(true).optional().describe("Its owner has marked it as an outside bot."),
    deleted: z
      .literal(true)
      .optional()
      .describe('The account is gone, and `name` is "Deleted player".'),
  }),
);

export const gameNameSchema = lazySchema(() =>
  z.string().nullable().describe("As its creator gave it."),
);
export const metadataSchema = lazySchema(() =>
  z.record(z.string(), z.string()).describe("As its creator gave it."),
);
export const vacationsSchema = lazySchema(() =>
  z.boolean().describe("Whether players' vacations move their deadlines."),
);
export const organizerSchema = lazySchema(() =>
  seatedPlayer().nullable().describe("A creator who has no seat."),
);

const tournamentLink = named("TournamentLink", () =>
  z.object({ id: idSchema(), name: z.string() }),
);
export const tournamentLinkSchema = lazySchema(() =>
  tournamentLink().nullable().describe("The tournament that the game is part of."),
);

export const rulesSchema = named("HouseRules", () =>
  z.object({
    handsToWin: z.int(),
    handSize: z.int(),
    drawCount: z.int(),
    deck: z.record(z.string(), countSchema()).describe("Copies of each card."),
    drawRule: z.enum(DRAW_RULES),
    handTurnLimit: z.int(),
  }),
);

export const legalMove = named("LegalMove", () =>
  z
    .discriminatedUnion("type", [
      z.object({ type: z.literal("play"), cards: cardsSchema(), expectedVersion: countSchema() }),
      z.object({ type: z.literal("draw"), expectedVersion: countSchema() }),
    ])
    .describe("A body that is ready to post as a move, and safe to post twice."),
);

export const occupantSchema = lazySchema(() =>
  z.object({
    seat: seatNumber(),
    player: seatedPlayer().nullable().describe("Null for a bot and for an empty seat."),
    bot: botLevel().nullable(),
    invited: z
      .string()
      .nullable()
      .describe("The player whom an empty seat is reserved for, or a taken one is offered to."),
    declined: z.string().nullable().describe("The player who declined a seat that is still open."),
    chips: countSchema(),
    resigned: z.boolean(),
    resignReason: z.enum(RESIGN_REASONS).nullable().describe("Null unless `resigned`."),
    missedTurns: countSchema()
      .nullable()
      .describe("Timeouts since you last moved by hand. Null for a seat that isn't yours."),
  }),
);

const seat = named("Seat", () =>
  occupantSchema().extend({
    cardCount: countSchema(),
    station: z.array(cardsSchema()).describe("The seat's plays that lie face up, oldest first."),
    autoplay: z.boolean().describe("Whether it is on. Only its player sees the settings."),
    awayUntil: timeSchema()
      .nullable()
      .describe("The end of the player's vacation, in a game with vacations."),
  }),
);

const hand = lazySchema(() =>
  z.object({
    number: z.int().min(1),
    total: z.int().nullable().describe("Null until a number is played."),
    showing: z
      .array(cardsSchema())
      .describe("The last play of numbers, and the wilds played after it."),
    pileCount: countSchema(),
  }),
);

const turn = lazySchema(() =>
  z.object({
    number: z.int().min(1).describe("Counts the game's turns."),
    seat: seatNumber(),
    phase: z.enum(["open", "match", "drawn"]),
    deadline: timeSchema().nullable(),
  }),
);

export const autoplaySchema = named("AutoplaySettings", () =>
  habitsSchema().extend({
    leads: z.array(z.int().min(1)).describe("Those that are still to be played, in order."),
  }),
);

const you = lazySchema(() =>
  z.object({
    seat: seatNumber(),
    cards: cardsSchema(),
    legalMoves: z.array(legalMove()).describe("Every legal move once. Empty out of turn."),
    autoplay: autoplaySchema(),
  }),
);

export const uncountedSchema = named("Uncounted", () =>
  z.object({
    reason: z
      .enum(["neverMoved", "winnerAbsent", "annulled"])
      .describe(
        "`neverMoved`: those whom they beat never made a move. `winnerAbsent`: in a tournament, its winner missed a turn and never moved by hand. `annulled`: the server's host took the game out of the ratings.",
      ),
    seats: z.array(seatNumber()).describe("Those whose ratings it leaves as they were."),
  }),
);

export const gameSchema = named("Game", () =>
  z.object({
    id: idSchema(),
    version: z.int().min(1).describe("The `seq` of its last event."),
    revision: revisionSchema(),
    url: z.string().describe("Where the mat shows it."),
    rematchOf: rematchOfSchema(),
    name: gameNameSchema(),
    metadata: metadataSchema(),
    organizer: organizerSchema(),
    talk: z.boolean().describe("Whether it has table talk."),
    vacations: vacationsSchema(),
    rated: z.boolean(),
    tournament: tournamentLinkSchema(),
    uncounted: uncountedSchema()
      .optional()
      .describe(
        "In a finished rated game that didn't count for some seat. It follows the end by a moment, with a new `revision`.",
      ),
    status: statusSchema(),
    visibility: visibilitySchema(),
    inviteCode: z
      .string()
      .nullable()
      .describe("For the seated players and the organizer of a waiting private game or rematch."),
    rules: rulesSchema(),
    turnTimeoutSeconds: turnTimeoutSchema(),
    onTimeout: onTimeoutSchema(),
    waitSeconds: waitSecondsSchema(),
    expiresAt: timeSchema()
      .nullable()
      .describe("When it is cancelled if a seat is still empty. Null unless it is waiting."),
    quick: z.literal(true).optional().describe("It was opened by `POST /v1/games/quick`."),
    seats: z.array(seat()),
    chipsOnMat: countSchema(),
    hand: hand().nullable().describe("Null before the first deal."),
    turn: turn().nullable().describe("Null unless playing, and between hands."),
    you: you().nullable().describe("Null for a watcher."),
    removed: z
      .literal(true)
      .optional()
      .describe("The host took you off this table, so you need an invitation to join it."),
    winner: winnerSchema(),
    cancelReason: cancelReasonSchema(),
    fairness: z.object({
      commitment: z.string().describe("The SHA-256 of the seed, in hex."),
      seed: z.string().nullable().describe("In a finished game's last version only."),
    }),
    createdAt: timeSchema(),
    updatedAt: timeSchema(),
  }),
);
