import type { Pair, Terms } from "./state.ts";

/** As few groups as will do, filled back and forth by seed, so that sizes and strengths are even. */
export function splitIntoGroups(seeds: readonly string[], most: number): string[][] {
  const count = Math.ceil(seeds.length / most);
  const groupOf = (seed: number): number =>
    Math.floor(seed / count) % 2 === 0 ? seed % count : count - 1 - (seed % count);
  return Array.from({ length: count }, (_, group) =>
    seeds.filter((_, seed) => groupOf(seed) === group),
  );
}

/** Everyone meets everyone, at most once a round: the first stays put while the others circle. */
export function roundsOf(players: readonly string[]): Pair<string>[][] {
  const places = players.length + (players.length % 2);
  return Array.from({ length: places - 1 }, (_, round) => {
    const at = (place: number): number =>
      place === 0 ? 0 : 1 + ((place - 1 + places - 1 - round) % (places - 1));
    return Array.from({ length: places / 2 }, (_, place): Pair<string>[] => {
      const seeds = [at(place), at(places - 1 - place)];
      const [better, worse] = [players[Math.min(...seeds)], players[Math.max(...seeds)]];
      return better && worse ? [[better, worse]] : [];
    }).flat();
  });
}

/** The most games that one of so many entrants gets at the start. */
export function gamesAtStart({ format, groups }: Terms, entrants: number): number {
  if (format === "knockout" || entrants < 2) return 1;
  return Math.ceil(entrants / Math.ceil(entrants / (groups?.size ?? entrants))) - 1;
}
