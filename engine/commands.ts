import type { Autoplay, AutoplayHabits, AutoplaySetting } from "./autoplay.ts";
import type { Card } from "./cards.ts";
import type { Assignment, GameEvent, Handover } from "./events.ts";
import type { Shuffle } from "./shuffle.ts";
import type { CancelReason, GameState, Player } from "./state.ts";

export type Move =
  | { readonly type: "play"; readonly cards: readonly Card[]; readonly total?: number | undefined }
  | { readonly type: "draw" };

export interface MoveCommand {
  readonly type: "move";
  readonly seat: number;
  readonly move: Move;
  readonly expectedVersion?: number | undefined;
  /** The setting that made it, where the player didn't. */
  readonly autoplay?: AutoplaySetting | undefined;
}

export interface Joiner {
  readonly player: Player;
  readonly entropy: string;
  /** How they start. By default all is off. */
  readonly autoplay?: AutoplayHabits | undefined;
}

export type Command =
  | MoveCommand
  | ({ readonly type: "join" } & Joiner)
  | { readonly type: "leave"; readonly seat: number }
  | { readonly type: "resign"; readonly seat: number }
  | { readonly type: "forfeit"; readonly seat: number }
  | ({ readonly type: "setAutoplay"; readonly seat: number } & Partial<Autoplay>)
  | { readonly type: "addTime"; readonly seconds: number; readonly giver: number | null }
  | ({ readonly type: "handOver" } & Handover)
  | { readonly type: "declineOffer"; readonly seat: number }
  | { readonly type: "timeOut" }
  | ({ readonly type: "assignSeat" } & Assignment)
  | {
      readonly type: "cancel";
      readonly reason?: CancelReason | undefined;
      readonly seat?: number | undefined;
    };

/** The engine's only outside inputs. */
export interface Context {
  readonly at: string;
  readonly shuffle: Shuffle;
}

export const MOVE_CODES = [
  "cards_not_held",
  "wild_not_alone",
  "one_card_only",
  "total_mismatch",
  "wrong_announcement",
  "must_play",
  "must_match",
] as const;
export type MoveCode = (typeof MOVE_CODES)[number];

export type RefusalCode =
  | MoveCode
  | "not_seated"
  | "not_allowed"
  | "version_conflict"
  | "game_not_playing"
  | "not_your_turn"
  | "game_full"
  | "game_not_waiting"
  | "limit_reached";

export interface Refusal {
  readonly ok: false;
  readonly code: RefusalCode;
  /** A sentence for the one who asked. It may name their own cards, and nobody else's. */
  readonly detail: string;
}

export interface Accepted {
  readonly ok: true;
  /** Empty if the command changes nothing. */
  readonly events: readonly GameEvent[];
  /** The state after the events. */
  readonly state: GameState;
}

export type Decision = Accepted | Refusal;

export function refuse(code: RefusalCode, detail: string): Refusal {
  return { ok: false, code, detail };
}
