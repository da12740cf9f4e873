import { chosenAmount, roundedAmount, type Unit } from "../../viewer/counting.ts";
import { LOCALE } from "../browser/locale.ts";

/** "3 days". Some languages inflect it after a preposition, so there use `fromNow`. */
export function amountOf(count: number, unit: Unit | "month"): string {
  return count.toLocaleString(LOCALE, { style: "unit", unit, unitDisplay: "long" });
}

export function spanOf(seconds: number): string {
  return amountOf(...roundedAmount(seconds));
}

/** A length that someone chose, in the unit that they would use: "1 week", "10 minutes". */
export function lengthOf(seconds: number): string {
  return amountOf(...chosenAmount(seconds));
}

/** "in 3 days", or for a negative number "3 days ago". */
export function fromNow(seconds: number): string {
  return new Intl.RelativeTimeFormat(LOCALE).format(...roundedAmount(seconds));
}

export function dayOf(time: string): string {
  return new Date(time).toLocaleDateString(LOCALE, { day: "numeric", month: "short" });
}

/** Exact enough to tell two things apart that happened on one day. */
export function momentOf(time: string): string {
  return new Date(time).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });
}

/** "Ada, Ben and Cy". */
export function listOf(items: Iterable<string>, type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(LOCALE, { type }).format(items);
}

/** The same for elements, such as players' names. */
export function listOfNodes<Node>(nodes: readonly Node[]): (Node | string)[] {
  return new Intl.ListFormat(LOCALE)
    .formatToParts(nodes.map((_, index) => String(index)))
    .map(({ type, value }) => (type === "element" && nodes[Number(value)]) || value);
}
