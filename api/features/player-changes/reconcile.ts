import type { Command, GameState } from "../../../engine/index.ts";
import { ASSIGNMENTS_A_GAME, hostOf, inviterOf, seatOf } from "../../../engine/index.ts";
import type { Services } from "../../platform/contract/services.ts";
import { blockedBy } from "../blocks/blocks.ts";
import { tableBut } from "../games/access.ts";
import { applyCommand } from "../games/commands/apply-command.ts";
import { changeDetails } from "../games/commands/change-details.ts";
import { forgetGame } from "../games/game-notes.ts";
import type { Game, GameAt } from "../games/log/commit.ts";
import { isOver } from "../games/log/commit.ts";
import type { Details } from "../games/log/details.ts";
import { detailsOf } from "../games/log/details.ts";
import { gameLog } from "../games/log/game-log.ts";
import { declineCommand } from "../games/seating/joiner.ts";
import type { Account } from "../players/account.ts";
import { accountIn, accountKey } from "../players/account.ts";
import { renamedAt } from "../players/names.ts";
import { eraseTalk } from "../talk/erase.ts";
import { copyAbsences } from "../vacations/absences.ts";

declare module "../games/log/details.ts" {
  interface Details {
    /** By player: the time of the last rename that clients were told of, or "deleted". */
    readonly namesAnnounced?: Readonly<Record<string, string>>;
  }
}

/** How a deleted or banned player gets out of a game. Null where they are out of it already. */
function departure(state: GameState, playerId: string, banned: boolean): Command | null {
  const waits = state.status === "waiting";
  // A banned host didn't choose to call their table off.
  if (banned && waits && playerId === hostOf(state)?.id)
    return { type: "cancel", reason: "operator" };
  // Games that have begun go on without their organizer.
  if (playerId === state.settings.organizer?.id)
    return waits ? { type: "cancel", reason: "organizer" } : null;
  if (isOver(state)) return null;
  const seat = seatOf(state, playerId);
  if (seat === null) return declineCommand(state, playerId);
  if (state.seats[seat]?.resigned) return null;
  return { type: waits ? "leave" : "resign", seat };
}

async function withdrawal(services: Services, state: GameState): Promise<Command | null> {
  for (const [seat, { invited, offeredBy: by }] of state.seats.entries()) {
    const inviter = invited && inviterOf(state, invited);
    if (by && inviter && (await blockedBy(services, inviter.id)).has(invited))
      return { type: "handOver", seat, invited: null, bot: null, by };
  }
  return null;
}

/** What blocks call for. The player declines an invitation from someone whom they have blocked. Whoever invited or seated someone whom they have blocked removes them. */
async function parting(
  services: Services,
  state: GameState,
  playerId: string,
): Promise<Command | null> {
  if (isOver(state)) return null;
  const decline = declineCommand(state, playerId);
  const inviter = inviterOf(state, playerId)?.id ?? "";
  if (decline && (await blockedBy(services, playerId)).has(inviter)) return decline;
  if (state.status === "playing") return withdrawal(services, state);
  const host = hostOf(state)?.id;
  if (!host) return null;
  const guests = state.seats.map(({ player, invited }) => player?.id ?? invited ?? host);
  if (guests.every((id) => id === host)) return null;
  const unwelcome = await blockedBy(services, host);
  const seat = guests.findIndex((id) => unwelcome.has(id));
  if (seat < 0) return null;
  const mayAssign = (state.assignments?.count ?? 0) < ASSIGNMENTS_A_GAME;
  return mayAssign
    ? { type: "assignSeat", seat, invited: null, bot: null }
    : { type: "leave", seat };
}

/** A game holds no name, so there is none to change. Its revision rises, which has clients show it anew. */
async function announceName(
  services: Services,
  game: GameAt,
  id: string,
  account: Account | null,
): Promise<void> {
  const change = account ? renamedAt(account) : "deleted";
  const atTable = tableBut(game.state);
  if (!change || !atTable.includes(id) || (account && change < game.state.createdAt)) return;
  const announced = (details: Details): Details | null => {
    const { namesAnnounced = {} } = details;
    if (namesAnnounced[id] === change) return null;
    // Any number of people can pass through a waiting table, so those who have left are dropped.
    const kept = Object.entries(namesAnnounced).filter(([other]) => atTable.includes(other));
    return { ...details, namesAnnounced: { ...Object.fromEntries(kept), [id]: change } };
  };
  if (announced(detailsOf(game))) await changeDetails(services, game.id, announced);
}

export interface Reconciled {
  /** It took someone out of the game. */
  readonly moved: boolean;
  readonly isOver: boolean;
  readonly isDeleted: boolean;
}

/**
 * Makes a game agree with a player as they are now: deleted, banned, blocking or blocked, away or renamed.
 * It is idempotent, and doesn't need to know what has changed.
 */
export async function reconcile(
  services: Services,
  loaded: Game,
  playerId: string,
): Promise<Reconciled> {
  const item = await services.table.get(accountKey(playerId));
  // A lost account may be restored from a backup, so only a tombstone counts as a deletion.
  if (!item) return { moved: false, isOver: isOver(loaded.state), isDeleted: false };
  const account = accountIn(item);
  const command = async ({ state }: GameAt): Promise<Command | null> =>
    account && !account.bannedAt
      ? parting(services, state, playerId)
      : departure(state, playerId, account !== null);
  let game = loaded;
  // A host may have blocked several of their guests.
  while (await command(game)) {
    await applyCommand(services, game, { command });
    game = (await gameLog(services).load(game.id)) ?? game;
  }
  if (!isOver(game.state)) {
    await copyAbsences(services, game);
    await announceName(services, game, playerId, account);
  }
  if (!account) await eraseTalk(services, game, playerId);
  return { moved: game !== loaded, isOver: isOver(game.state), isDeleted: !account };
}

/** Also drops the game's note under the player, once no later change of theirs can concern it. */
export async function reconcileAndTidy(
  services: Services,
  game: Game,
  playerId: string,
): Promise<void> {
  const { isOver, isDeleted } = await reconcile(services, game, playerId);
  if (isOver || isDeleted) await forgetGame(services, playerId, "open", game.id);
}
