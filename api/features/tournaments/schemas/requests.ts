import * as z from "zod";
import { integer, lineOfText, oneOf, optional, timeField } from "../../../platform/http/fields.ts";
import { lazySchema, named } from "../../../platform/http/schema.ts";
import { newGame, TURN_TIMEOUT, VISIBILITIES } from "../../games/schemas/requests.ts";
import { FORMATS } from "../decider/state.ts";
import { ADVANCE, GROUP_SIZE } from "../limits.ts";

const gameTerms = named("NewTournamentGame", () =>
  newGame()
    .pick({ rules: true, onTimeout: true, rated: true, vacations: true, talk: true })
    .extend({
      turnTimeoutSeconds: integer(TURN_TIMEOUT).optional().meta({
        description: "The time for each turn. A tournament needs a clock, so it can't be `null`.",
        default: TURN_TIMEOUT.default,
      }),
    }),
);

export const newTournament = named("NewTournament", () =>
  z.strictObject({
    name: lineOfText("name", 60),
    format: oneOf(FORMATS).describe(
      "`roundRobin` takes 2 to 16 entrants, `knockout` 2 to 128, and `groups` 4 to 128.",
    ),
    game: optional(gameTerms()).describe("The terms of each game, as in a new game."),
    visibility: optional(oneOf(VISIBILITIES)).meta({
      description: "Anyone may enter a `public` tournament, and watch its games.",
      default: "private",
    }),
    startsAt: optional(timeField()).describe(
      "When it starts by itself, within 90 days. Without it, you start it.",
    ),
    groupSize: optional(integer(GROUP_SIZE)).meta({
      description: "With `groups`: the most entrants in one.",
      default: GROUP_SIZE.default,
    }),
    advance: optional(integer(ADVANCE)).meta({
      description: "With `groups`: how many of each go on. It is always fewer than the group.",
      default: ADVANCE.default,
    }),
  }),
);

export const entering = named("Entering", () =>
  z.strictObject({
    inviteCode: optional(z.string()).describe("Needed for a private tournament."),
  }),
);

export const tournamentQuery = lazySchema(() =>
  z.object({
    inviteCode: z
      .string()
      .optional()
      .describe("Shows a waiting private tournament to someone about to enter."),
  }),
);
