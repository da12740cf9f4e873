import { type Autoplay, NO_AUTOPLAY } from "./autoplay.ts";
import type { Memory } from "./bots/memory.ts";
import type { Card } from "./cards.ts";
import { type HouseRules, TIMEOUTS_TO_RESIGN } from "./rules.ts";

export const BOT_LEVELS = ["easy", "normal", "hard"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export type Status = "waiting" | "playing" | "finished" | "cancelled";
/** Who called a game off. A table that its host left, or that never filled, has no reason. */
export const CANCEL_REASONS = ["host", "organizer", "stalled", "operator"] as const;
export type CancelReason = (typeof CANCEL_REASONS)[number];
export const RESIGN_REASONS = ["resigned", "timeout", "forfeit"] as const;
export type ResignReason = (typeof RESIGN_REASONS)[number];
export type Phase = "open" | "match" | "drawn";
export type Visibility = "private" | "public";
export type OnTimeout = "autoplay" | "resign";

export interface Player {
  readonly id: string;
  readonly name: string;
  /** Marks an account that is run by a program. Built-in bots are not players. */
  readonly program?: true | undefined;
  /** The account is gone, and `name` is a label in place of theirs. */
  readonly deleted?: true | undefined;
}

/** Only what others may see of a player, whatever else the caller's object holds. */
export function asSeated({ id, name, program, deleted }: Player): Player {
  return { id, name, ...(program && { program }), ...(deleted && { deleted }) };
}

/** What the creator chose. It never changes. */
export interface GameSettings {
  readonly players: number;
  readonly bots: readonly BotLevel[];
  readonly invite: readonly string[];
  readonly visibility: Visibility;
  readonly rules: HouseRules;
  readonly turnTimeoutSeconds: number | null;
  readonly onTimeout: OnTimeout;
  /** A creator who takes no seat. */
  readonly organizer?: Player | undefined;
}

export type Play = readonly Card[];

/** The events of a seat that one occupant may see as theirs, by `seq`. */
export interface Tenure {
  /** When they took it. */
  readonly from: number;
  /** The deal of the hand that was then being played. */
  readonly cardsFrom: number;
}

export interface PastTenure extends Tenure {
  readonly player: string;
  readonly until: number;
}

export interface Seat {
  readonly player: Player | null;
  readonly bot: BotLevel | null;
  /** Whom an empty seat is reserved for, or a taken one is offered to. */
  readonly invited: string | null;
  readonly offeredBy?: "player" | "organizer" | undefined;
  /** The `seq` at which its player sat down before the start. Others may have had it until then. */
  readonly joinedAt?: number;
  /** Only once the seat has changed hands: who had it before, and from when its occupant may see it. */
  readonly tenures?: { readonly past: readonly PastTenure[]; readonly present: Tenure };
  /** Who declined an invitation to the seat, while it stays open. */
  readonly declined?: string;
  readonly entropy: string;
  readonly chips: number;
  readonly cards: readonly Card[];
  readonly station: readonly Play[];
  readonly resigned: boolean;
  readonly forfeited?: true;
  /** Whether it is on, which all may see. */
  readonly autoplay: boolean;
  /** Only where they go beyond forced moves. */
  readonly autoplaySettings?: Autoplay | undefined;
  /** With `matches`: the seats that have won a hand since the player last moved by hand. */
  readonly unseenWins?: readonly number[] | undefined;
  /** How often `autoplay` was changed in the turn of that number. */
  readonly autoplayChanges: { readonly turn: number; readonly count: number };
  /** Timeouts since the last move that the player made themselves. */
  readonly timeouts: number;
}

export interface Hand {
  readonly number: number;
  /** The `seq` of its deal. */
  readonly since: number;
  readonly total: number | null;
  /** The last play of numbers and the wilds after it. Each is also at the end of its station. */
  readonly showing: readonly { readonly seat: number; readonly cards: Play }[];
  /** Top first. */
  readonly pile: readonly Card[];
  /** The cards of seats that resigned in this hand. */
  readonly aside: readonly Card[];
  readonly turnsPlayed: number;
}

export interface Turn {
  readonly number: number;
  readonly seat: number;
  readonly phase: Phase;
  readonly startedAt: string;
  /** The version at which the present position arose. */
  readonly since: number;
  readonly timedOut: boolean;
  /** The extra time that others have given it. */
  readonly addedSeconds?: number;
}

/** Everything about a game, hidden cards included. Only `view` of it may be shown. */
export interface GameState {
  readonly version: number;
  readonly status: Status;
  readonly settings: GameSettings;
  /**
   * The version of the rules that the game began under. A later change of the rules must check it.
   */
  readonly rulesVersion: number;
  readonly commitment: string;
  readonly seats: readonly Seat[];
  readonly hand: Hand | null;
  readonly turn: Turn | null;
  readonly turnsStarted: number;
  readonly shuffles: number;
  readonly winner: number | null;
  /** Set only if the game was called off with a reason. */
  readonly cancelReason?: CancelReason;
  readonly createdAt: string;
  readonly updatedAt: string;
  /** Only once the host has changed a seat. */
  readonly assignments?: {
    readonly count: number;
    /** How many of those changes took a seat from someone who had sat down. */
    readonly unseated: number;
    /** Those who have lost a seat or an invitation, and haven't been invited again. */
    readonly removed: readonly string[];
  };
  /** The player of each offer to a substitute so far. */
  readonly offeredTo?: readonly string[];
  /** The extra time that all its turns have been given. */
  readonly timeAdded?: { readonly seconds: number; readonly times: number };
  /** Only in a game that seats a hard bot. */
  readonly memory?: Memory | undefined;
}

export function seatAt(state: GameState, seat: number): Seat {
  const found = state.seats[seat];
  if (!found) throw new RangeError(`The game has no seat ${seat}.`);
  return found;
}

export function handOf(state: GameState): Hand {
  if (!state.hand) throw new RangeError("No hand has been dealt.");
  return state.hand;
}

export function turnOf(state: GameState): Turn {
  if (!state.turn) throw new RangeError("No turn is running.");
  return state.turn;
}

export function seatOf(state: GameState, playerId: string | null): number | null {
  const seat = state.seats.findIndex(({ player }) => player !== null && player.id === playerId);
  return seat < 0 ? null : seat;
}

export function seatReservedFor(state: GameState, playerId: string | null): number | null {
  const seat = state.seats.findIndex(({ invited }) => invited !== null && invited === playerId);
  return seat < 0 ? null : seat;
}

/** The game's creator, whether seated or not. */
export function hostOf({ settings, seats }: GameState): Player | null {
  return settings.organizer ?? seats[0]?.player ?? null;
}

/** Who invited a player: whoever offered them a seat in a running game, or else its host. */
export function inviterOf(state: GameState, playerId: string): Player | null {
  const seat = state.seats.find(({ invited }) => invited === playerId);
  return seat?.offeredBy === "player" ? seat.player : hostOf(state);
}

/** The ids of those whose seat has been taken over. */
export function formerPlayersOf({ seats }: GameState): string[] {
  return seats.flatMap(({ tenures }) => tenures?.past.map(({ player }) => player) ?? []);
}

export function autoplayOf({ autoplay, autoplaySettings }: Seat): Autoplay {
  return autoplaySettings ?? (autoplay ? { ...NO_AUTOPLAY, forced: true } : NO_AUTOPLAY);
}

export function isOpen(seat: Seat): boolean {
  return seat.player === null && seat.bot === null && seat.invited === null;
}

/** How many timeouts in a row put a seat out of the game. */
export function timeoutLimit({ onTimeout }: GameSettings): number {
  return onTimeout === "resign" ? 1 : TIMEOUTS_TO_RESIGN;
}

export function isOutOfTime(settings: GameSettings, { timeouts }: Seat): boolean {
  return timeouts >= timeoutLimit(settings);
}

export function resignReasonOf(settings: GameSettings, seat: Seat): ResignReason | null {
  if (!seat.resigned) return null;
  if (seat.forfeited) return "forfeit";
  return isOutOfTime(settings, seat) ? "timeout" : "resigned";
}

/** The seats that haven't resigned, lowest first. */
export function seatsInPlay(state: GameState): number[] {
  return state.seats.flatMap((seat, index) => (seat.resigned ? [] : [index]));
}

export function seatAfter(seats: readonly Seat[], seat: number): number {
  for (let step = 1; step < seats.length; step++) {
    const next = (seat + step) % seats.length;
    if (!seats[next]?.resigned) return next;
  }
  return seat;
}

/** A game goes on while two seats are left and one of them is a person's. */
export function canGoOn(seats: readonly Seat[]): boolean {
  const left = seats.filter((seat) => !seat.resigned);
  return left.length > 1 && left.some((seat) => seat.bot === null);
}

/** In milliseconds since 1970; null with no turn or no clock. */
export function deadlineOf({ turn, settings }: GameState): number | null {
  if (!turn || settings.turnTimeoutSeconds === null) return null;
  const seconds = settings.turnTimeoutSeconds + (turn.addedSeconds ?? 0);
  return Date.parse(turn.startedAt) + seconds * 1000;
}
