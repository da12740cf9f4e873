import { faceOf, Holding } from "../../../engine/bots/holding.ts";
import type { Memory } from "../../../engine/bots/memory.ts";
import { PlayOuts } from "../../../engine/bots/play-out.ts";
import { Rng } from "../../../engine/bots/rng.ts";
import type { Move } from "../../../engine/commands.ts";
import type { View } from "../../../engine/view.ts";

/** About half of what the hard bot spends on a decision. */
const WORK = 60_000;

/** How much more of the chip `better` takes than `made`, by the hard bot's own play-outs. */
export function gainOf(view: View, memory: Memory, better: Move, made: Move): number {
  const playOuts = new PlayOuts(view, memory, new Rng([view.version]));
  const score = (move: Move): number =>
    playOuts.score(move.type === "play" ? Holding.of(move.cards.map(faceOf)) : null);
  let [gain, deals] = [0, 0];
  do {
    playOuts.deal();
    gain += score(better) - score(made);
    deals++;
  } while (playOuts.work < WORK);
  return gain / deals;
}
