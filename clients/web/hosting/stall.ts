import type { Game } from "../../sdk/index.ts";
import { serverNow } from "../../viewer/server-clock.ts";
import { hasMoved, type Timeline } from "../../viewer/timeline.ts";

const DAY_MS = 86_400_000;

/** Whether the player may be allowed to call the game off. The server decides, as it knows of past vacations and outages. */
export function seemsStalled({ you, rated }: Game, timeline: Timeline): boolean {
  const { turn, seats = [] } = timeline.at(-1)?.state ?? {};
  if (!turn || !you || turn.seat === you.seat || seats[you.seat]?.resigned) return false;
  const days =
    (serverNow() - Date.parse(turn.startedAt) - (turn.addedSeconds ?? 0) * 1000) / DAY_MS;
  if (days < 1) return false;
  const neverMoved = seats.map(
    ({ player, resigned }, seat) => !!player && !resigned && !hasMoved(timeline, seat),
  );
  return neverMoved[turn.seat] || (days >= 30 && (!rated || neverMoved.includes(true)));
}
