import {
  DECK_VALUES,
  DRAW_RULES,
  deckLack,
  HIGHEST_CARD,
  type HouseRules,
  RANGES,
  within,
} from "./rules.ts";

/** Why these rules can't be played by this many, or null if they can. */
export function rulesFault(rules: HouseRules, players: number): string | null {
  if (!within(players, RANGES.players)) return "A game has two to four seats.";
  for (const name of ["handsToWin", "handSize", "drawCount", "handTurnLimit"] as const) {
    const range = RANGES[name];
    if (!within(rules[name], range)) return `${name} must be from ${range.min} to ${range.max}.`;
  }
  if (!DRAW_RULES.includes(rules.drawRule)) return "The draw rule is unknown.";
  return deckFault(rules, players);
}

function deckFault(rules: HouseRules, players: number): string | null {
  const { deck, handSize, drawCount } = rules;
  for (const [value, copies] of Object.entries(deck)) {
    if (!DECK_VALUES.includes(value) || !within(copies, RANGES.copies)) {
      return `A deck has the values 1 to ${HIGHEST_CARD} and wild, with up to ${RANGES.copies.max} of each.`;
    }
  }
  const lack = deckLack(rules, players);
  if (!lack) return null;
  return lack.of === "numbers"
    ? "The deck needs at least two different numbers."
    : `The deck has ${lack.cards} cards, but ${players} seats with ${handSize} cards each and a draw of ${drawCount} need ${lack.needed}.`;
}
