import * as z from "zod";
import type { GameEvent } from "../../../engine/index.ts";
import type { Infer } from "../../platform/http/schema.ts";
import { countSchema, named } from "../../platform/http/schema.ts";
import type { EventPages } from "../games/log/never-moved.ts";

export const statsSchema = named("Stats", () =>
  z.object({
    played: countSchema().describe(
      "Finished games, those against bots too. A cancelled game is none.",
    ),
    won: countSchema(),
    handsPlayed: countSchema(),
    handsWon: countSchema(),
    longestMatch: countSchema().describe("The most cards in one play."),
    highestTotal: countSchema().describe(
      "The highest total that they have matched with several cards.",
    ),
    wildsPlayed: countSchema(),
  }),
);

export type Stats = Infer<typeof statsSchema>;

export const NO_STATS: Stats = {
  played: 0,
  won: 0,
  handsPlayed: 0,
  handsWon: 0,
  longestMatch: 0,
  highestTotal: 0,
  wildsPlayed: 0,
};

/** Sums and maxima only, so the order in which games are counted doesn't matter. */
export function addStats(a: Stats, b: Partial<Stats>): Stats {
  return {
    played: a.played + (b.played ?? 0),
    won: a.won + (b.won ?? 0),
    handsPlayed: a.handsPlayed + (b.handsPlayed ?? 0),
    handsWon: a.handsWon + (b.handsWon ?? 0),
    longestMatch: Math.max(a.longestMatch, b.longestMatch ?? 0),
    highestTotal: Math.max(a.highestTotal, b.highestTotal ?? 0),
    wildsPlayed: a.wildsPlayed + (b.wildsPlayed ?? 0),
  };
}

function statsOf(event: GameEvent, seat: number): Partial<Stats> | null {
  if (event.type === "gameFinished") return { played: 1, won: Number(event.winner === seat) };
  if (event.type === "handWon") return { handsPlayed: 1, handsWon: Number(event.seat === seat) };
  if (event.type !== "cardsPlayed" || event.seat !== seat) return null;
  const { cards, total } = event;
  return {
    longestMatch: cards.length,
    highestTotal: cards.length > 1 ? (total ?? 0) : 0,
    wildsPlayed: Number(cards[0] === "wild"),
  };
}

/** What a finished game adds to each seat's figures. */
export async function statsBySeat(seats: number, pages: EventPages): Promise<Stats[]> {
  let all = Array<Stats>(seats).fill(NO_STATS);
  const resigned = new Set<number>();
  for await (const events of pages) {
    for (const event of events) {
      if (event.type === "playerResigned") resigned.add(event.seat);
      all = all.map((stats, seat) => {
        // Hands after a resignation are played without that seat.
        const more =
          resigned.has(seat) && event.type !== "gameFinished" ? null : statsOf(event, seat);
        return more ? addStats(stats, more) : stats;
      });
    }
  }
  return all;
}
