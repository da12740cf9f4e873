import type { GroupPlace } from "./state.ts";

/** The seed, from 0, on each line of a full bracket: 0 3 1 2 for four. The best two can meet only in the final. */
function seedOrder(entrants: number): number[] {
  let order = [0];
  while (order.length < entrants) {
    const lines = order.length * 2;
    order = order.flatMap((seed) => [seed, lines - 1 - seed]);
  }
  return order;
}

/** A bracket's first round, from the top. Null is a bye, and those fall to the best seeds. */
export function linesOf<Entry>(seeded: readonly Entry[]): (Entry | null)[] {
  return seedOrder(seeded.length).map((seed) => seeded[seed] ?? null);
}

/**
 * Seeds those who go on from groups, of which `advancing` gives the number for each. Winners come
 * first, then runners-up, and so on. Those of one place are ordered to keep a group's members apart.
 */
export function seedGroupPlaces(advancing: readonly number[]): GroupPlace[] {
  const places = Array.from({ length: Math.max(...advancing) }, (_, above) =>
    advancing.flatMap((count, index) =>
      count > above ? { group: index + 1, place: above + 1 } : [],
    ),
  ).flat();
  const order = seedOrder(places.length);
  const rows = places.map((place, seed) => ({ ...place, line: order.indexOf(seed) }));
  keepApart(rows, order.length);
  return rows.map(({ group, place }) => ({ group, place }));
}

interface Row {
  group: number;
  readonly place: number;
  readonly line: number;
}

/** The tests show that this is enough for every number of entrants, size of group and `advance`. */
const MOST_PASSES = 200;

/** Zero where a row's group is spread over as many halves of the bracket as it can be, as many quarters, and so on. */
function crowding(row: Row, rows: readonly Row[], lines: number): number {
  const members = rows.filter(({ group }) => group === row.group);
  let excess = 0;
  for (let parts = 2; parts < 2 * members.length; parts *= 2) {
    const taken = new Set(members.map(({ line }) => Math.floor((line * parts) / lines)));
    excess += Math.min(parts, members.length) - taken.size;
  }
  return excess;
}

/** Each row of a crowded group swaps groups with the row of the same place that helps most. */
function keepApart(rows: readonly Row[], lines: number): void {
  const swap = (a: Row, b: Row): void => {
    [a.group, b.group] = [b.group, a.group];
  };
  const gainOf = (a: Row, b: Row): number => {
    const before = crowding(a, rows, lines) + crowding(b, rows, lines);
    swap(a, b);
    const after = crowding(a, rows, lines) + crowding(b, rows, lines);
    swap(a, b);
    return before - after;
  };
  const isCrowded = (row: Row): boolean => crowding(row, rows, lines) > 0;
  for (let pass = 0; pass < MOST_PASSES && rows.some(isCrowded); pass++) {
    // The winners move last, so that as a rule the byes go to the groups of the best seeds.
    for (const row of rows.filter(({ place }) => place > 1 || pass > 2).reverse()) {
      if (!isCrowded(row)) continue;
      const others = rows.filter((other) => other !== row && other.place === row.place);
      const gains = others.map((other) => gainOf(row, other));
      const most = Math.max(...gains);
      // Each pass makes another choice, and every fifth takes any swap, so that the search can't get stuck.
      const best = others.filter((_, index) => gains[index] === most || pass % 5 === 4);
      const other = best[pass % best.length];
      if (other) swap(row, other);
    }
  }
}
