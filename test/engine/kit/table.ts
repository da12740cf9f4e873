import {
  type Autoplay,
  automaticMove,
  type Command,
  commitmentOf,
  createGame,
  DEFAULT_RULES,
  type Decision,
  decide,
  type GameEvent,
  type GameSettings,
  type GameState,
  type HouseRules,
  legalMoves,
  type Phase,
  seededShuffle,
} from "../../../engine/index.ts";
import { handOf, seatAt, turnOf } from "../../../engine/state.ts";
import { cards, move, written, writtenMove } from "./notation.ts";

export const SEED = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
export const START = Date.parse("2026-01-01T00:00:00.000Z");

export interface Setup extends Partial<Omit<GameSettings, "rules">> {
  readonly rules?: Partial<HouseRules>;
  readonly seed?: string;
  /** By seat. */
  readonly entropy?: readonly string[];
}

/** A game under test. Its actions throw when refused; `attempt` and `refusal` only ask. */
export class Table {
  state: GameState;
  readonly log: GameEvent[] = [];
  /** The events of the last action. */
  last: readonly GameEvent[];
  now = START;
  readonly seed: string;

  constructor({ seed = SEED, entropy = [], rules, ...chosen }: Setup = {}) {
    this.seed = seed;
    const settings: GameSettings = {
      players: 2,
      bots: [],
      invite: [],
      visibility: "private",
      turnTimeoutSeconds: 60,
      onTimeout: "autoplay",
      ...chosen,
      rules: { ...DEFAULT_RULES, ...rules },
    };
    const creator = { id: "p0", name: "p0" };
    const game = { settings, commitment: commitmentOf(seed), creator, entropy: entropy[0] ?? "" };
    const { state, events } = createGame(game, this.#context());
    this.state = state;
    this.last = events;
    this.log.push(...events);
  }

  #context() {
    return { at: new Date(this.now).toISOString(), shuffle: seededShuffle(this.seed) };
  }

  attempt(command: Command, state = this.state): Decision {
    return decide(state, command, this.#context());
  }

  /** The code that refuses a command, or a written move of the seat to move; null if none does. */
  refusal(command: Command | string): string | null {
    const decision = this.attempt(typeof command === "string" ? this.#move(command) : command);
    return decision.ok ? null : decision.code;
  }

  do(command: Command): this {
    const decision = this.attempt(command);
    if (!decision.ok) throw new Error(`${decision.code}: ${decision.detail}`);
    this.state = decision.state;
    this.last = decision.events;
    this.log.push(...decision.events);
    return this;
  }

  #move(text: string): Command {
    return { type: "move", seat: this.turn.seat, move: move(text) };
  }

  play(...moves: string[]): this {
    for (const text of moves) this.do(this.#move(text));
    return this;
  }

  draw(): this {
    return this.play("draw");
  }

  join(id: string, entropy = ""): this {
    return this.do({ type: "join", player: { id, name: id }, entropy });
  }

  resign(seat: number): this {
    return this.do({ type: "resign", seat });
  }

  autoplay(seat: number, settings: boolean | Partial<Autoplay> = true): this {
    const wanted = typeof settings === "boolean" ? { forced: settings } : settings;
    return this.do({ type: "setAutoplay", seat, ...wanted });
  }

  wait(seconds: number): this {
    this.now += seconds * 1000;
    return this;
  }

  timeOut(): this {
    return this.wait(this.state.settings.turnTimeoutSeconds ?? 0).do({ type: "timeOut" });
  }

  /** Makes the server's moves until the game waits on a person. */
  settle(): this {
    for (let next = automaticMove(this.state); next; next = automaticMove(this.state)) {
      this.do(next);
    }
    return this;
  }

  get turn() {
    return turnOf(this.state);
  }

  get hand() {
    return handOf(this.state);
  }

  get total() {
    return this.hand.total;
  }

  get legalMoves(): string[] {
    return legalMoves(this.state, this.turn.seat).map(writtenMove);
  }

  get happened(): string[] {
    return this.last.map((event) => event.type);
  }

  get chips(): number[] {
    return this.state.seats.map((seat) => seat.chips);
  }

  get record() {
    return { id: "game", seed: this.seed, events: this.log };
  }

  cardsAt(seat: number): string {
    return written(seatAt(this.state, seat).cards);
  }

  stationAt(seat: number): string[] {
    return seatAt(this.state, seat).station.map(written);
  }
}

/** A game whose first hand has been dealt, to players `p0`, `p1` and so on. */
export function started(setup: Setup = {}): Table {
  const table = new Table(setup);
  for (let seat = 1; table.state.status === "waiting"; seat++) {
    table.join(`p${seat}`, setup.entropy?.[seat]);
  }
  return table;
}

export interface Given extends Setup {
  readonly cards: string;
  /** The cards of seats 1 and up. */
  readonly others?: readonly string[];
  readonly total?: number | null;
  readonly phase?: Phase;
  /** Top first. */
  readonly pile?: string;
}

/** A position with seat 0 to move. It is laid out, not dealt, so its log doesn't replay. */
export function given(position: Given): Table {
  const { cards: own, others = ["1 1 1"], total = null, phase, pile, ...setup } = position;
  const table = started({ players: others.length + 1, ...setup });
  const held = [own, ...others];
  table.state = {
    ...table.state,
    seats: table.state.seats.map((seat, index) => ({ ...seat, cards: cards(held[index] ?? "") })),
    hand: { ...table.hand, total, pile: pile === undefined ? table.hand.pile : cards(pile) },
    turn: { ...table.turn, seat: 0, phase: phase ?? (total === null ? "open" : "match") },
  };
  return table;
}
