import type { Autoplay } from "./autoplay.ts";
import type { Card } from "./cards.ts";
import type { Move } from "./commands.ts";
import { legalMoves } from "./legal-moves.ts";
import { chipsInGame, type HouseRules } from "./rules.ts";
import {
  autoplayOf,
  type BotLevel,
  type CancelReason,
  deadlineOf,
  type GameState,
  type OnTimeout,
  type Phase,
  type Play,
  type Player,
  type ResignReason,
  resignReasonOf,
  type Status,
  seatAt,
  type Visibility,
} from "./state.ts";

/** A move's request body. It holds `expectedVersion`, so posting it twice makes the move once. */
export type OfferedMove = Move & { readonly expectedVersion: number };

export interface SeatView {
  readonly seat: number;
  readonly player: Player | null;
  readonly bot: BotLevel | null;
  readonly invited: string | null;
  readonly declined: string | null;
  readonly chips: number;
  readonly cardCount: number;
  readonly station: readonly Play[];
  readonly resigned: boolean;
  readonly resignReason: ResignReason | null;
  /** Only for the viewer's seat, since it would show the others which moves autoplay made. */
  readonly missedTurns: number | null;
  readonly autoplay: boolean;
}

export interface View {
  readonly version: number;
  readonly status: Status;
  readonly visibility: Visibility;
  readonly rules: HouseRules;
  readonly turnTimeoutSeconds: number | null;
  readonly onTimeout: OnTimeout;
  readonly seats: readonly SeatView[];
  readonly chipsOnMat: number;
  readonly hand: {
    readonly number: number;
    readonly total: number | null;
    readonly showing: readonly Play[];
    readonly pileCount: number;
  } | null;
  readonly turn: {
    readonly number: number;
    readonly seat: number;
    readonly phase: Phase;
    readonly deadline: string | null;
  } | null;
  readonly you: {
    readonly seat: number;
    readonly cards: readonly Card[];
    readonly legalMoves: readonly OfferedMove[];
    readonly autoplay: Autoplay;
  } | null;
  readonly winner: number | null;
  readonly cancelReason?: CancelReason | undefined;
  readonly createdAt: string;
  readonly updatedAt: string;
}

/** What a seat sees, or a watcher (`null`). It is an allowlist, so a new field stays hidden. */
export function view(state: GameState, viewer: number | null): View {
  const { settings, hand, turn } = state;
  const deadline = deadlineOf(state);
  return {
    version: state.version,
    status: state.status,
    visibility: settings.visibility,
    rules: settings.rules,
    turnTimeoutSeconds: settings.turnTimeoutSeconds,
    onTimeout: settings.onTimeout,
    seats: state.seats.map((seat, index) => ({
      seat: index,
      player: seat.player,
      bot: seat.bot,
      invited: seat.invited,
      declined: seat.declined ?? null,
      chips: seat.chips,
      cardCount: seat.cards.length,
      station: seat.station,
      resigned: seat.resigned,
      resignReason: resignReasonOf(settings, seat),
      missedTurns: index === viewer ? seat.timeouts : null,
      autoplay: seat.autoplay,
    })),
    chipsOnMat: state.seats.reduce((left, seat) => left - seat.chips, chipsInGame(settings.rules)),
    hand: hand && {
      number: hand.number,
      total: hand.total,
      showing: hand.showing.map((play) => play.cards),
      pileCount: hand.pile.length,
    },
    turn: turn && {
      number: turn.number,
      seat: turn.seat,
      phase: turn.phase,
      deadline: deadline === null ? null : new Date(deadline).toISOString(),
    },
    you:
      viewer === null
        ? null
        : {
            seat: viewer,
            cards: seatAt(state, viewer).cards,
            legalMoves: offeredMoves(state, viewer),
            autoplay: autoplayOf(seatAt(state, viewer)),
          },
    winner: state.winner,
    ...(state.cancelReason && { cancelReason: state.cancelReason }),
    createdAt: state.createdAt,
    updatedAt: state.updatedAt,
  };
}

export function offeredMoves(state: GameState, seat: number): OfferedMove[] {
  const expectedVersion = state.version;
  return legalMoves(state, seat).map((move) =>
    move.type === "play"
      ? { type: "play", cards: move.cards, expectedVersion }
      : { type: "draw", expectedVersion },
  );
}
