import type { WebhookEvent } from "../../sdk/index.ts";

/** The events that the mat subscribes to. A person wants more of them than the API's default. */
export const WANTED_EVENTS: readonly WebhookEvent[] = [
  "turn.started",
  "turn.reminder",
  "turn.timedOut",
  "game.invited",
  "invitation.declined",
  "game.cancelled",
  "player.resigned",
  "seat.changed",
  "message.posted",
  "game.finished",
  "tournament.started",
  "tournament.finished",
  "tournament.cancelled",
];

export function withWantedEvents(events: readonly WebhookEvent[]): WebhookEvent[] {
  return [...new Set([...events, ...WANTED_EVENTS])];
}
