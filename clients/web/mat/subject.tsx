import type { VNode } from "preact";
import type { ReservedSeat } from "../../viewer/invitees.ts";
import { SeatName } from "./seat-name.tsx";

/** Whom a sentence is about. A language may word it quite differently for the reader. */
export interface Subject {
  readonly who: "you" | "other";
  readonly name: VNode | string;
}

export function subjectOf(
  seats: readonly ReservedSeat[],
  seat: number,
  you: number | null,
): Subject {
  return {
    who: seat === you ? "you" : "other",
    name: <SeatName seats={seats} seat={seat} you={you} />,
  };
}
