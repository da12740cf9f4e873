import * as z from "zod";
import type { Card, HouseRules } from "../../../../engine/index.ts";
import {
  BOT_LEVELS,
  DECK_VALUES,
  DEFAULT_RULES,
  DRAW_RULES,
  MOST_LEADS,
  RANGES,
  sorted,
} from "../../../../engine/index.ts";
import {
  inQuery,
  integer,
  lineOfText,
  oneOf,
  optional,
  optionalText,
  spelledAs,
} from "../../../platform/http/fields.ts";
import { lazySchema, named } from "../../../platform/http/schema.ts";
import { habitsRequest } from "../../players/autoplay.ts";

export const VISIBILITIES = ["private", "public"] as const;
export const ON_TIMEOUT = ["autoplay", "resign"] as const;
export const TURN_TIMEOUT = { min: 5, max: 2_592_000, default: 604_800 } as const;
export const WAIT_FOR_PLAYERS = { min: 60, max: 2_592_000, default: 604_800 } as const;

function from(min: number): z.ZodInt {
  const error = `Give a whole number, ${min} or more.`;
  return z.int({ error }).min(min, { error });
}

const CARD = 'A card is a whole number from 1, or "wild".';

// A number that no deck has is still a card, and is refused as one that isn't held.
const card = lazySchema(() =>
  z
    .union(
      [
        z.int({ error: CARD }).min(1, { error: CARD }),
        z.string().regex(/^(?:[1-9][0-9]{0,8}|[Ww][Ii][Ll][Dd])$/, { error: CARD }),
      ],
      { error: CARD },
    )
    .transform((given): Card => (/^w/i.test(String(given)) ? "wild" : Number(given))),
);

const entropy = lazySchema(() =>
  optional(
    z
      .string()
      .regex(/^[A-Za-z0-9_-]{0,64}$/, { error: "Give up to 64 of A-Z, a-z, 0-9, _ and -." }),
  ).meta({
    description: "Mixed into every shuffle, so that the server can't have chosen them.",
    default: "",
    maxLength: 64,
  }),
);

/** Keys such as "Wild" as the deck spells them. Two spellings of one card are left alone, and so refused. */
function withCardsAsKeys(given: unknown): unknown {
  if (typeof given !== "object" || given === null || Array.isArray(given)) return given;
  const cards = DECK_VALUES.map(String);
  const deck = Object.fromEntries(
    Object.entries(given).map(([key, copies]) => [spelledAs(cards, key), copies]),
  );
  return Object.keys(deck).length === Object.keys(given).length ? deck : given;
}

function houseRules(): z.ZodType<Partial<HouseRules>> {
  const copies = optional(integer(RANGES.copies));

  const deck = z
    .strictObject(Object.fromEntries(DECK_VALUES.map((value) => [value, copies])), {
      error: ({ code }) =>
        code === "unrecognized_keys" ? `A deck's cards are ${DECK_VALUES.join(", ")}.` : undefined,
    })
    .transform((given) => {
      const counts: Record<string, number> = {};
      for (const [value, count] of Object.entries(given))
        if (count !== undefined) counts[value] = count;
      return counts;
    });

  return z.strictObject({
    handsToWin: optional(integer(RANGES.handsToWin)).meta({ default: DEFAULT_RULES.handsToWin }),
    handSize: optional(integer(RANGES.handSize)).meta({ default: DEFAULT_RULES.handSize }),
    drawCount: optional(integer(RANGES.drawCount)).meta({ default: DEFAULT_RULES.drawCount }),
    deck: optional(z.preprocess(withCardsAsKeys, deck)).meta({
      description: "Copies of each card. It replaces the default deck whole.",
      default: DEFAULT_RULES.deck,
    }),
    drawRule: optional(oneOf(DRAW_RULES)).meta({ default: DEFAULT_RULES.drawRule }),
    handTurnLimit: optional(integer(RANGES.handTurnLimit)).meta({
      default: DEFAULT_RULES.handTurnLimit,
    }),
  });
}

const SEATS = RANGES.players.max;
const TOO_MANY_BOTS = {
  error: `Give at most ${SEATS - 1}: a game has ${SEATS} seats, and one is a player's.`,
};
const TOO_MANY_INVITED = { error: `Give at most ${SEATS}: a game has no more seats.` };

const METADATA = { pairs: 10, bytes: 1024 };

export const metadata = lazySchema(() =>
  z
    .record(z.string(), z.string())
    .refine((pairs) => Object.keys(pairs).length <= METADATA.pairs, {
      error: `Give at most ${METADATA.pairs} pairs.`,
    })
    .refine((pairs) => Buffer.byteLength(Object.entries(pairs).flat().join("")) <= METADATA.bytes, {
      error: "Give at most 1 KB of keys and values in all.",
    }),
);

export const newGame = named("NewGame", () =>
  z.strictObject({
    players: optional(integer(RANGES.players)).meta({
      description: "Seats in all. By default 2, or one more than `bots` and `invite` together.",
    }),
    bots: optional(z.array(oneOf(BOT_LEVELS)).max(SEATS - 1, TOO_MANY_BOTS)).meta({
      description: "They take the last seats. A full table starts at once.",
      default: [],
    }),
    invite: optional(z.array(z.string()).max(SEATS, TOO_MANY_INVITED)).meta({
      description:
        "Ids of other players. Each has a seat reserved, from seat 1 up, or from 0 in an organized game.",
      default: [],
    }),
    visibility: optional(oneOf(VISIBILITIES)).meta({
      description: "Anyone may join or watch a `public` game.",
      default: "private",
    }),
    rules: optional(houseRules()).meta({
      description: "House rules. Those left out keep their defaults.",
    }),
    turnTimeoutSeconds: integer(TURN_TIMEOUT).nullable().default(TURN_TIMEOUT.default).meta({
      description:
        "The time for each turn, or `null` for no clock. Here `null` is not the same as leaving it out.",
    }),
    onTimeout: optional(oneOf(ON_TIMEOUT)).meta({
      description:
        "`autoplay`, the default, has the `normal` bot finish the turn, and resigns a seat at its third timeout in a row. `resign` does so at the first.",
      default: "autoplay",
    }),
    waitSeconds: optional(integer(WAIT_FOR_PLAYERS)).meta({
      description: "How long it waits for its players before it is cancelled.",
      default: WAIT_FOR_PLAYERS.default,
    }),
    entropy: entropy(),
    name: optionalText(lineOfText("name", 60)).describe(
      "Up to 60 characters, shown to whoever sees the game.",
    ),
    metadata: optional(metadata()).describe(
      "Up to 10 pairs of strings, 1 KB in all, shown to whoever sees the game.",
    ),
    organize: optional(z.boolean()).meta({
      description: "You take no seat, and see the game as a watcher does.",
      default: false,
    }),
    talk: optional(z.boolean()).describe(
      "Table talk. By default on in a private game, and off in a public one.",
    ),
    vacations: optional(z.boolean()).meta({
      description: "Players' vacations move their deadlines. It needs a clock of a day or more.",
      default: false,
    }),
    rated: optional(z.boolean()).meta({
      description:
        "It counts towards ratings. It needs a clock, no built-in bot, and the default rules but for `handsToWin`.",
      default: false,
    }),
  }),
);

export const joining = named("Joining", () =>
  z.strictObject({
    inviteCode: optional(z.string()).meta({
      description: "Needed for a private game, unless you are invited.",
    }),
    entropy: entropy(),
  }),
);

export const rematching = named("Rematching", () => z.strictObject({ entropy: entropy() }));

const expectedVersion = lazySchema(() =>
  optional(from(0)).meta({
    description: "The version that the move was chosen for. With it, posting a move twice is safe.",
  }),
);

function withTypeSpelled(given: unknown): unknown {
  const hasType = typeof given === "object" && given !== null && "type" in given;
  return hasType ? { ...given, type: spelledAs(["play", "draw"], given.type) } : given;
}

export const moveRequest = named("Move", () =>
  z.preprocess(
    withTypeSpelled,
    z.discriminatedUnion(
      "type",
      [
        z.strictObject({
          type: z.literal("play"),
          cards: z.array(card()).min(1, { error: "Give at least one card." }).transform(sorted),
          total: optional(z.int({ error: "Give the total as a whole number." })).meta({
            description: "The total after the play. A wrong one is refused.",
          }),
          expectedVersion: expectedVersion(),
        }),
        z.strictObject({ type: z.literal("draw"), expectedVersion: expectedVersion() }),
      ],
      { error: 'A move is {"type":"play","cards":[4,6]} or {"type":"draw"}.' },
    ),
  ),
);

export const autoplayRequest = named("Autoplay", () =>
  habitsRequest()
    .extend({
      leads: optional(
        z
          .array(card().pipe(z.number({ error: "A lead is a number card, and no wild." })))
          .max(MOST_LEADS, { error: `Give at most ${MOST_LEADS}.` }),
      ).describe(
        "With `matches`: number cards that you hold. Where you must set a total, it plays the first that you still hold. Each is used once, and the rest lapse with the hand.",
      ),
    })
    .refine(({ matches, leads = [] }) => matches || leads.length === 0, {
      path: ["leads"],
      error: "Leads need matches: true.",
    }),
);

export const watchQuery = lazySchema(() =>
  z.object({
    watchCode: z
      .string()
      .optional()
      .describe("From the host's watch link. It shows a private game as if it were public."),
  }),
);

export const gameQuery = lazySchema(() =>
  watchQuery().extend({
    version: inQuery(from(1).optional()).meta({
      description: "Shows the game as it stood after this event.",
    }),
    inviteCode: z
      .string()
      .optional()
      .meta({ description: "Shows a waiting private game to someone about to join." }),
  }),
);

const WAIT = "Give a number of seconds, 0 or more.";

export const feedQuery = lazySchema(() =>
  watchQuery().extend({
    after: inQuery(from(0).default(0)).meta({ description: "The last `seq` that you have." }),
    limit: inQuery(integer({ min: 1, max: 1000 }).default(500)).meta({
      description: "The most events to answer with.",
    }),
    wait: inQuery(z.number({ error: WAIT }).min(0, { error: WAIT }).default(0)).meta({
      description:
        "Seconds to hold the request while there is no new event, cut to the server's maximum.",
    }),
  }),
);
