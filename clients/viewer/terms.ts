import { counted, spanOf } from "./counting.ts";
import {
  cardsOf,
  DEFAULT_RULES,
  type DrawRule,
  type HouseRules,
  TIMEOUTS_TO_RESIGN,
  type View,
} from "./engine.ts";

const DRAW_RULE_NAMES: Readonly<Record<DrawRule, string>> = {
  noNumberMatch: "Only when no numbers match",
  noMatch: "Only with no match and no wild",
  anyTime: "Whenever you like",
};

export type Terms = Pick<View, "rules" | "turnTimeoutSeconds" | "onTimeout" | "visibility"> & {
  readonly rated?: boolean;
  readonly vacations?: boolean;
};

export type TermKind = keyof HouseRules | "clock" | "onTimeout" | "rated" | "vacations" | "public";

/** The length and the clock, and whatever else differs from the usual game. */
export function termKindsOf(game: Terms): TermKind[] {
  const { rules } = game;
  const told: (TermKind | false | undefined)[] = [
    "handsToWin",
    "clock",
    game.turnTimeoutSeconds !== null && "onTimeout",
    game.rated && "rated",
    game.vacations && "vacations",
    game.visibility === "public" && "public",
    ...(["handSize", "drawCount", "drawRule", "handTurnLimit"] as const).filter(
      (rule) => rules[rule] !== DEFAULT_RULES[rule],
    ),
    String(cardsOf(rules.deck)) !== String(cardsOf(DEFAULT_RULES.deck)) && "deck",
  ];
  return told.flatMap((kind) => kind || []);
}

export function termsOf(game: Terms): string[] {
  const { rules, turnTimeoutSeconds: clock, onTimeout } = game;
  const { handsToWin, handSize, drawCount, drawRule, handTurnLimit, deck } = rules;
  const copies = Object.entries(deck).flatMap(([card, count]) => (count ? `${count}×${card}` : []));
  const words: Record<TermKind, string> = {
    handsToWin: `First to ${counted(handsToWin, "chip")}`,
    clock: clock === null ? "No clock" : `${spanOf(clock)} a turn`,
    onTimeout:
      onTimeout === "resign"
        ? "Running out of time resigns"
        : `Missing ${TIMEOUTS_TO_RESIGN} turns in a row resigns`,
    rated: "Rated",
    vacations: "Vacations allowed",
    public: "Anyone may watch",
    handSize: `${counted(handSize, "card")} each`,
    drawCount: `Draw ${drawCount}`,
    drawRule: `Draw ${DRAW_RULE_NAMES[drawRule].toLowerCase()}`,
    handTurnLimit: `At most ${handTurnLimit} turns a hand`,
    deck: `Deck: ${copies.join(", ")}`,
  };
  return termKindsOf(game).map((kind) => words[kind]);
}
