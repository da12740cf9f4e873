import * as z from "zod";
import type { Services } from "../../platform/contract/services.ts";
import type { Page, PageQuery } from "../../platform/http/paging.ts";
import { filteredPage } from "../../platform/http/paging.ts";
import { lazySchema } from "../../platform/http/schema.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { replaceItem } from "../../platform/items/modify.ts";
import { asJob } from "../../platform/jobs/due.ts";
import type { Quota } from "../../platform/limits/quotas.ts";
import { spendOn } from "../../platform/limits/quotas.ts";
import { PROBLEMS, Problem } from "../../platform/problem.ts";
import { LOST_RACE, retryLostRaces } from "../../platform/table/conditional-writes.ts";
import { queryAll } from "../../platform/table/pages.ts";
import type { Item, Key, Query, Table } from "../../platform/table/table.ts";
import { iso } from "../../platform/time.ts";
import { requireSeat } from "../games/access.ts";
import type { Game } from "../games/log/commit.ts";
import { receiptFor } from "../games/log/no-op-receipts.ts";
import type { RequestKey } from "../games/log/receipts.ts";
import { findReceipt, requestKey } from "../games/log/receipts.ts";
import { hasTalk, nameTime } from "../games/views/present.ts";
import type { Roster } from "../players/roster.ts";
import { loadRoster, playerAt } from "../players/roster.ts";
import type { TalkMessage } from "./message-schema.ts";

export const MESSAGE_QUOTA: Quota = { name: "messages", limit: 1000, of: "lines of table talk" };

/** A repeat is looked for among this many of a game's newest messages. */
const KEYS_SEARCHED = 100;

export interface StoredMessage {
  readonly playerId: string;
  /** Empty once it is erased. The item stays, so that its number isn't given out again. */
  readonly text: string;
  readonly createdAt: string;
  readonly key?: RequestKey | undefined;
}

export const messages = itemKind<StoredMessage>()({
  name: "message",
  pk: "talk#{game}",
  sk: "{id}",
  patterns: { id: "\\d{8}" },
  backup: {
    schema: lazySchema(() =>
      z.object({ playerId: z.string(), text: z.string(), createdAt: z.string() }),
    ),
  },
});

export function messageKey(game: string, number: number): Key {
  return messages.key({ game, id: String(number).padStart(8, "0") });
}

export function isErased(item: Item): boolean {
  return messages.read(item).text === "";
}

export function talkOf(game: string): Omit<Query, "limit"> {
  return { pk: messages.partition({ game }) ?? "", descending: true };
}

/** Talk is among those seated and the organizer. Watchers and the invited don't hear it. */
export function requireAtTable(game: Game, playerId: string): void {
  if (playerId !== game.state.settings.organizer?.id) requireSeat(game, playerId);
}

export function speakerOf(item: Item): string {
  return messages.read(item).playerId;
}

/** The speaker is named as the game names its players. */
export function presentMessage({ newest }: Game, item: Item, roster: Roster): TalkMessage {
  const { playerId, text, createdAt } = messages.read(item);
  return { id: item.sk, player: playerAt(roster, playerId, nameTime(newest)), text, createdAt };
}

export async function readMessage(
  services: Services,
  game: Game,
  number: number,
): Promise<TalkMessage | null> {
  const item = await services.table.get(messageKey(game.id, number));
  if (!item || isErased(item)) return null;
  const message = presentMessage(game, item, await loadRoster(services.table, [speakerOf(item)]));
  // The job that erases it may not have got here yet.
  return message.player.deleted ? null : message;
}

/** The message that this key first posted. Throws where the key was used for another request. */
function repeatAmong(newest: readonly Item[], key: RequestKey): Item | undefined {
  return newest.find((item) => {
    const earlier = messages.read(item).key;
    return earlier && findReceipt({ [earlier.owner]: [[earlier.key, earlier.request, 0, 0]] }, key);
  });
}

/** Messages are numbered by a conditional put. Each is written as a job, which tells the table of it. */
export async function addMessage(
  services: Services,
  game: Game,
  playerId: string,
  text: string,
  idempotencyKey: string | null,
): Promise<{ item: Item; repeated: boolean }> {
  const { table, now } = services;
  const key = requestKey(playerId, idempotencyKey, ["message", text]) ?? undefined;
  // Throws where the key was used for a move or the like.
  if (key) receiptFor(game, key);
  requireAtTable(game, playerId);
  if (!hasTalk(game)) throw new Problem(PROBLEMS.not_allowed, "Table talk is off in this game.");
  return retryLostRaces(async () => {
    const newest = await table.query({ ...talkOf(game.id), limit: key ? KEYS_SEARCHED : 1 });
    const repeat = key && repeatAmong(newest, key);
    if (repeat) return { item: repeat, repeated: true };
    const place = messageKey(game.id, Number(newest[0]?.sk ?? 0) + 1);
    const message = messages.item(place, { playerId, text, createdAt: iso(now()), key });
    const item = await spendOn(services, [{ quota: MESSAGE_QUOTA, subject: playerId }], () =>
      replaceItem(services, null, asJob(services, message)),
    );
    return item ? { item, repeated: false } : LOST_RACE;
  });
}

/** How many messages a request looks through where some of them are erased. */
const MOST_SEARCHED = 1000;

/** Leaves out what is erased, and what the `hidden` players said. */
export async function pageOfTalk(
  table: Table,
  game: string,
  query: PageQuery,
  hidden: ReadonlySet<string>,
): Promise<Page<Item>> {
  const isShown = (item: Item): boolean => !isErased(item) && !hidden.has(speakerOf(item));
  return filteredPage(table, talkOf(game), query, MOST_SEARCHED, isShown);
}

/** Everyone whose talk a game still holds. */
export async function speakersIn(table: Table, game: string): Promise<Set<string>> {
  const speakers = new Set<string>();
  for await (const item of queryAll(table, talkOf(game)))
    if (!isErased(item)) speakers.add(speakerOf(item));
  return speakers;
}
