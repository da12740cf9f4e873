import * as m from "#messages/cancellation";
import { type CancelCause, type Cancelled, cancelCauseOf } from "../../viewer/cancellation.ts";
import { lengthOf } from "../widgets/words.ts";

const CANCELLED: Record<CancelCause, (values: { span: string }) => string> = {
  tournament: m.cancelledInTournament,
  organizer: m.cancelledByOrganizer,
  operator: m.cancelledByOperator,
  stalled: m.cancelledAsStalled,
  begun: m.cancelledAfterStart,
  expired: m.cancelledAsExpired,
  unfilled: m.cancelledAsUnfilled,
};

/** Null where the host in seat 0 called it off before it began. */
export function whyCancelled(game: Cancelled, reason = game.cancelReason): string | null {
  const cause = cancelCauseOf(game, reason);
  return cause && CANCELLED[cause]({ span: lengthOf(game.waitSeconds) });
}
