import type { Move } from "../commands.ts";
import type { View } from "../view.ts";
import { faceOf, Holding } from "./holding.ts";
import { blankMemory, type Memory } from "./memory.ts";
import { normal } from "./normal.ts";
import { PlayOuts } from "./play-out.ts";
import { Rng } from "./rng.ts";

/**
 * The most steps that a decision may take. It is not a time limit, so a busy machine plays no
 * worse.
 */
const WORK = 110_000;

/**
 * A move that falls this many chips behind the best is dropped, so the remaining work goes to close
 * calls.
 */
const LEAD = 11;

/** The heuristic's weight against the play-outs, whose noise would hide a small advantage. */
const HEURISTIC_WEIGHT = 6;

/**
 * Tries each legal move in many deals that fit what it has seen, and drops those that fall
 * behind. Its generator is seeded by its view, so a position always gets the same move.
 */
export function hard(view: View, memory: Memory = blankMemory(view.seats.length)): Move {
  const { cards = [], legalMoves = [] } = view.you ?? {};
  const out = legalMoves.find((move) => move.type === "play" && move.cards.length === cards.length);
  if (out || legalMoves.length < 2) return out ?? normal(view);
  const playOuts = new PlayOuts(view, memory, new Rng([view.version, ...cards.map(faceOf)]));
  let options = legalMoves.map((move) => {
    const play = move.type === "play" ? Holding.of(move.cards.map(faceOf)) : null;
    return { move, play, score: HEURISTIC_WEIGHT * Math.log(playOuts.heuristicValue(play)) };
  });
  while (options.length > 1 && playOuts.work < WORK) {
    playOuts.deal();
    for (const option of options) option.score += playOuts.score(option.play);
    const best = Math.max(...options.map(({ score }) => score));
    options = options.filter(({ score }) => score > best - LEAD);
  }
  return options.reduce((best, option) => (option.score > best.score ? option : best)).move;
}
