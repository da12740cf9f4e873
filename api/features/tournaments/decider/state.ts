import type { HouseRules, OnTimeout, Status, Visibility } from "../../../../engine/index.ts";

export const FORMATS = ["roundRobin", "knockout", "groups"] as const;
export type Format = (typeof FORMATS)[number];

export const ENTRANTS: Readonly<Record<Format, { readonly min: number; readonly max: number }>> = {
  roundRobin: { min: 2, max: 16 },
  knockout: { min: 2, max: 128 },
  groups: { min: 4, max: 128 },
};

export const WITHDRAWAL_REASONS = ["left", "removed", "noShow", "gone"] as const;
export type WithdrawalReason = (typeof WITHDRAWAL_REASONS)[number];

export const CANCEL_REASONS = ["organizer", "organizerGone", "tooFew", "expired"] as const;
export type CancelReason = (typeof CANCEL_REASONS)[number];

export interface GameTerms {
  readonly rules: HouseRules;
  readonly turnTimeoutSeconds: number;
  readonly onTimeout: OnTimeout;
  readonly rated: boolean;
  readonly vacations: boolean;
  readonly talk: boolean;
}

/** What the organizer chose. It never changes. */
export interface Terms {
  readonly name: string;
  readonly format: Format;
  readonly visibility: Visibility;
  readonly game: GameTerms;
  readonly startsAt: string | null;
  /** Null unless the format is `groups`. */
  readonly groups: { readonly size: number; readonly advance: number } | null;
}

export interface GroupPlace {
  readonly group: number;
  readonly place: number;
}

/** Where one side of a pairing comes from. */
export type Source = { readonly player: string } | GroupPlace | { readonly winnerOf: number };

export type Pair<Value> = readonly [Value, Value];

/** Two sides that are to meet. It is known by its index, and comes after all that it depends on. */
export interface Pairing {
  readonly round: number;
  /** Null in the knockout. */
  readonly group: number | null;
  /** Its place within a round of the knockout, from the top. */
  readonly slot: number | null;
  readonly sources: Pair<Source>;
  /** Null until a side is placed, and afterwards too where nobody was left to take it. */
  readonly players: Pair<string | null>;
  readonly placed: Pair<boolean>;
  /** How many of its games have been called off and played again. */
  readonly attempt: number;
  /** The id of each attempt's game, once that exists. */
  readonly games: readonly string[];
  readonly result: Result | null;
}

export interface Result {
  /** Null where both sides were out. */
  readonly winner: string | null;
  readonly walkover: boolean;
  readonly chips: Pair<number>;
}

export interface TournamentState {
  readonly version: number;
  readonly status: Status;
  readonly terms: Terms;
  readonly organizer: string;
  /** Never shown. The invite code and the games' ids come from it. */
  readonly secret: string;
  /** In order of entry, and from the start on, by seed. */
  readonly entrants: readonly string[];
  /** A player's id for each time that they entered. */
  readonly entries: readonly string[];
  /** Those whom the organizer took out before the start. */
  readonly removed: readonly string[];
  readonly withdrawn: Readonly<Record<string, WithdrawalReason>>;
  /** Each by seed. A round robin is one group. */
  readonly groups: readonly (readonly string[])[];
  readonly pairings: readonly Pairing[];
  /** Where the winner will come from. */
  readonly title: Source | null;
  readonly winner: string | null;
  readonly cancelReason: CancelReason | null;
  readonly createdAt: string;
  readonly startedAt: string | null;
  readonly endedAt: string | null;
  readonly updatedAt: string;
}

export function pairingAt({ pairings }: TournamentState, index: number): Pairing {
  const pairing = pairings[index];
  if (!pairing) throw new RangeError(`The tournament has no pairing ${index}.`);
  return pairing;
}

/** Both sides are known, and there is no result yet. */
export function isOpen({ placed, result }: Pairing): boolean {
  return placed[0] && placed[1] && result === null;
}

export function openPairings({ pairings }: TournamentState): number[] {
  return pairings.flatMap((pairing, index) => (isOpen(pairing) ? index : []));
}

/** The game of its present attempt. Null until that has begun. */
export function gameOf({ games, attempt }: Pairing): string | null {
  return games[attempt] ?? null;
}

export function isIn({ withdrawn }: TournamentState, player: string | null): boolean {
  return player !== null && withdrawn[player] === undefined;
}

/** The organizer and the entrants, each once. */
export function membersOf({ organizer, entrants }: TournamentState): string[] {
  return [...new Set([organizer, ...entrants])];
}
