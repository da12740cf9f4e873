import type { GameEvent, GameState } from "../../../engine/index.ts";
import type { Services } from "../../platform/contract/services.ts";
import { settleAll } from "../../platform/settle-all.ts";
import { participantsOf } from "../games/access.ts";
import { forgetGame, noteGame } from "../games/game-notes.ts";
import { isOver } from "../games/log/commit.ts";
import { gameLog } from "../games/log/game-log.ts";
import type { Projection } from "../games/projections/projection.ts";
import { playersIn } from "../games/views/present.ts";
import { accountKey, isTombstone } from "../players/account.ts";
import { noteSpeaker } from "../talk/erase.ts";
import { speakersIn } from "../talk/messages.ts";
import { reconcileAndTidy } from "./reconcile.ts";

/** Those who are seated, invited or made organizer by an event. */
function arrivalsIn(event: GameEvent): readonly string[] {
  const invited = event.type === "gameCreated" ? event.invite : [];
  const assigned = ("invited" in event && event.invited) || [];
  return [playersIn([event]), invited, assigned].flat();
}

/** The player may have changed before the game was noted, when their job couldn't find it. */
export async function noteArrival(
  services: Services,
  gameId: string,
  playerId: string,
): Promise<void> {
  await noteGame(services, playerId, "open", gameId);
  const game = await gameLog(services).load(gameId);
  if (game) await reconcileAndTidy(services, game, playerId);
}

export const arrivalProjection: Projection = {
  async apply(services, { gameId, events, after }) {
    for (const playerId of new Set(events.flatMap(arrivalsIn)))
      await noteArrival(services, gameId, playerId);
    // Leaving a table drops no note, since the player may come back. Their next job drops it.
    if (isOver(after))
      await settleAll(participantsOf(after).map((id) => forgetGame(services, id, "open", gameId)));
  },
};

/** A deleted player gets no note. Once they are out of the game, a second try wouldn't know to drop it. */
async function removeIfDeleted(services: Services, gameId: string, id: string): Promise<boolean> {
  if (!isTombstone(await services.table.get(accountKey(id)))) return false;
  const game = await gameLog(services).load(gameId);
  if (game) await reconcileAndTidy(services, game, id);
  return true;
}

/** Notes a game under all whom it concerns, where no projection has: after an import, or in a repair. */
export async function noteStoredGame(
  services: Services,
  gameId: string,
  state: GameState,
): Promise<void> {
  for (const id of isOver(state) ? [] : participantsOf(state))
    if (!(await removeIfDeleted(services, gameId, id))) await noteArrival(services, gameId, id);
  for (const id of await speakersIn(services.table, gameId))
    if (!(await removeIfDeleted(services, gameId, id))) await noteSpeaker(services, gameId, id);
}
