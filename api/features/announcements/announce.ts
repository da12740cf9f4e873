import type { JobKind } from "../../platform/contract/job-kind.ts";
import type { Services } from "../../platform/contract/services.ts";
import { paramsOf } from "../../platform/items/item-kind.ts";
import { unschedule } from "../../platform/jobs/due.ts";
import { settleAll } from "../../platform/settle-all.ts";
import { blockedBy } from "../blocks/blocks.ts";
import { tableBut } from "../games/access.ts";
import type { Game } from "../games/log/commit.ts";
import { gameLog } from "../games/log/game-log.ts";
import { sendToAll } from "../live/publish.ts";
import { directory, sendFrame } from "../live/streams.ts";
import { notify } from "../notifications/deliveries/notify.ts";
import { loadAccount } from "../players/account.ts";
import { noteSpeaker } from "../talk/erase.ts";
import type { TalkMessage } from "../talk/message-schema.ts";
import { messages, readMessage, speakerOf } from "../talk/messages.ts";
import { markUnread } from "../talk/unread.ts";

/** The others at the table, but for those who have blocked the speaker. */
async function hearersOf(services: Services, { state }: Game, speaker: string): Promise<string[]> {
  const others = tableBut(state, speaker);
  const hears = async (id: string): Promise<boolean> =>
    // A deleted player keeps their seat, and a mark for them would outlast their deletion.
    (await loadAccount(services.table, id)) !== null &&
    !(await blockedBy(services, id)).has(speaker);
  const hearing = await Promise.all(others.map(hears));
  return others.filter((_, index) => hearing[index]);
}

async function announce(services: Services, game: Game, message: TalkMessage): Promise<void> {
  const { id: gameId, state } = game;
  const subject = { id: gameId, version: state.version, occasion: Number(message.id) };
  const at = Date.parse(message.createdAt);
  const hearers = await hearersOf(services, game, message.player.id);
  await settleAll(
    hearers.flatMap((playerId) => [
      markUnread(services, playerId, gameId, message),
      notify(services, { type: "message.posted", playerId, subject, at }),
    ]),
  );
  // Last, so that a client which hears of it finds the mark. The speaker may have other devices.
  const speaker = tableBut(state).filter((id) => id === message.player.id);
  const listeners = await Promise.all([...hearers, ...speaker].map(directory(services).listener));
  await sendToAll(services, listeners, (stream) =>
    sendFrame(services, stream, { type: "message", gameId, message }),
  );
}

export const announcementJob: JobKind = {
  item: messages,
  async run(services, item) {
    const gameId = paramsOf(messages, item).game;
    await noteSpeaker(services, gameId, speakerOf(item));
    const game = await gameLog(services).load(gameId);
    const message = game && (await readMessage(services, game, Number(item.sk)));
    if (game && message) await announce(services, game, message);
    await unschedule(services, item);
  },
};
