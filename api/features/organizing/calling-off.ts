import type { CancelReason } from "../../../engine/index.ts";
import { hostOf, seatOf } from "../../../engine/index.ts";
import type { Services } from "../../platform/contract/services.ts";
import { requireVisible } from "../games/access.ts";
import type { Outcome } from "../games/commands/apply-command.ts";
import { applyCommand } from "../games/commands/apply-command.ts";
import type { Game } from "../games/log/commit.ts";
import { isOver } from "../games/log/commit.ts";
import { gameLog } from "../games/log/game-log.ts";
import { seatsThatNeverMoved } from "../games/log/never-moved.ts";
import { requestKey } from "../games/log/receipts.ts";
import { notAllowed } from "./running-table.ts";
import { stallingSeat } from "./stalling.ts";

async function reasonFor(services: Services, game: Game, playerId: string): Promise<CancelReason> {
  const { state } = game;
  requireVisible(game, playerId);
  if (isOver(state)) throw notAllowed(`The game is already ${state.status}.`);
  const organizes = playerId === state.settings.organizer?.id;
  if (!state.turn) {
    if (playerId !== hostOf(state)?.id)
      throw notAllowed("Only its host can call off a table that is waiting. You can leave it.");
    return organizes ? "organizer" : "host";
  }
  const seat = seatOf(state, playerId);
  if (!organizes && (seat === null || state.seats[seat]?.resigned))
    throw notAllowed("Only those still playing, and an organizer, can call a game off.");
  const playing = state.seats.flatMap(({ player, resigned }, at) =>
    player && !resigned ? at : [],
  );
  const idle = (): Promise<Set<number>> =>
    seatsThatNeverMoved(gameLog(services).pages(game), playing);
  if (game.options?.rated && (await idle()).size === 0)
    throw notAllowed("A rated game can't be called off once everyone has moved.");
  if (organizes) return "organizer";
  if (state.turn.seat !== seat && (await stallingSeat(services, game)) !== null) return "stalled";
  throw notAllowed(
    "A game can be called off once another player has held it up for a day without ever moving in it, or for 30 days. Vacation doesn't count.",
  );
}

export function callOff(
  services: Services,
  game: Game,
  playerId: string,
  idempotencyKey: string | null,
): Promise<Outcome> {
  return applyCommand(services, game, {
    key: requestKey(playerId, idempotencyKey, ["cancel"]),
    command: async (newest) => ({
      type: "cancel",
      reason: await reasonFor(services, newest, playerId),
      seat: seatOf(newest.state, playerId) ?? undefined,
    }),
  });
}
