import type { VNode } from "preact";
import * as m from "#messages/autoplay";
import { lastTurnOf, type Timeline, takenOverAt } from "../../viewer/timeline.ts";
import { spoken } from "../game/feed/narration.ts";

const MOST_SHOWN = 8;

interface Props {
  /** As far as it has been shown. */
  readonly timeline: Timeline;
  readonly viewer: number;
}

/** One line on what autoplay has done since the viewer's last play, and on the hands that ended meanwhile. */
export function PlayedForYou({ timeline, viewer }: Props): VNode | null {
  const from = lastTurnOf(timeline, viewer) || takenOverAt(timeline, viewer);
  const since = timeline.slice(from).map(({ event }) => event);
  if (!since.some((event) => "autoplay" in event)) return null;
  const steps = since.flatMap((event) => {
    if (event.type === "handWon") return event.seat === viewer ? m.handWon() : m.handLost();
    if (!("autoplay" in event)) return [];
    return event.type === "cardsPlayed" ? spoken(event.cards) : m.aDraw();
  });
  const shown = steps.length > MOST_SHOWN ? ["…", ...steps.slice(-MOST_SHOWN)] : steps;
  return (
    <p class="autoplay-note">
      <span>{m.playedForYou({ steps: shown.join(" · "), b: (inner) => <b>{inner}</b> })}</span>
    </p>
  );
}
