import * as m from "#messages/table";
import type { View } from "../../../engine/index.ts";
import { SeatName } from "../mat/seat-name.tsx";
import type { Hindrance } from "./play/controls.tsx";
import type { PendingMove } from "./play/use-pending-move.ts";

export function hindranceOf(
  { turn, you, seats }: View,
  behind: boolean,
  pending: PendingMove | null,
): Hindrance | null {
  if (pending?.stalled) {
    return {
      note: m.buttonNoteMoveSaved(),
      text: m.moveSaved(),
    };
  }
  if (pending) return { note: m.buttonNoteSending(), text: m.sendingMove() };
  if (turn && turn.seat !== you?.seat) {
    const name = <SeatName seats={seats} seat={turn.seat} you={null} />;
    // While earlier moves are being shown, the caption says what is going on.
    return { note: m.buttonNoteNotYourTurn(), text: behind ? "" : m.waitingFor({ name }) };
  }
  return behind || !turn ? { note: m.buttonNoteOneMoment(), text: "" } : null;
}
