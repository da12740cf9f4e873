import * as z from "zod";
import { pageOf } from "../../../platform/http/paging.ts";
import {
  countSchema,
  idSchema,
  lazySchema,
  named,
  timeSchema,
} from "../../../platform/http/schema.ts";
import {
  onTimeoutSchema,
  rulesSchema,
  seatedPlayer,
  statusSchema,
  vacationsSchema,
  visibilitySchema,
} from "../../games/schemas/responses.ts";
import { TIE_BREAKS } from "../decider/standings.ts";
import { CANCEL_REASONS, FORMATS, WITHDRAWAL_REASONS } from "../decider/state.ts";

const ordinal = lazySchema(() => z.int().min(1));
const playerId = lazySchema(() => z.string().nullable());

const gameTerms = named("TournamentGame", () =>
  z.object({
    rules: rulesSchema(),
    turnTimeoutSeconds: z.int(),
    onTimeout: onTimeoutSchema(),
    rated: z.boolean(),
    vacations: vacationsSchema(),
    talk: z.boolean(),
  }),
);

const you = named("TournamentRole", () =>
  z.object({
    organizes: z.boolean(),
    entered: z.boolean().describe("It stays true if you withdraw after the start."),
    withdrawn: z.boolean(),
    removed: z
      .boolean()
      .describe("The organizer removed you before the start, so you can't enter."),
    blocked: z
      .array(idSchema())
      .describe("The entrants whom you have blocked. You may be paired with them all the same."),
  }),
);

export const summarySchema = named("TournamentSummary", () =>
  z.object({
    id: idSchema(),
    name: z.string(),
    url: z.string().describe("Where the mat shows it. Add `#invite=` and the code to invite."),
    format: z.enum(FORMATS),
    status: statusSchema(),
    visibility: visibilitySchema(),
    organizer: seatedPlayer(),
    game: gameTerms(),
    groupSize: z.int().nullable().describe("Null unless the format is `groups`."),
    advance: z.int().nullable().describe("Null unless the format is `groups`."),
    entrantCount: countSchema(),
    minEntrants: z.int().describe("How many the organizer needs to start it."),
    maxEntrants: z.int(),
    gamesAtOnce: z
      .object({
        now: z.int().describe("With its present entrants, and you while you can still enter."),
        most: z.int().describe("With any number of entrants."),
      })
      .describe("The most games that begin together for one entrant, at the start."),
    you: you().nullable().describe("Null without a token."),
    winner: playerId().describe("A player's id. Null in a finished one, if nobody was left."),
    winnerName: z.string().nullable(),
    cancelReason: z
      .enum(CANCEL_REASONS)
      .nullable()
      .describe(
        "`organizerGone`: deleted or banned before the start. `tooFew`: fewer than two entrants at `startsAt`. `expired`: nobody started it.",
      ),
    startsAt: timeSchema().nullable().describe("When it starts by itself."),
    expiresAt: timeSchema()
      .nullable()
      .describe("While it waits with no `startsAt`: when it will be cancelled."),
    createdAt: timeSchema(),
    startedAt: timeSchema().nullable(),
    endedAt: timeSchema().nullable(),
  }),
);

export const tournamentPage = pageOf("TournamentPage", summarySchema);

const entrant = named("Entrant", () =>
  seatedPlayer().extend({
    seed: ordinal()
      .nullable()
      .describe("By rating, then by order of entry. Null before the start."),
    withdrawn: z.boolean(),
    withdrawalReason: z
      .enum(WITHDRAWAL_REASONS)
      .nullable()
      .describe(
        "`noShow`: they ran out of time without ever moving. `gone`: their account was deleted or banned.",
      ),
  }),
);

const origin = named("PairingOrigin", () =>
  z.object({
    pairing: countSchema().nullable().describe("The winner of the pairing at this index."),
    group: ordinal().nullable(),
    place: ordinal().nullable().describe("In that group, among those who haven't withdrawn."),
  }),
);

const pairing = named("Pairing", () =>
  z.object({
    stage: z.enum(["group", "knockout"]),
    round: ordinal().describe("Within its stage. No game waits for a round."),
    group: ordinal().nullable().describe("A round robin is group 1."),
    slot: countSchema()
      .nullable()
      .describe(
        "Its place in a round of the knockout, from the top. Slots 0 and 1 lead to slot 0 of the next. A bye has no pairing.",
      ),
    players: z
      .array(playerId())
      .length(2)
      .describe("Their ids. Null for one who isn't known yet, or where nobody was left."),
    from: z
      .array(origin().nullable())
      .length(2)
      .describe("Where each player comes from. Null for one whom the draw put here."),
    gameId: z.string().nullable().describe("Its latest game, once one has begun."),
    replayed: z.boolean().describe("Its first game was called off."),
    winner: playerId().describe("A player's id. Null in a walkover where both were out."),
    walkover: z.boolean().describe("It was decided without a game's result."),
    chips: z
      .array(countSchema())
      .length(2)
      .nullable()
      .describe("Each player's, once a game has decided it."),
  }),
);

const standing = named("TournamentStanding", () =>
  z.object({
    player: seatedPlayer(),
    group: ordinal().nullable(),
    rank: ordinal().describe(
      "Within the group. In the format `knockout`, those who have come equally far share one.",
    ),
    played: countSchema().describe("Walkovers count."),
    won: countSchema(),
    chipsFor: countSchema(),
    chipsAgainst: countSchema(),
    withdrawn: z.boolean(),
    tieBreak: z
      .enum(TIE_BREAKS)
      .nullable()
      .describe(
        "What ranks them above the next in their group, where both have as many wins: wins among those tied, chip difference, or seed.",
      ),
  }),
);

export const tournamentSchema = named("Tournament", () =>
  summarySchema().extend({
    version: ordinal().describe("Rises with each change."),
    inviteCode: z
      .string()
      .nullable()
      .describe("For the organizer and the entrants of a waiting private tournament."),
    entrants: z.array(entrant()).describe("In order of entry, and from the start on, by seed."),
    pairings: z.array(pairing()).describe("All of them, from the start on."),
    standings: z
      .array(standing())
      .describe("Group by group, best first. Where there are groups, only their games count."),
  }),
);
