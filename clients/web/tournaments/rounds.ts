import * as m from "#messages/tournaments";
import type { Tournament } from "../../sdk/index.ts";
import { isDecided, type Pairing } from "./tournament.ts";

export interface Round {
  readonly name: string;
  readonly pairings: readonly Pairing[];
  /** How many pairings it would have with no byes. */
  readonly slots: number;
}

const LAST_ROUNDS = [m.final(), m.semiFinals(), m.quarterFinals()];

/** The knockout, from its first round. */
export function roundsOf({ pairings }: Pick<Tournament, "pairings">): Round[] {
  const knockout = pairings.filter(({ stage }) => stage === "knockout");
  const count = Math.max(0, ...knockout.map(({ round }) => round));
  return Array.from({ length: count }, (_, index) => {
    const toGo = count - index - 1;

    return {
      name: LAST_ROUNDS[toGo] ?? m.roundOf({ players: 2 ** (toGo + 1) }),
      pairings: knockout.filter(({ round }) => round === index + 1),
      slots: 2 ** toGo,
    };
  });
}

/** Where a game stands. Its `number` is 0 where it is the only one of a named round. */
function placeOf(
  pairing: Pairing,
  rounds: readonly Round[],
): { toGo: number; number: number; players: number } {
  const { pairings = [] } = rounds[pairing.round - 1] ?? {};
  const toGo = rounds.length - pairing.round;
  const alone = pairings.length < 2 && toGo < LAST_ROUNDS.length;
  return { toGo, number: alone ? 0 : pairings.indexOf(pairing) + 1, players: 2 ** (toGo + 1) };
}

/** "Final", "Semi-final 2" or "Round of 16, game 3". */
export function titleOf(pairing: Pairing, rounds: readonly Round[]): string {
  const { toGo, number, players } = placeOf(pairing, rounds);
  if (toGo === 0) return m.final();
  if (toGo === 1) return number ? m.semiFinalNumbered({ number }) : m.semiFinal();
  if (toGo === 2) return number ? m.quarterFinalNumbered({ number }) : m.quarterFinal();
  return m.gameInRoundOf({ players, number });
}

function winnerOf(pairing: Pairing, rounds: readonly Round[]): string {
  const { toGo, number, players } = placeOf(pairing, rounds);
  if (toGo === 1) return number ? m.winnerOfSemiFinalNumbered({ number }) : m.winnerOfSemiFinal();
  if (toGo === 2)
    return number ? m.winnerOfQuarterFinalNumbered({ number }) : m.winnerOfQuarterFinal();
  return m.winnerOfGameInRoundOf({ players, number });
}

/** Stands in for a side that has no player. */
export function awaitedIn(
  pairing: Pairing,
  side: number,
  all: readonly Pairing[],
  rounds: readonly Round[],
): string {
  const { pairing: index = null, group = null, place = null } = pairing.from[side] ?? {};
  const earlier = index === null ? undefined : all[index];
  const deciding = earlier
    ? [earlier]
    : all.filter((other) => group !== null && other.group === group);
  if (deciding.every(isDecided)) return m.nobodyInBracket();
  return earlier
    ? winnerOf(earlier, rounds)
    : m.placeInGroup({ place: place ?? 1, group: group ?? "" });
}

/** The sides that skip the first round. */
export function byesIn(rounds: readonly Round[]): { pairing: Pairing; side: number }[] {
  return (rounds[1]?.pairings ?? []).flatMap((pairing) =>
    pairing.from.flatMap((origin, side) =>
      (origin?.pairing ?? null) === null ? { pairing, side } : [],
    ),
  );
}
