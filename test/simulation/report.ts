import type { Needs } from "./plan.ts";
import type { Run } from "./simulate.ts";
import type { Tally } from "./world/fault-injector.ts";

export function addTo(total: Tally, { tally }: Run): void {
  for (const [what, count] of Object.entries(tally)) total[what] = (total[what] ?? 0) + count;
}

/** How deep the seeds went. Moves of bots, autoplay and clocks don't count. */
export function depthOf(total: Tally, seeds: number) {
  return {
    meanMoves: (total["acknowledged moves"] ?? 0) / seeds,
    wholeGames: (total["seeds that played a whole default game"] ?? 0) / seeds,
  };
}

export function describeFailure(
  { seed, setting, failure }: Run,
  without?: string,
  needs?: Needs,
): string {
  const replay = `npm run simulate -- ${seed}${needs ? ` --with ${needs}` : ""}${without ? ` --without ${without}` : ""}`;
  return `Seed ${seed} (${setting}) failed: ${failure}\nReplay it with: ${replay}`;
}
