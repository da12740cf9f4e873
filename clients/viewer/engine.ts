// The part of the engine that shows a game. Importing the engine's own index would bring the
// verifier into the mat's first script, though only the fairness check needs it.

export { leadsHeld, MOST_LEADS } from "../../engine/autoplay.ts";
export { type Card, cardsOf, holds, sum } from "../../engine/cards.ts";
export type { SeenEvent } from "../../engine/events.ts";
export { evolve } from "../../engine/evolve.ts";
export { mayDraw, movesIn, type Position } from "../../engine/legal-moves.ts";
export {
  chipsInGame,
  DECK_VALUES,
  DEFAULT_RULES,
  DRAW_RULES,
  type DrawRule,
  deckLack,
  type HouseRules,
  RANGES,
  TIMEOUTS_TO_RESIGN,
} from "../../engine/rules.ts";
export {
  comparableName,
  type NamedPlayer,
  passesForLabel,
  seatNames,
} from "../../engine/seat-names.ts";
export { BOT_LEVELS, type GameState, type Player, seatOf } from "../../engine/state.ts";
export { type SeatView, type View, view } from "../../engine/view.ts";
