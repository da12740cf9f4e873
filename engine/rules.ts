import { cardsOf, type Deck, isNumber } from "./cards.ts";

/** Stored with each game, so that a later change of the rules can tell old games from new. */
export const RULES_VERSION = 1;

export function isKnownRulesVersion(version: unknown): version is number {
  return typeof version === "number" && within(version, { min: 1, max: RULES_VERSION });
}

export const DRAW_RULES = ["noNumberMatch", "noMatch", "anyTime"] as const;
export type DrawRule = (typeof DRAW_RULES)[number];

export interface HouseRules {
  readonly handsToWin: number;
  readonly handSize: number;
  readonly drawCount: number;
  readonly deck: Deck;
  readonly drawRule: DrawRule;
  readonly handTurnLimit: number;
}

export const DEFAULT_RULES: HouseRules = {
  handsToWin: 3,
  handSize: 5,
  drawCount: 2,
  deck: { 1: 5, 2: 5, 3: 5, 4: 5, 5: 5, 6: 5, 7: 5, 8: 5, 9: 5, 10: 5, wild: 4 },
  drawRule: "noNumberMatch",
  handTurnLimit: 1000,
};

export const RANGES = {
  players: { min: 2, max: 4 },
  handsToWin: { min: 1, max: 5 },
  handSize: { min: 1, max: 10 },
  drawCount: { min: 1, max: 4 },
  handTurnLimit: { min: 10, max: 1000 },
  copies: { min: 0, max: 12 },
} as const;

export const HIGHEST_CARD = 13;

export const DECK_VALUES: readonly string[] = [
  ...Array.from({ length: HIGHEST_CARD }, (_, index) => String(index + 1)),
  "wild",
];

export function chipsInGame(rules: HouseRules): number {
  return RANGES.players.max * (rules.handsToWin - 1) + 1;
}

export function within(value: number, range: { min: number; max: number }): boolean {
  return Number.isInteger(value) && value >= range.min && value <= range.max;
}

type DeckLack =
  | { readonly of: "numbers" }
  | { readonly of: "cards"; readonly cards: number; readonly needed: number };

/** What a deck whose counts are each in range is short of, if anything. */
export function deckLack(
  { deck, handSize, drawCount }: HouseRules,
  players: number,
): DeckLack | null {
  const cards = cardsOf(deck);
  if (new Set(cards.filter(isNumber)).size < 2) return { of: "numbers" };
  const needed = players * handSize + drawCount;
  return cards.length < needed ? { of: "cards", cards: cards.length, needed } : null;
}

/** The turns in a row that a player may miss before they are out of the game. */
export const TIMEOUTS_TO_RESIGN = 3;
