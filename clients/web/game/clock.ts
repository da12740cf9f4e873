import type { View } from "../../../engine/index.ts";
import type { Game } from "../../sdk/index.ts";

/**
 * Uses the fetched game's deadline for its present turn, since the log doesn't record extra time.
 */
export function withOwnDeadline(view: View, { turn }: Game): View {
  if (!view.turn || turn?.number !== view.turn.number) return view;
  return { ...view, turn: { ...view.turn, deadline: turn.deadline } };
}
