import type { Profile } from "../sdk/index.ts";
import { counted } from "./counting.ts";

export const LEADERBOARD_TERMS =
  "It lists those who have played rated games against five different opponents, each of whom has also played one without them.";

/** A profile's figures, each under its label. */
export function figuresOf({ stats, rating, titles }: Profile): [label: string, figure: string][] {
  return [
    ["Rating", rating ? `${rating.value} ± ${rating.deviation}` : "none yet"],
    ["Rated games", String(rating?.games ?? 0)],
    ["Games won", `${stats.won} of ${stats.played}`],
    ["Tournaments won", String(titles)],
    ["Hands won", `${stats.handsWon} of ${stats.handsPlayed}`],
    ["Longest match", stats.longestMatch ? counted(stats.longestMatch, "card") : "none yet"],
    ["Highest total matched", String(stats.highestTotal || "none yet")],
    ["Wilds played", String(stats.wildsPlayed)],
  ];
}
