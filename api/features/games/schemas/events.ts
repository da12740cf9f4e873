import * as z from "zod";
import { ARRANGERS, AUTOPLAY_SETTINGS } from "../../../../engine/index.ts";
import {
  countSchema,
  idSchema,
  lazySchema,
  named,
  timeSchema,
} from "../../../platform/http/schema.ts";
import {
  autoplaySchema,
  botLevel,
  cancelReasonSchema,
  cardSchema,
  cardsSchema,
  gameSchema,
  onTimeoutSchema,
  revisionSchema,
  rulesSchema,
  seatedPlayer,
  seatNumber,
  turnTimeoutSchema,
  visibilitySchema,
} from "./responses.ts";

type Stamped<Type extends string> = { seq: z.ZodInt; type: z.ZodLiteral<Type>; at: z.ZodString };

function fact<const Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
  suffix = "Event",
): z.ZodObject<z.core.util.Writeable<Stamped<Type> & Fields>> {
  const stamp: Stamped<Type> = { seq: z.int().min(1), type: z.literal(type), at: timeSchema() };
  const name = type.charAt(0).toUpperCase() + type.slice(1) + suffix;
  return named(name, () => z.object({ ...stamp, ...fields }))();
}

const handNumber = lazySchema(() => z.int().min(1));
const play = lazySchema(() =>
  z.object({ seat: seatNumber(), cards: cardsSchema(), total: z.int().nullable() }),
);

const setting = lazySchema(() => z.enum(AUTOPLAY_SETTINGS).optional());

/** The events that have one shape in a feed and in the record. */
const openEvent = lazySchema(() => {
  const seat = seatNumber();
  const by = z.enum(ARRANGERS).describe("Who arranged it: the seat's player, or the organizer.");
  return z.discriminatedUnion("type", [
    fact("gameCreated", {
      players: z.int(),
      bots: z.array(botLevel()),
      rules: rulesSchema(),
      rulesVersion: z.int(),
      commitment: z.string(),
      invite: z.array(idSchema()),
      visibility: visibilitySchema(),
      turnTimeoutSeconds: turnTimeoutSchema(),
      onTimeout: onTimeoutSchema(),
      organizer: seatedPlayer().optional(),
    }),
    fact("playerJoined", { seat, player: seatedPlayer(), entropy: z.string() }),
    fact("seatAssigned", { seat, invited: idSchema().nullable(), bot: botLevel().nullable() }),
    fact("playerLeft", { seat }),
    fact("playerResigned", {
      seat,
      reason: z.literal("forfeit").optional(),
      by: idSchema().optional().describe("The organizer who forfeited the seat."),
    }),
    fact("seatOffered", { seat, invited: idSchema(), by }),
    fact("offerEnded", { seat, reason: z.enum(["withdrawn", "declined"]) }),
    fact("seatTakenOver", {
      seat,
      player: seatedPlayer().nullable(),
      bot: botLevel().nullable(),
      by,
    }),
    fact("timeAdded", {
      seat,
      seconds: z.int().min(1),
      giver: seat.nullable().describe("The seat that gave it, or null for the organizer."),
    }),
    fact("turnTimedOut", { seat }),
    fact("autoplaySet", {
      seat,
      forced: z.boolean().describe("Whether autoplay is on."),
      settings: autoplaySchema()
        .optional()
        .describe("For the seat's player and the record, where they go beyond `forced`."),
    }),
    fact("deckCut", {
      rounds: z.array(z.array(z.object({ seat, card: cardSchema() }))),
      starter: seat,
    }),
    fact("handWon", { seat, hand: handNumber(), reason: z.enum(["out", "turnLimit"]) }),
    fact("gameFinished", {
      winner: seat.nullable(),
      reason: z.enum(["chips", "resignation", "abandoned"]),
    }),
    fact("gameCancelled", {
      reason: cancelReasonSchema(),
      seat: seat.optional().describe("The player who called it off."),
    }),
  ]);
});

export const eventSchema = named("Event", () => {
  const cards = cardsSchema().optional().describe("For the seat that holds them only.");
  const autoplay = setting().describe("On a move that your own autoplay made: by which setting.");
  return z
    .discriminatedUnion("type", [
      ...openEvent().options,
      fact("handDealt", { hand: handNumber(), cards }),
      fact("cardsPlayed", { ...play().shape, autoplay }),
      fact("cardsDrawn", { seat: seatNumber(), count: countSchema(), cards, autoplay }),
      fact("pileReshuffled", { count: countSchema() }),
    ])
    .describe("An event as one viewer sees it. Skip types that you don't know.");
});

const recordEvent = named("RecordEvent", () => {
  const [cards, count] = [cardsSchema(), countSchema()];
  const pile = z.array(cardSchema()).describe("Top first.");
  const forced = z.literal(true).optional().describe("Autoplay made this move.");
  const autoplay = setting().describe("The setting that made it, unless that is `forced`.");
  return z
    .discriminatedUnion("type", [
      ...openEvent().options,
      fact(
        "handDealt",
        { hand: handNumber(), hands: z.array(cards).describe("By seat."), pile },
        "InRecord",
      ),
      fact("cardsPlayed", { ...play().shape, forced, autoplay }, "InRecord"),
      fact("cardsDrawn", { seat: seatNumber(), count, cards, forced, autoplay }, "InRecord"),
      fact("pileReshuffled", { count, pile }, "InRecord"),
    ])
    .describe("An event with nothing hidden.");
});

export const gameAndEvents = named("GameAndEvents", () =>
  z.object({ game: gameSchema(), events: z.array(eventSchema()) }),
);

export const feedSchema = named("Feed", () =>
  z.object({
    events: z.array(eventSchema()),
    version: z.int().min(1).describe("The game's version, which may be past the last event here."),
    revision: revisionSchema()
      .optional()
      .describe("The game's, once it is above 0. Get the game again when it rises."),
    pollAfterMs: countSchema().describe("How long to pause before asking again."),
  }),
);

export const recordSchema = named("GameRecord", () =>
  z.object({
    id: idSchema(),
    seed: z.string().describe("32 bytes, in hex."),
    events: z.array(recordEvent()),
  }),
);
