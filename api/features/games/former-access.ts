import { sameSecret } from "../../platform/ids.ts";
import { inviteCodeOf, wasRemoved } from "./access.ts";
import type { GameAt } from "./log/commit.ts";

export const CLOSED_BECAUSE = [
  "removed",
  "declined",
  "replaced",
  "started",
  "cancelled",
  "offerEnded",
] as const;

/** Why a caller who was once let in is no longer. Null for anyone else, who may not know of the game. */
export function whyClosed(
  game: GameAt,
  playerId: string | null,
  inviteCode: string | undefined,
): (typeof CLOSED_BECAUSE)[number] | null {
  const { status, seats, assignments, offeredTo = [] } = game.state;
  if (offeredTo.some((id) => id === playerId)) return "offerEnded";
  if (wasRemoved(game.state, playerId)) return "removed";
  if (seats.some(({ declined }) => declined === playerId)) return "declined";
  if (inviteCode === undefined) return null;
  const codes = Array.from({ length: (assignments?.unseated ?? 0) + 1 }, (_, unseated) =>
    inviteCodeOf(game, unseated),
  );
  if (!codes.some((code) => sameSecret(inviteCode, code))) return null;
  if (status === "waiting") return "replaced";
  return status === "cancelled" ? "cancelled" : "started";
}
