import fc from "fast-check";
import {
  type Autoplay,
  automaticMove,
  BOTS,
  type BotLevel,
  type Command,
  cardsOf,
  DECK_VALUES,
  DEFAULT_RULES,
  DRAW_RULES,
  type GameState,
  type HouseRules,
  isNumber,
  legalMoves,
  RANGES,
  rulesFault,
  view,
} from "../../../engine/index.ts";
import { type Setup, started, type Table } from "./table.ts";

export interface Script {
  readonly setup: Setup;
  /** Seeds the players' choices. */
  readonly choiceSeed: number;
  /** Whether seats change hands. */
  readonly substitutes?: boolean;
}

export type RandomInt = (bound: number) => number;

export function seededInts(seed: number): RandomInt {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const decks = fc.oneof(
  fc.constant(DEFAULT_RULES.deck),
  fc.dictionary(fc.constantFrom(...DECK_VALUES), fc.integer(RANGES.copies), { minKeys: 2 }),
  // Thin decks run short, and so reshuffle often.
  fc.dictionary(fc.constantFrom(...DECK_VALUES), fc.integer({ min: 1, max: 3 }), { minKeys: 2 }),
);

const houseRules = fc.record({
  handsToWin: fc.integer(RANGES.handsToWin),
  handSize: fc.integer(RANGES.handSize),
  drawCount: fc.integer(RANGES.drawCount),
  deck: decks,
  drawRule: fc.constantFrom(...DRAW_RULES),
  // Random play under the full limit makes games of thousands of turns.
  handTurnLimit: fc.integer({ min: RANGES.handTurnLimit.min, max: 40 }),
});

/** The same rules with the biggest deal that the deck allows, so that the pile can run dry. */
function dealtOut({ players, rules }: { players: number; rules: HouseRules }): HouseRules {
  const most = Math.floor((cardsOf(rules.deck).length - rules.drawCount) / players);
  return { ...rules, handSize: Math.min(most, RANGES.handSize.max) };
}

export function scripts(levels: readonly BotLevel[] = ["easy", "normal"]): fc.Arbitrary<Script> {
  const setups = fc
    .record({
      players: fc.integer(RANGES.players),
      bots: fc.array(fc.constantFrom(...levels), { maxLength: 3 }),
      rules: houseRules,
      onTimeout: fc.constantFrom("autoplay", "autoplay", "resign"),
      seed: fc.stringMatching(/^[0-9a-f]{64}$/),
      entropy: fc.array(fc.stringMatching(/^[\w-]{0,8}$/), { maxLength: 4 }),
    })
    .chain((setup) => fc.constantFrom(setup, setup, { ...setup, rules: dealtOut(setup) }))
    .filter(({ players, bots, rules }) => bots.length < players && !rulesFault(rules, players));
  return fc.record({ setup: setups, choiceSeed: fc.nat() });
}

export function withSubstitutes(): fc.Arbitrary<Script> {
  return scripts().map((script) => ({ ...script, substitutes: true }));
}

/** Checks a property over the same random games on every run. */
export function forGames(
  numRuns: number,
  check: (game: PlayedGame, randomInt: RandomInt) => void,
  games = scripts(),
): void {
  const property = fc.property(games, (script) =>
    check(playOut(script), seededInts(script.choiceSeed + 1)),
  );
  fc.assert(property, { numRuns, seed: 20260101 });
}

export interface PlayedGame {
  readonly table: Table;
  /** The state after each accepted command. */
  readonly states: readonly GameState[];
}

/** Plays to the end, or gives up well past the most commands that a game can need. */
export function playOut({ setup, choiceSeed, substitutes = false }: Script): PlayedGame {
  const table = started(setup);
  const randomInt = seededInts(choiceSeed);
  const states = [table.state];
  for (let step = 0; table.state.turn && step < 20_000; step++) {
    const command = nextCommand(table, randomInt, substitutes);
    if (table.refusal(command) === null) states.push(table.do(command).state);
  }
  return { table, states };
}

export function someAutoplay(state: GameState, seat: number, randomInt: RandomInt): Autoplay {
  const matches = randomInt(4) > 0;
  const numbers = state.seats[seat].cards.filter(isNumber);
  const leads = some(numbers, matches ? randomInt(4) : 0, randomInt);
  return { forced: randomInt(2) > 0, matches, keepWilds: randomInt(2) > 0, leads };
}

/** Offers a seat or gives it to a bot. An offer that stands is accepted as a rule, or else ended. */
function handoverStep(state: GameState, seat: number, randomInt: RandomInt): Command {
  const { invited } = state.seats[seat];
  const handOver = { type: "handOver", seat, invited: null, bot: null, by: "player" } as const;
  const chance = randomInt(6);
  if (!invited)
    return chance ? { ...handOver, invited: `s${state.version}` } : { ...handOver, bot: "normal" };
  if (chance < 2) return chance ? handOver : { type: "declineOffer", seat };
  return { type: "join", player: { id: invited, name: invited }, entropy: "" };
}

function nextCommand(table: Table, randomInt: RandomInt, substitutes: boolean): Command {
  const { state } = table;
  const anySeat = randomInt(state.seats.length);
  const chance = randomInt(200);
  table.wait(chance < 8 ? 60 : 1);
  if (chance < 10) return { type: "timeOut" };
  if (chance < 11) return { type: "resign", seat: anySeat };
  if (chance < 16) return { type: "setAutoplay", seat: anySeat, forced: randomInt(3) > 0 };
  if (chance < 20)
    return { type: "setAutoplay", seat: anySeat, ...someAutoplay(state, anySeat, randomInt) };
  if (chance >= 198) return { type: "addTime", seconds: 30, giver: anySeat };
  if (chance >= 192 && substitutes) return handoverStep(state, anySeat, randomInt);
  const { seat } = table.turn;
  // A chain of automatic moves can be cut short, and a person can get their move in first.
  const automatic = chance < 30 && !state.seats[seat]?.bot ? null : automaticMove(state);
  const moves = legalMoves(state, seat);
  // Half of the choices are greedy, so that seats do go out.
  const move = moves[randomInt(moves.length * 2)] ?? BOTS.normal(view(state, seat));
  return automatic ?? { type: "move", seat, move };
}

export function shuffled<Item>(items: readonly Item[], randomInt: RandomInt): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(randomInt(left.length), 1));
}

export function some<Item>(items: readonly Item[], count: number, randomInt: RandomInt): Item[] {
  return shuffled(items, randomInt).slice(0, count);
}
