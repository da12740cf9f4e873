import { winInterval } from "../../engine/arena/interval.ts";
import { DECK_VALUES } from "../../engine/index.ts";
import { type Pairing, playGames } from "./bot-games.ts";

const GAMES = 2000;
const TIMED_GAMES = 10;

const PAIRINGS: readonly (Pairing & { readonly goal: string })[] = [
  { challenger: "normal", rivals: ["easy"], goal: "about 75%" },
  { challenger: "hard", rivals: ["normal"], goal: "78% or more" },
  { challenger: "hard", rivals: ["normal", "normal", "normal"], goal: "60% or more" },
];

const deckOf = (values: readonly string[], copies: number) =>
  Object.fromEntries(values.map((value) => [value, copies]));
const BIG = { handSize: 10, drawCount: 4, handsToWin: 1, handTurnLimit: 100 };

/** The house rules that give the hard bot the most cards, moves and matches to think about. */
const AWKWARD_RULES: Readonly<Record<string, Pairing["rules"]>> = {
  "168 cards, deals of 10, draws of 4": { ...BIG, deck: deckOf(DECK_VALUES, 12) },
  "the same, drawing at any time": { ...BIG, deck: deckOf(DECK_VALUES, 12), drawRule: "anyTime" },
  "low cards and 13s": { ...BIG, deck: deckOf(["1", "2", "3", "4", "13"], 12) },
  "a pile that runs dry": { ...BIG, deck: deckOf(DECK_VALUES.slice(0, 11), 4) },
};

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

function times(decisions: readonly number[]): string {
  const rising = decisions.toSorted((a, b) => a - b);
  const at = (share: number) => rising[Math.floor(rising.length * share)]?.toFixed(2);
  return `${at(0.5)} ms of CPU a decision (median), ${at(0.99)} ms at p99`;
}

export async function run(): Promise<void> {
  console.log(`The bots' tournament: ${GAMES} seeded games a pairing, under the default rules`);
  for (const pairing of PAIRINGS) {
    const { wins, decisions } = await playGames(pairing, GAMES, "tournament");
    const [low, high] = winInterval(wins, GAMES).map(percent);
    console.log(
      `  ${pairing.challenger} against ${pairing.rivals.join(", ")}: wins ${percent(wins / GAMES)}` +
        ` (95% interval ${low} to ${high}; goal ${pairing.goal}); ${times(decisions)}`,
    );
  }
  console.log(
    `The hard bot at a table of four under awkward house rules, ${TIMED_GAMES} games each`,
  );
  for (const [name, rules] of Object.entries(AWKWARD_RULES)) {
    const pairing: Pairing = { challenger: "hard", rivals: ["easy", "easy", "easy"], rules };
    console.log(`  ${name}: ${times((await playGames(pairing, TIMED_GAMES, "timing")).decisions)}`);
  }
}

if (process.argv[1] === import.meta.filename) await run();
