import { builtInEntrant } from "../../engine/arena/entrants.ts";
import { playArenaGame } from "../../engine/arena/play.ts";
import { type BotLevel, DEFAULT_RULES, type HouseRules } from "../../engine/index.ts";

export interface Pairing {
  readonly challenger: BotLevel;
  readonly rivals: readonly BotLevel[];
  readonly rules?: Partial<HouseRules>;
}

export interface Standing {
  readonly wins: number;
  /** Processor milliseconds for each of the challenger's decisions that had more than one legal move. */
  readonly decisions: readonly number[];
}

/** CPU time, which unlike wall time leaves out other load on the machine. */
function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The games that `matchem arena` plays with this seed, with the challenger's decisions timed. */
export async function playGames(pairing: Pairing, games: number, seed: string): Promise<Standing> {
  const { challenger, rivals, rules } = pairing;
  const decisions: number[] = [];
  function timed(game, events, memory) {
    const startedAt = processorTime();
    const move = builtInEntrant(challenger)(game, events, memory);
    if (game.you.legalMoves.length > 1) decisions.push(processorTime() - startedAt);
    return move;
  }
  const entrants = [timed, ...rivals.map(builtInEntrant)];
  let wins = 0;
  for (let number = 1; number <= games; number++) {
    const { winner, forfeits } = await playArenaGame(
      entrants,
      { ...DEFAULT_RULES, ...rules },
      seed,
      number,
    );
    if (forfeits.length > 0) throw new Error(forfeits[0].reason);
    if (winner === 0) wins++;
  }
  return { wins, decisions };
}
