import type { SeenEvent } from "../../../../engine/index.ts";
import { lastTurnOf, type Timeline, takenOverAt } from "../../../viewer/timeline.ts";

/** How long an event is shown before the next. */
export function dwellMs(event: SeenEvent): number {
  switch (event.type) {
    case "cardsPlayed":
    case "cardsDrawn":
    case "handDealt":
      return 1000;
    case "deckCut":
      return 1300 + 700 * event.rounds.length;
    case "handWon":
      return 2200;
    case "pileReshuffled":
    case "turnTimedOut":
    case "playerResigned":
    case "seatTakenOver":
      return 1500;
    default:
      return 200;
  }
}

const MOST_TO_CATCH_UP = 16;

/** Where a visit begins: before the moves that the viewer hasn't seen since their last turn. */
export function openingVersion(timeline: Timeline, viewer: number | null, seen?: number): number {
  const last = timeline.length;
  const longOver = seen === undefined && timeline.at(-1)?.state.status === "finished";
  if (viewer === null || longOver) return last;
  const seated =
    takenOverAt(timeline, viewer) || timeline.findLastIndex(({ state }) => state.hand === null) + 1;
  const from = Math.max(seen ?? 0, seated, lastTurnOf(timeline, viewer), last - MOST_TO_CATCH_UP);
  return Math.min(from, last);
}
