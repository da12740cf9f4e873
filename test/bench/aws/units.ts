import { round, show } from "./report.ts";

/** Where a move's capacity units go, by function, call and kind of item. */
export function showUnits({ all, moves }): void {
  const rows = new Map();
  for (const { name, charges } of all)
    for (const { call, figure, units } of charges) {
      const row = rows.get(`${name}: ${call}`) ?? { reads: 0, writes: 0, indexWrites: 0 };
      row[figure] += units / moves.length;
      rows.set(`${name}: ${call}`, row);
    }
  const rounded = (row) =>
    Object.fromEntries(Object.keys(row).map((key) => [key, round(row[key], 2)]));
  show(
    "Units a move, by call",
    [...rows]
      .filter(([, row]) => Object.values(row).some((units) => units >= 0.01))
      .map(([call, row]) => [call, rounded(row)]),
  );
}
