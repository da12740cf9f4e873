import { seatOf } from "../../../engine/index.ts";
import type { Services } from "../../platform/contract/services.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { unchanged } from "../../platform/table/conditional-writes.ts";
import { TTL_ATTRIBUTE } from "../../platform/table/definition.ts";
import type { Attributes, Key, Query, WriteOptions } from "../../platform/table/table.ts";
import { DAY, inSeconds } from "../../platform/time.ts";
import type { Projection } from "../games/projections/projection.ts";
import type { TalkMessage } from "./message-schema.ts";

const MARKS_KEPT = 90 * DAY;

/**
 * A game in which a player has talk to read. `last` is the newest message's number. A mark that is
 * read stays without its index keys, so that a late announcement can't bring it back.
 */
export const unreadMarks = itemKind<null>()({
  name: "unread",
  pk: "player#{player}",
  sk: "unread#{game}",
});

export function unreadList(playerId: string): Omit<Query, "limit"> {
  return { index: "list", pk: `${playerId}#unread`, descending: true };
}

function advancedTo({ now }: Services, last: number): Attributes {
  return { last, [TTL_ATTRIBUTE]: inSeconds(now() + MARKS_KEPT) };
}

function ifBehind(last: number): WriteOptions {
  return { condition: { is: "below", attribute: "last", value: last }, durable: false };
}

function writeMark(services: Services, key: Key, last: number, more: Attributes): Promise<boolean> {
  const item = { ...unreadMarks.item(key, null), ...more, ...advancedTo(services, last) };
  return services.table.put(item, ifBehind(last));
}

/** An existing mark is updated, so that it keeps `read`. */
export async function markUnread(
  services: Services,
  player: string,
  game: string,
  { id, createdAt }: TalkMessage,
): Promise<void> {
  const [key, last] = [unreadMarks.key({ player, game }), Number(id)];
  const listed = { listPk: unreadList(player).pk, listSk: `${createdAt}#${game}` };
  const changes = { ...listed, ...advancedTo(services, last) };
  if (!(await services.table.update(key, changes, ifBehind(last))))
    await writeMark(services, key, last, listed);
}

/** Having read a message ranks above its announcement, and below that of the next. */
export function markRead(
  services: Services,
  player: string,
  game: string,
  messageId: string,
): Promise<boolean> {
  const read = Number(messageId);
  return writeMark(services, unreadMarks.key({ player, game }), read + 0.5, { read });
}

/** The number of the last message that the player had read when nothing was left unread, or 0. */
export async function readUpTo({ table }: Services, player: string, game: string): Promise<number> {
  return Number((await table.get(unreadMarks.key({ player, game })))?.read ?? 0);
}

/** A mark for an erased or hidden message could never be cleared, so it falls back to the newest that is left, or 0. */
export async function lowerMark(
  { table }: Services,
  player: string,
  game: string,
  newest: number,
): Promise<void> {
  const mark = await table.get(unreadMarks.key({ player, game }));
  if (!mark?.listPk || Number(mark.last) <= newest) return;
  const change: Record<string, number | null> =
    newest > 0 ? { last: newest } : { listPk: null, listSk: null, read: Number(mark.last) };
  await table.update(mark, change, { condition: unchanged(mark, "last"), durable: false });
}

/** Someone who leaves a table, is removed or hands their seat over could never read its talk. */
export const leaverProjection: Projection = {
  async apply({ table }, { gameId: game, before, after }) {
    for (const { player } of before?.seats ?? []) {
      if (
        !player ||
        seatOf(after, player.id) !== null ||
        player.id === after.settings.organizer?.id
      )
        continue;
      const mark = unreadMarks.key({ player: player.id, game });
      await table.update(mark, { listPk: null, listSk: null }, { durable: false });
    }
  },
};
