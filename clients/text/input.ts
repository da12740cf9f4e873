import type { Move } from "../sdk/types.ts";
import { type AutoplayWish, parseAutoplay } from "./autoplay.ts";

const WORDS = ["quit", "resign", "help", "hint", "table", "draw"] as const;

export type Input =
  | Move
  | { readonly type: "say"; readonly text: string }
  | { readonly type: "autoplay"; readonly wish: AutoplayWish }
  | { readonly type: (typeof WORDS)[number] | "nothing" | "unknown" };

const SHORT: Readonly<Record<string, string>> = { d: "draw", q: "quit", exit: "quit", "?": "help" };

/** Takes cards as people type them: `4 6`, `4+6`, `play 4, 6`, `W`. */
export function parseInput(line: string): Input {
  const text = line.toLowerCase();
  if (!text) return { type: "nothing" };
  const said = /^say\s+(.+)$/is.exec(line)?.[1];
  if (said) return { type: "say", text: said };
  const wish = parseAutoplay(/^auto(?:play)?\s(.+)/.exec(text)?.[1] ?? "");
  if (wish) return { type: "autoplay", wish };
  const word = WORDS.find((known) => known === text || known === SHORT[text]);
  if (word) return { type: word };
  const cards = text.replace(/^p(lay)?\b/, "").match(/[^\s,+[\]]+/g) ?? [];
  if (cards.length === 0 || !cards.every((card) => /^([1-9]\d?|w|wild)$/.test(card))) {
    return { type: "unknown" };
  }
  return { type: "play", cards: cards.map((card) => (card[0] === "w" ? "wild" : Number(card))) };
}

/** The move in a typed line, such as `4 6`, `w` or `draw`. Null where it holds none. The server says whether it is legal. */
export function parseMove(line: string): Move | null {
  const typed = parseInput(line.trim());
  if (typed.type === "play") return typed;
  return typed.type === "draw" ? { type: "draw" } : null;
}

export const HELP = [
  "Be first to play all your cards, and take the hand's chip.",
  "Match the total with cards that add up to it, or with a wild.",
  "If you can't, draw; then match, or set a new total.",
  "  4 6     play these cards        hint    what the normal bot would do",
  "  w       play a wild             table   show the table again",
  "  d       draw                    resign  give the game up",
  "  Enter   make your only move     quit    leave the table",
  "  say Hi  talk to the table",
  "  auto matches   let the server make your matches; also auto 9 4, auto off",
];
