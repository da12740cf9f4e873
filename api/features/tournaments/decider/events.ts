import type { CancelReason, Result, Source, Terms, WithdrawalReason } from "./state.ts";

type Fact<Type extends string, Fields = unknown> = { readonly type: Type } & Readonly<Fields>;

export interface Draw {
  readonly seeds: readonly string[];
  readonly groups: readonly (readonly string[])[];
  /** The knockout's first round, from the top, with null for a bye. One line alone is the winner. */
  readonly lines: readonly (Source | null)[];
}

export interface BegunGame {
  readonly pairing: number;
  readonly attempt: number;
  readonly gameId: string;
}

/** Facts record outcomes, so replaying them needs no rating and breaks no tie. */
export type TournamentEvent =
  | Fact<"created", { terms: Terms; organizer: string; secret: string }>
  | Fact<"entered", { player: string }>
  | Fact<"left", { player: string; removed: boolean }>
  | Fact<"started", Draw>
  | Fact<"withdrew", { player: string; reason: WithdrawalReason }>
  | Fact<"placed", { pairing: number; side: 0 | 1; player: string | null }>
  | Fact<"gameBegun", BegunGame>
  | Fact<"replayOrdered", { pairing: number }>
  | Fact<"decided", { pairing: number } & Result>
  | Fact<"finished", { winner: string | null }>
  | Fact<"cancelled", { reason: CancelReason }>;
