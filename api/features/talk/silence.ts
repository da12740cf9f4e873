import type { Services } from "../../platform/contract/services.ts";
import { paramsOf } from "../../platform/items/item-kind.ts";
import { blockedBy } from "../blocks/blocks.ts";
import { pageOfTalk } from "./messages.ts";
import { lowerMark, unreadList, unreadMarks } from "./unread.ts";

/** Lowers a reader's unread mark to the newest line that they can still hear, without this speaker's. */
export async function unmarkSilenced(
  services: Services,
  reader: string,
  game: string,
  speaker: string = reader,
): Promise<void> {
  const unheard = new Set([reader, speaker, ...(await blockedBy(services, reader))]);
  const { items } = await pageOfTalk(services.table, game, { limit: 1 }, unheard);
  await lowerMark(services, reader, game, Number(items[0]?.sk ?? 0));
}

const MARKS_CHECKED = 100;

/** For a reader who has just blocked someone. */
export async function unmarkBlocked(services: Services, reader: string): Promise<void> {
  for (const mark of await services.table.query({ ...unreadList(reader), limit: MARKS_CHECKED }))
    await unmarkSilenced(services, reader, paramsOf(unreadMarks, mark).game);
}
