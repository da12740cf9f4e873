import type { CancelReason, NamedSeat } from "../../engine/index.ts";
import { lengthOf } from "./counting.ts";

export interface Cancelled {
  readonly createdAt: string;
  readonly updatedAt: string;
  /** The server cancels a game that has waited this long. Before that, only its host can. */
  readonly waitSeconds: number;
  readonly seats: readonly NamedSeat[];
  readonly organizer?: object | null;
  readonly tournament?: object | null;
  readonly cancelReason?: CancelReason | undefined;
  /** Above 0 where the wait may have been extended. A list doesn't give it. */
  readonly revision?: number;
}

export type CancelCause =
  "tournament" | "organizer" | "operator" | "stalled" | "begun" | "expired" | "unfilled";

/**
 * Why a game was cancelled, or null where the host in seat 0 called it off before it began. There
 * is no reason on record for leaving or expiry, so this says only what must be true.
 */
export function cancelCauseOf(game: Cancelled, reason = game.cancelReason): CancelCause | null {
  const { createdAt, updatedAt, waitSeconds, seats, organizer, revision } = game;
  // A withdrawal from a tournament calls a game off in its organizer's name.
  if (reason === "organizer" && game.tournament) return "tournament";
  if (reason === "organizer" || reason === "operator" || reason === "stalled") return reason;
  if (seats.every(({ player, bot }) => player || bot)) return "begun";
  if (reason === "host" || Date.parse(updatedAt) - Date.parse(createdAt) < waitSeconds * 1000) {
    return organizer ? "organizer" : null;
  }
  return revision === 0 ? "expired" : "unfilled";
}

export function whyCancelled(game: Cancelled, reason = game.cancelReason): string | null {
  const cause = cancelCauseOf(game, reason);
  const words: Record<CancelCause, string> = {
    tournament: "It was called off in its tournament.",
    organizer: "Its organizer called it off.",
    operator: "Whoever runs this server called it off.",
    stalled: "It was called off because a player held it up.",
    begun: "It was called off after it began.",
    expired: `Its seats weren't filled within ${lengthOf(game.waitSeconds)}.`,
    unfilled: "It was still short of players when it was closed.",
  };
  return cause && words[cause];
}
