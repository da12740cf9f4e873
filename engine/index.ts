export { ASSIGNMENTS_A_GAME } from "./assigning.ts";
export { automaticMove } from "./automatic.ts";
export {
  AUTOPLAY_SETTINGS,
  type Autoplay,
  type AutoplayHabits,
  type AutoplaySetting,
  MOST_LEADS,
} from "./autoplay.ts";
export { BOTS, type Bot } from "./bots/index.ts";
export { type Card, cardsOf, type Deck, holds, isNumber, sorted, sum, without } from "./cards.ts";
export { checkMove } from "./check-move.ts";
export {
  type Accepted,
  type Command,
  type Context,
  type Decision,
  MOVE_CODES,
  type Move,
  type MoveCode,
  type Refusal,
  type RefusalCode,
} from "./commands.ts";
export { decide } from "./decide.ts";
export {
  ARRANGERS,
  type Arranger,
  type GameEvent,
  type GameFact,
  type SeenEvent,
} from "./events.ts";
export { evolve, replay } from "./evolve.ts";
export { EXTRA_TIME } from "./extra-time.ts";
export { isAutomatic } from "./is-automatic.ts";
export { legalMoves, movesIn, type Position } from "./legal-moves.ts";
export { redact, redactFor } from "./redact.ts";
export {
  chipsInGame,
  DECK_VALUES,
  DEFAULT_RULES,
  DRAW_RULES,
  type DrawRule,
  type HouseRules,
  RANGES,
  RULES_VERSION,
  TIMEOUTS_TO_RESIGN,
} from "./rules.ts";
export { rulesFault } from "./rules-fault.ts";
export {
  comparableName,
  honestName,
  type NamedPlayer,
  type NamedSeat,
  passesForLabel,
  seatNames,
} from "./seat-names.ts";
export { createGame, type NewGame } from "./seating.ts";
export { commitmentOf, type Shuffle, seededShuffle } from "./shuffle.ts";
export {
  asSeated,
  autoplayOf,
  BOT_LEVELS,
  type BotLevel,
  CANCEL_REASONS,
  type CancelReason,
  deadlineOf,
  formerPlayersOf,
  type GameSettings,
  type GameState,
  hostOf,
  inviterOf,
  isOpen,
  type OnTimeout,
  type Phase,
  type Player,
  RESIGN_REASONS,
  resignReasonOf,
  type Status,
  seatOf,
  seatReservedFor,
  type Visibility,
} from "./state.ts";
export { type VerifyResult, verify } from "./verify.ts";
export { type OfferedMove, offeredMoves, type SeatView, type View, view } from "./view.ts";
