import type { Pairing, TournamentState } from "./state.ts";

export const TIE_BREAKS = ["headToHead", "chips", "seed"] as const;

interface Tally {
  readonly player: string;
  readonly played: number;
  readonly won: number;
  readonly chipsFor: number;
  readonly chipsAgainst: number;
}

export interface Standing extends Tally {
  readonly group: number | null;
  readonly rank: number;
  /** What puts them above the next in their group, where both have as many wins. */
  readonly tieBreak: (typeof TIE_BREAKS)[number] | null;
}

function tallyOf(player: string, pairings: readonly Pairing[]): Tally {
  const tally = { player, played: 0, won: 0, chipsFor: 0, chipsAgainst: 0 };
  for (const { players, result } of pairings) {
    if (!result || !players.includes(player)) continue;
    const [first, second] = result.chips;
    tally.played++;
    if (result.winner === player) tally.won++;
    tally.chipsFor += players[0] === player ? first : second;
    tally.chipsAgainst += players[0] === player ? second : first;
  }
  return tally;
}

/** By wins, then wins among those tied, then chip difference, then seed. */
export function groupStandings(state: TournamentState, group: number): Standing[] {
  const pairings = state.pairings.filter((pairing) => pairing.group === group);
  const tallies = (state.groups[group - 1] ?? []).map((player) => tallyOf(player, pairings));
  const ranked = tallies
    .map((tally, seed) => {
      const tied = tallies.filter(({ won }) => won === tally.won).map(({ player }) => player);
      const among = pairings.filter(({ players }) =>
        players.every((id) => id && tied.includes(id)),
      );
      return {
        tally,
        headToHead: tallyOf(tally.player, among).won,
        chips: tally.chipsFor - tally.chipsAgainst,
        seed,
      };
    })
    .sort(
      (a, b) =>
        b.tally.won - a.tally.won ||
        b.headToHead - a.headToHead ||
        b.chips - a.chips ||
        a.seed - b.seed,
    );
  return ranked.map((entry, above) => {
    const next = ranked[above + 1];
    const isTied = next?.tally.won === entry.tally.won;
    const tieBreak = isTied ? TIE_BREAKS.find((by) => entry[by] !== next[by]) : null;
    return { ...entry.tally, group, rank: above + 1, tieBreak: tieBreak ?? null };
  });
}

/** By how far each has come. Those who are still in share a rank, as do those who went out in one round. */
function knockoutStandings({ entrants, pairings }: TournamentState): Standing[] {
  const lostIn = (player: string): number =>
    pairings.find(
      ({ players, result }) => result && result.winner !== player && players.includes(player),
    )?.round ?? pairings.length + 1;
  const rounds = entrants.map(lostIn);
  return entrants
    .map((player, seed) => ({
      ...tallyOf(player, pairings),
      group: null,
      rank: 1 + rounds.filter((round) => round > (rounds[seed] ?? 0)).length,
      tieBreak: null,
    }))
    .sort((a, b) => a.rank - b.rank);
}

/** Group by group, best first. Where there are groups, only their games count. */
export function standingsOf(state: TournamentState): Standing[] {
  if (state.startedAt === null) return [];
  if (state.groups.length === 0) return knockoutStandings(state);
  return state.groups.flatMap((_, index) => groupStandings(state, index + 1));
}
