const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export type Unit = "week" | "day" | "hour" | "minute" | "second";
type Amount = [count: number, unit: Unit];

/** Uses the largest unit that fits at least twice, so that "1 day" never stands for 47 hours. */
export function roundedAmount(seconds: number): Amount {
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= 2 * size) ?? ["second", 1];
  return [Math.sign(seconds) * Math.round(Math.abs(seconds) / size), unit];
}

/** A length that someone chose, in the unit that they would use. */
export function chosenAmount(seconds: number): Amount {
  const whole = [["week", 604_800] as const, ...UNITS].find(([, size]) => seconds % size === 0);
  return whole ? [seconds / whole[1], whole[0]] : roundedAmount(seconds);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function spanOf(seconds: number): string {
  return counted(...roundedAmount(seconds));
}

/** As a person would say it: "a week", "10 minutes". */
export function lengthOf(seconds: number): string {
  const [count, unit] = chosenAmount(seconds);
  if (count !== 1 || unit === "second") return counted(count, unit);
  return unit === "hour" ? "an hour" : `a ${unit}`;
}
