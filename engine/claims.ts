import { AUTOPLAY_SETTINGS, type AutoplaySetting, MOST_LEADS } from "./autoplay.ts";
import { type Card, isNumber } from "./cards.ts";
import type { Command } from "./commands.ts";
import { DECK_VALUES, DRAW_RULES, type HouseRules, RANGES } from "./rules.ts";
import { rulesFault } from "./rules-fault.ts";
import {
  BOT_LEVELS,
  CANCEL_REASONS,
  type GameSettings,
  type GameState,
  type Player,
} from "./state.ts";

/** An event of a record, which claims that something happened. None of it is trusted yet. */
export type Claim = Readonly<Record<string, unknown>>;

const MOST_CARDS = DECK_VALUES.length * RANGES.copies.max;

export function claimOf(value: unknown): Claim {
  return isClaim(value) ? value : {};
}

function isClaim(value: unknown): value is Claim {
  return typeof value === "object" && value !== null;
}

export function isCard(value: unknown): value is Card {
  return value === "wild" || typeof value === "number";
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

function listOf<Item>(
  value: unknown,
  most: number,
  isItem: (item: unknown) => item is Item,
): Item[] | null {
  if (!Array.isArray(value) || value.length > most) return null;
  const items = value.filter(isItem);
  return items.length === value.length ? items : null;
}

function oneOf<Name extends string>(names: readonly Name[]): (value: unknown) => value is Name {
  return (value): value is Name => names.some((name) => name === value);
}

/** A value that isn't a number becomes NaN, which fails every range check. */
function numberOf(value: unknown): number {
  return typeof value === "number" ? value : Number.NaN;
}

function rulesOf(claim: Claim): HouseRules | null {
  const { drawRule } = claim;
  if (!oneOf(DRAW_RULES)(drawRule)) return null;
  const deck = Object.entries(claimOf(claim.deck));
  return {
    handsToWin: numberOf(claim.handsToWin),
    handSize: numberOf(claim.handSize),
    drawCount: numberOf(claim.drawCount),
    deck: Object.fromEntries(deck.map(([value, copies]) => [value, numberOf(copies)])),
    drawRule,
    handTurnLimit: numberOf(claim.handTurnLimit),
  };
}

/** The settings in a `gameCreated`, or a sentence on why no game can have them. */
export function claimedSettings(claim: Claim): GameSettings | string {
  const { visibility, onTimeout } = claim;
  const players = numberOf(claim.players);
  const rules = rulesOf(claimOf(claim.rules));
  const bots = listOf(claim.bots, RANGES.players.max, oneOf(BOT_LEVELS));
  const invite = listOf(claim.invite, RANGES.players.max, isText);
  const organizer = claim.organizer === undefined ? undefined : playerOf(claim.organizer);
  const turnTimeoutSeconds =
    claim.turnTimeoutSeconds === null ? null : numberOf(claim.turnTimeoutSeconds);
  if (
    !rules ||
    !bots ||
    !invite ||
    organizer === null ||
    bots.length >= players ||
    bots.length + invite.length + (organizer ? 0 : 1) > players ||
    (visibility !== "private" && visibility !== "public") ||
    (onTimeout !== "autoplay" && onTimeout !== "resign") ||
    (turnTimeoutSeconds !== null && !(turnTimeoutSeconds > 0))
  ) {
    return "No game can have these settings.";
  }
  const settings = { players, bots, invite, rules, turnTimeoutSeconds, organizer };
  return rulesFault(rules, players) ?? { ...settings, visibility, onTimeout };
}

function playerOf(value: unknown): Player | null {
  const { id, name } = claimOf(value);
  return isText(id) && isText(name) ? { id, name } : null;
}

export function joinerOf(claim: Claim): { player: Player; entropy: string } | null {
  const [player, { entropy }] = [playerOf(claim.player), claim];
  // A comma would let one seat's entropy pass for another's in the shuffle's key.
  return player && isText(entropy) && !entropy.includes(",") ? { player, entropy } : null;
}

function settingBehind({ forced, autoplay }: Claim): AutoplaySetting | undefined {
  const named = AUTOPLAY_SETTINGS.find((setting) => setting === autoplay);
  return named ?? (forced === true ? "forced" : undefined);
}

/** The command that would produce this event first, or null if there is none. */
export function commandBehind(claim: Claim, following: Claim, state: GameState): Command | null {
  if (claim.type === "gameCancelled")
    return { type: "cancel", reason: CANCEL_REASONS.find((known) => known === claim.reason) };
  // A reshuffle is the first half of a draw, and names neither the seat nor who made the move.
  const reshuffle = claim.type === "pileReshuffled";
  const seat = reshuffle ? state.turn?.seat : claim.seat;
  const autoplay = settingBehind(reshuffle ? following : claim);
  const bot = BOT_LEVELS.find((level) => level === claim.bot) ?? null;
  const invited = !bot && isText(claim.invited) ? claim.invited : null;
  const by = claim.by === "organizer" ? "organizer" : "player";
  if (typeof seat !== "number" || !state.seats[seat]) return null;
  switch (claim.type) {
    case "playerJoined": {
      const joiner = joinerOf(claim);
      return joiner && { type: "join", ...joiner };
    }
    case "seatAssigned":
      return { type: "assignSeat", seat, bot, invited };
    case "seatOffered":
      return { type: "handOver", seat, bot: null, invited, by };
    case "offerEnded":
      return claim.reason === "declined"
        ? { type: "declineOffer", seat }
        : { type: "handOver", seat, bot: null, invited: null, by };
    case "seatTakenOver": {
      const player = playerOf(claim.player);
      return player
        ? { type: "join", player, entropy: "" }
        : { type: "handOver", seat, bot, invited: null, by };
    }
    case "timeAdded": {
      const giver = typeof claim.giver === "number" ? claim.giver : null;
      const known = giver === null || state.seats[giver];
      return known ? { type: "addTime", seconds: numberOf(claim.seconds), giver } : null;
    }
    case "playerLeft":
      return { type: "leave", seat };
    case "playerResigned":
      return { type: claim.reason === "forfeit" ? "forfeit" : "resign", seat };
    case "turnTimedOut":
      return { type: "timeOut" };
    case "autoplaySet": {
      const { forced, matches, keepWilds, leads } = claimOf(
        claim.settings ?? { forced: claim.forced },
      );
      return {
        type: "setAutoplay",
        seat,
        forced: forced === true,
        matches: matches === true,
        keepWilds: keepWilds === true,
        leads: listOf(leads, MOST_LEADS, isCard)?.filter(isNumber) ?? [],
      };
    }
    case "cardsPlayed": {
      const cards = listOf(claim.cards, MOST_CARDS, isCard);
      return cards && { type: "move", seat, move: { type: "play", cards }, autoplay };
    }
    case "pileReshuffled":
    case "cardsDrawn":
      return { type: "move", seat, move: { type: "draw" }, autoplay };
    default:
      return null;
  }
}
