import type { Services } from "../../platform/contract/services.ts";
import { modifyItem } from "../../platform/items/modify.ts";
import { queryAll } from "../../platform/table/pages.ts";
import type { Item } from "../../platform/table/table.ts";
import { participantsOf } from "../games/access.ts";
import { forgetGame, noteGame } from "../games/game-notes.ts";
import type { GameAt } from "../games/log/commit.ts";
import { gameLog } from "../games/log/game-log.ts";
import { accountKey, isTombstone } from "../players/account.ts";
import { isErased, messages, speakerOf, talkOf } from "./messages.ts";
import { unmarkSilenced } from "./silence.ts";

/** Erases all that a player has said in a game.  */
export async function eraseTalk(services: Services, game: GameAt, speaker: string): Promise<void> {
  const own: Item[] = [];
  for await (const item of queryAll(services.table, talkOf(game.id))) {
    if (!isErased(item) && speakerOf(item) === speaker) own.push(item);
  }
  if (own.length === 0) return;
  // Marks go first: once the messages are erased, a second try would find nothing to do.
  for (const reader of participantsOf(game.state))
    if (reader !== speaker) await unmarkSilenced(services, reader, game.id, speaker);
  for (const item of own) {
    services.stopping?.throwIfAborted();
    const { createdAt } = messages.read(item);
    const erased = messages.item(item, { playerId: speaker, text: "", createdAt });
    await modifyItem(services, item, () => erased, { read: item });
  }
}

/** Notes a game under someone who has spoken in it, so that their deletion finds it. If they are deleted already, it erases their talk. */
export async function noteSpeaker(
  services: Services,
  gameId: string,
  speaker: string,
): Promise<void> {
  await noteGame(services, speaker, "talk", gameId);
  if (!isTombstone(await services.table.get(accountKey(speaker)))) return;
  const game = await gameLog(services).load(gameId);
  if (game) await eraseTalk(services, game, speaker);
  await forgetGame(services, speaker, "talk", gameId);
}
