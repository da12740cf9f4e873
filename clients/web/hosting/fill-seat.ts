import type { BotLevel } from "../../../engine/index.ts";
import { api } from "../session/session.ts";

/** Looks first, since someone may have sat down meanwhile and would be thrown out. */
export async function fillSeatIfEmpty(
  gameId: string,
  seat: number,
  occupant: { readonly invite: string } | { readonly bot: BotLevel },
): Promise<void> {
  const { player, bot } = (await api().getGame(gameId)).seats[seat] ?? {};
  if (!player && !bot) await api().setSeat(gameId, seat, occupant);
}
