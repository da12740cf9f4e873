import * as z from "zod";
import type { Command } from "../../../engine/index.ts";
import { BOT_LEVELS } from "../../../engine/index.ts";
import type { RequestContext } from "../../platform/contract/operation.ts";
import { oneOf, optional, optionalText } from "../../platform/http/fields.ts";
import type { Infer } from "../../platform/http/schema.ts";
import { named } from "../../platform/http/schema.ts";
import { invalid, PROBLEMS, Problem } from "../../platform/problem.ts";
import { participantsOf, requireHost, requireVisible } from "../games/access.ts";
import type { Outcome } from "../games/commands/apply-command.ts";
import { applyCommand, repeatOf } from "../games/commands/apply-command.ts";
import type { Game } from "../games/log/commit.ts";
import { requestKey } from "../games/log/receipts.ts";
import { invitationCharges } from "../games/quotas.ts";
import { guardInvitation } from "../games/seating/blocking.ts";
import { NO_SUCH_INVITEE } from "../games/seating/new-game.ts";
import { loadActiveAccount } from "../players/account.ts";
import { arrangerOf } from "./running-table.ts";

export const seatRequest = named("SeatChange", () =>
  z
    .strictObject({
      invite: optionalText(z.string()).describe(
        "The id of the player to reserve the seat for, or to offer it to.",
      ),
      bot: optional(oneOf(BOT_LEVELS)).describe("The bot to seat. A full table starts at once."),
    })
    .refine(({ invite, bot }) => invite === undefined || bot === undefined, {
      error: "Give invite or bot, or neither to open the seat.",
    }),
);

/** While a game waits its host changes seats. Once it runs, a seat is handed over. */
export async function changeSeat(
  { services, address, param }: RequestContext,
  game: Game,
  playerId: string,
  { invite, bot }: Infer<typeof seatRequest>,
  idempotencyKey: string | null,
): Promise<Outcome> {
  const key = requestKey(playerId, idempotencyKey, ["seat", param("seat"), invite, bot]);
  // The first request may have started the game, or taken the player's own seat away.
  const repeat = key && (await repeatOf(services, game, key));
  if (repeat) return repeat;
  const runs = game.state.status === "playing";
  if (runs) requireVisible(game, playerId);
  else requireHost(game, playerId);
  const seat = game.state.seats.findIndex((_, index) => String(index) === param("seat"));
  if (seat < 0)
    throw new Problem(
      PROBLEMS.not_found,
      `This game's seats are 0 to ${game.state.seats.length - 1}.`,
    );
  const assignment = { seat, invited: invite ?? null, bot: bot ?? null };
  const wish = { seat, withdraws: invite === undefined && bot === undefined };
  const command = async (newest: Game): Promise<Command> =>
    runs
      ? { type: "handOver", ...assignment, by: await arrangerOf(services, newest, playerId, wish) }
      : { type: "assignSeat", ...assignment };
  // Who may not change the seat learns nothing of the player whom they name.
  await command(game);
  if (bot && game.options?.rated)
    throw invalid({ pointer: "/bot", detail: "A rated game has no built-in bot." });
  if (invite === undefined) return applyCommand(services, game, { key, command });

  if (!(await loadActiveAccount(services.table, invite)))
    throw invalid({ pointer: "/invite", detail: NO_SUCH_INVITEE });
  const leaver = game.state.seats[seat];
  const others = participantsOf(game.state).filter(
    (id) => id !== leaver?.player?.id && id !== leaver?.invited,
  );
  await guardInvitation(services, playerId, [invite], others);
  const charges = await invitationCharges(services, { id: playerId, address }, invite);
  return applyCommand(services, game, { key, command, charges });
}
