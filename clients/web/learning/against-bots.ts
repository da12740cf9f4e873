import type { Timeline } from "../../viewer/timeline.ts";

/** Whether one person has had the game to themselves: nobody else organizes it, or ever had a seat. */
export function isAgainstBots(timeline: Timeline): boolean {
  const people = new Set<string>();
  for (const { state } of timeline) {
    if (state.settings.organizer) return false;
    for (const { player } of state.seats) if (player) people.add(player.id);
  }
  return people.size === 1;
}
