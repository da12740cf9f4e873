import { isBetter } from "./bots/normal.ts";
import { type Card, sum } from "./cards.ts";
import type { Move } from "./commands.ts";
import { movesIn, type Position } from "./legal-moves.ts";

/** What a player lets the server play for them. */
export interface Autoplay {
  readonly forced: boolean;
  readonly matches: boolean;
  readonly keepWilds: boolean;
  /** Number cards that the seat holds, in the order in which they are to set a total. */
  readonly leads: readonly number[];
}

/** The settings that hold from game to game. */
export type AutoplayHabits = Omit<Autoplay, "leads">;

export const AUTOPLAY_SETTINGS = ["forced", "matches", "keepWilds", "leads"] as const;
export type AutoplaySetting = (typeof AUTOPLAY_SETTINGS)[number];

export const NO_AUTOPLAY: Autoplay = { forced: false, matches: false, keepWilds: false, leads: [] };
export const MOST_LEADS = 5;

export interface AutoplayChoice {
  readonly move: Move;
  /** The setting that made it. */
  readonly by: AutoplaySetting;
}

/** The move that these settings make, or null where they leave it to the player. */
export function autoplayChoice(autoplay: Autoplay, position: Position): AutoplayChoice | null {
  if (!autoplay.forced && !autoplay.matches) return null;
  const moves = movesIn(position);
  const only = moves.length === 1 ? moves[0] : undefined;
  if (only) return { move: only, by: autoplay.forced ? "forced" : "matches" };
  if (!autoplay.matches) return null;

  const plays = moves.filter((move) => move.type === "play");
  const out = plays.find(({ cards }) => cards.length === position.cards.length);
  const matches = plays.filter(({ cards }) => sum(cards) === position.total);
  const match = out ?? matches.find((play) => !matches.some((other) => isBetter(other, play)));
  if (match) return { move: match, by: "matches" };

  // With no match and a choice, the seat holds a wild and may draw.
  if (position.phase === "match")
    return autoplay.keepWilds
      ? { move: { type: "draw" }, by: "keepWilds" }
      : { move: { type: "play", cards: ["wild"] }, by: "matches" };
  const [lead] = autoplay.leads;
  return lead === undefined ? null : { move: { type: "play", cards: [lead] }, by: "leads" };
}

/** Those of the leads that these cards can still supply, each card serving one. */
export function leadsHeld(leads: readonly number[], cards: readonly Card[]): number[] {
  const copies = (among: readonly Card[], card: number): number =>
    among.filter((other) => other === card).length;
  return leads.filter((lead, index) => copies(leads.slice(0, index), lead) < copies(cards, lead));
}
