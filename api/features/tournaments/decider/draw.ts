import { linesOf, seedGroupPlaces } from "./bracket.ts";
import type { Draw } from "./events.ts";
import { roundsOf, splitIntoGroups } from "./groups.ts";
import type { Pair, Pairing, Source, Terms } from "./state.ts";

/** Who plays in which group, and where they stand in the bracket. */
export function makeDraw({ format, groups: terms }: Terms, seeds: readonly string[]): Draw {
  if (format === "knockout")
    return { seeds, groups: [], lines: linesOf(seeds.map((player) => ({ player }))) };
  const { size = seeds.length, advance = 1 } = terms ?? {};
  const groups = splitIntoGroups(seeds, size);
  const advancing = groups.map(({ length }) => Math.min(advance, length - 1));
  return { seeds, groups, lines: linesOf(seedGroupPlaces(advancing)) };
}

function newPairing(
  where: Pick<Pairing, "round" | "group" | "slot">,
  sources: Pair<Source>,
): Pairing {
  const playerOf = (source: Source): string | null => ("player" in source ? source.player : null);
  const players = [playerOf(sources[0]), playerOf(sources[1])] as const;
  const placed = [players[0] !== null, players[1] !== null] as const;
  return { ...where, sources, players, placed, attempt: 0, games: [], result: null };
}

/** Every pairing of a draw. Events name a pairing by its index, so this order is part of the log's format. */
export function layOut({ groups, lines }: Draw): { pairings: Pairing[]; title: Source | null } {
  const pairings = groups.flatMap((players, group) =>
    roundsOf(players).flatMap((meetings, round) =>
      meetings.map(([first, second]) =>
        newPairing({ round: round + 1, group: group + 1, slot: null }, [
          { player: first },
          { player: second },
        ]),
      ),
    ),
  );
  let sources = lines;
  for (let round = 1; sources.length > 1; round++) {
    const before = sources;
    sources = Array.from({ length: before.length / 2 }, (_, slot) => {
      const [upper = null, lower = null] = before.slice(2 * slot);
      if (!upper || !lower) return upper ?? lower;
      pairings.push(newPairing({ round, group: null, slot }, [upper, lower]));
      return { winnerOf: pairings.length - 1 };
    });
  }
  return { pairings, title: sources[0] ?? null };
}
