import { type Part, type Style, safeText, UNSAFE_CHARACTERS } from "../../text/parts.ts";

export { columns, type Part, styled, timeLeft } from "../../text/parts.ts";
export { counted } from "../../viewer/counting.ts";

const CODES: Readonly<Record<Style, number>> = {
  bold: 1,
  dim: 2,
  red: 31,
  green: 32,
  yellow: 33,
  magenta: 35,
  cyan: 36,
};

export function render(parts: readonly Part[], colour: boolean): string {
  return parts
    .map((part) => {
      const text = safeText(part);
      return colour && typeof part === "object" && part.style in CODES
        ? `\u001b[${CODES[part.style]}m${text}\u001b[0m`
        : text;
    })
    .join("");
}

/** JSON that parses to the same value, and is as safe to show as any other line. */
export function renderJson(value: unknown): string {
  return JSON.stringify(value).replace(
    UNSAFE_CHARACTERS,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
