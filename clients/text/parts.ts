import { spanOf } from "../viewer/counting.ts";
import { serverNow } from "../viewer/server-clock.ts";

export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "magenta" | "cyan";

/** A piece of a line. Style is separate from text, so that text can't inject escape codes. */
export type Part = string | { readonly style: Style; readonly text: string };

export function styled(style: Style, text: string | number): Part {
  return { style, text: String(text) };
}

/** Control characters, line separators and bidirectional overrides. */
export const UNSAFE_CHARACTERS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Converts with `String`, since another server may send anything where a string belongs. */
function textOf(part: Part): string {
  return String(typeof part === "object" ? part.text : part);
}

/** Its text, which can neither start a new line nor command a terminal. */
export function safeText(part: Part): string {
  return textOf(part).replace(UNSAFE_CHARACTERS, "\uFFFD");
}

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/u;

function widthOf(text: string): number {
  let width = 0;
  for (const { segment } of new Intl.Segmenter().segment(text)) width += WIDE.test(segment) ? 2 : 1;
  return width;
}

/** Lines whose cells stand in columns. */
export function columns(rows: readonly (readonly Part[])[]): Part[][] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.entries()) {
      widths[index] = Math.max(widths[index] ?? 0, widthOf(textOf(cell)));
    }
  }
  return rows.map((row) => {
    const last = row.findLastIndex((cell) => textOf(cell) !== "");
    return row.slice(0, last + 1).flatMap((cell, index) => {
      const gap = (widths[index] ?? 0) - widthOf(textOf(cell)) + 2;
      return index === last ? [cell] : [cell, " ".repeat(gap)];
    });
  });
}

export function timeLeft(deadline: string): string {
  const seconds = Math.max(0, Math.round((Date.parse(deadline) - serverNow()) / 1000));
  return `${spanOf(seconds)} left`;
}
