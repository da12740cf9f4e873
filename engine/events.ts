import type { Autoplay, AutoplaySetting } from "./autoplay.ts";
import type { Card } from "./cards.ts";
import type { BotLevel, CancelReason, GameSettings, Player } from "./state.ts";

export interface Stamp {
  readonly seq: number;
  readonly at: string;
}

export type CutRound = readonly { readonly seat: number; readonly card: Card }[];

type Fact<Type extends string, Fields = unknown> = { readonly type: Type } & Readonly<Fields>;

export type GameCreated = Fact<
  "gameCreated",
  GameSettings & { rulesVersion: number; commitment: string }
>;

/** How the host assigns a seat. With neither an invited player nor a bot, it is open. */
export interface Assignment {
  readonly seat: number;
  readonly invited: string | null;
  readonly bot: BotLevel | null;
}

/** Who has a seat change hands in a running game: its own player, or the organizer. */
export const ARRANGERS = ["player", "organizer"] as const;
export type Arranger = (typeof ARRANGERS)[number];

export interface Handover extends Assignment {
  readonly by: Arranger;
}

/** Events with nothing to hide from any viewer. */
type OpenFact =
  | GameCreated
  | Fact<"playerJoined", { seat: number; player: Player; entropy: string }>
  | Fact<"seatAssigned", Assignment>
  | Fact<"playerLeft", { seat: number }>
  | Fact<"playerResigned", { seat: number; reason?: "forfeit"; by?: string }>
  | Fact<"seatOffered", { seat: number; invited: string; by: Arranger }>
  | Fact<"offerEnded", { seat: number; reason: "withdrawn" | "declined" }>
  | Fact<
      "seatTakenOver",
      { seat: number; player: Player | null; bot: BotLevel | null; by: Arranger }
    >
  | Fact<"timeAdded", { seat: number; seconds: number; giver: number | null }>
  | Fact<"turnTimedOut", { seat: number }>
  | Fact<"deckCut", { rounds: readonly CutRound[]; starter: number }>
  | Fact<"handWon", { seat: number; hand: number; reason: "out" | "turnLimit" }>
  | Fact<"gameFinished", { winner: number | null; reason: "chips" | "resignation" | "abandoned" }>
  | Fact<"gameCancelled", { reason?: CancelReason; seat?: number }>;

type Cards = readonly Card[];

/** `forced` says whether autoplay is on. `settings` is there where they go beyond forced moves, for their seat alone. */
type AutoplaySet = Fact<"autoplaySet", { seat: number; forced: boolean; settings?: Autoplay }>;

/** Marks a move by autoplay, which doesn't show that the player is still there. */
export interface AutoplayMark {
  readonly forced?: true;
  /** The setting that made it, unless that is `forced`. */
  readonly autoplay?: AutoplaySetting;
}

/** Facts record outcomes, so that replaying them needs neither the seed nor a rule check. */
export type GameFact =
  | OpenFact
  | AutoplaySet
  | Fact<"handDealt", { hand: number; hands: readonly Cards[]; pile: Cards }>
  | Fact<"cardsPlayed", { seat: number; cards: Cards; total: number | null } & AutoplayMark>
  | Fact<"cardsDrawn", { seat: number; count: number; cards: Cards } & AutoplayMark>
  | Fact<"pileReshuffled", { count: number; pile: Cards }>;

/** An event with nothing hidden, as the log and the record hold it. */
export type GameEvent = Stamp & GameFact;

/** On the viewer's own move: the setting that made it. */
type OwnMark = Pick<AutoplayMark, "autoplay">;

/** An event as one seat or a watcher sees it. */
export type SeenEvent = Stamp &
  (
    | OpenFact
    | AutoplaySet
    | Fact<"handDealt", { hand: number; cards?: Cards }>
    | Fact<"cardsPlayed", { seat: number; cards: Cards; total: number | null } & OwnMark>
    | Fact<"cardsDrawn", { seat: number; count: number; cards?: Cards } & OwnMark>
    | Fact<"pileReshuffled", { count: number }>
  );
