import * as m from "#messages/events";
import type { Assignment } from "../../viewer/assignment.ts";

/** Describes how the host has changed a seat. */
export function assignmentOf({ seat, invited, bot }: Assignment): string {
  const number = seat + 1;
  if (bot) return m.hostSeatedBot({ number, level: bot });
  return invited ? m.hostInvitedToSeat({ number }) : m.hostOpenedSeat({ number });
}
