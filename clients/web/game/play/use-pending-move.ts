import { useEffect, useLayoutEffect } from "preact/hooks";
import type { LegalMove } from "../../../sdk/index.ts";
import type { Timeline } from "../../../viewer/timeline.ts";
import { onChange } from "../../browser/on-change.ts";
import type { Feed } from "../feed/use-feed.ts";
import { answers, MOVED_ON, outbox, settle } from "./outbox.ts";

export interface PendingMove {
  /** It has failed at least once, and is being sent again. */
  readonly stalled: boolean;
}

/** What can end a seat's wait for a move. More time, an offer or a setting leaves it open. */
const DECISIVE: readonly string[] = ["cardsPlayed", "cardsDrawn", "turnTimedOut", "seatTakenOver"];

/** Whether the events show that this move was made, and not another in the same position. */
function wasMade(move: LegalMove, timeline: Timeline, viewer: number | null): boolean {
  const next = timeline
    .slice(move.expectedVersion)
    .find(({ event }) => DECISIVE.includes(event.type) && "seat" in event && event.seat === viewer);
  if (move.type === "draw") return next?.event.type === "cardsDrawn";
  return next?.event.type === "cardsPlayed" && String(next.event.cards) === String(move.cards);
}

/** This game's move in the outbox, if it has one. Its answer goes to the feed. */
export function usePendingMove(id: string, viewer: number | null, feed: Feed): PendingMove | null {
  const { timeline, take } = feed;
  const sending = outbox.value[id];
  useLayoutEffect(
    () => onChange(answers, () => answers.value?.gameId === id && take(answers.value.update)),
    [id, take],
  );

  // The feed may show that the game has moved on before the move's own answer arrives.
  const since = timeline.at(-1)?.state.turn?.since ?? Infinity;
  const passed = sending && since > sending.move.expectedVersion ? sending.move : null;
  useEffect(() => {
    if (passed) settle(id, wasMade(passed, timeline, viewer) ? null : MOVED_ON);
  }, [passed]);

  return sending && !passed ? sending : null;
}
