import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Message, RequestOptions } from "../../sdk/index.ts";
import { visible } from "../browser/presence.ts";
import { queries } from "../live/queries.ts";
import { sendOnce } from "../live/send-once.ts";
import { onFrame, streaming } from "../live/stream.ts";
import { useQuery } from "../live/use-query.ts";
import { api, playerId } from "../session/session.ts";
import { isUnanswered } from "../widgets/failure.ts";
import { noteUnread } from "./unread.ts";
import { untilAnswered } from "./until-answered.ts";

interface Conversation {
  /** Oldest first. Null until the first answer. */
  readonly messages: readonly Message[] | null;
  readonly error: unknown;
  /** Null once the first message is shown. */
  readonly showEarlier: (() => Promise<void>) | null;
  say(text: string): Promise<void>;
}

const PAGE = 50;
const POLL_MS = 5000;

interface Said {
  /** Oldest first. */
  readonly messages: readonly Message[];
  /** Leads to earlier talk. */
  readonly cursor: string | null;
}

function merged(...lists: (readonly Message[] | undefined)[]): Message[] {
  const byId = new Map(lists.flatMap((list = []) => list.map((line) => [line.id, line])));
  return [...byId.values()].sort((a, b) => a.id.localeCompare(b.id));
}

/** A game's talk, kept current and marked as read for as long as it is shown. */
export function useMessages(id: string): Conversation {
  const key = ["talk", id];
  const known = (): Said | undefined => queries.getQueryData<Said>(key);
  const inSight = visible.value;

  async function loadNewest(options: RequestOptions): Promise<Said> {
    const { items, nextCursor } = await api().listMessages(id, { limit: PAGE }, options);
    const before = known();
    // Where more than a page was missed, what was known no longer joins up with it.
    const joins = before?.messages.some((line) => line.id === items.at(-1)?.id);
    if (before && joins) return { ...before, messages: merged(before.messages, items) };
    const later = before?.messages.filter((line) => line.id > (items[0]?.id ?? ""));
    return { messages: merged(items, later), cursor: nextCursor };
  }

  const { data, error, refresh } = useQuery(key, loadNewest, {
    refetchInterval: !streaming.value && POLL_MS,
  });

  function add(more: readonly Message[], change?: Pick<Said, "cursor">): void {
    const before = known();
    if (before)
      queries.setQueryData(key, { ...before, ...change, messages: merged(before.messages, more) });
    else refresh();
  }

  useLayoutEffect(
    () =>
      onFrame((frame) => {
        if (frame.type === "message" && frame.gameId === id) add([frame.message]);
        else if (frame.type === "live") refresh();
      }),
    [id],
  );

  const upTo = data?.messages.at(-1)?.id;
  useEffect(() => {
    if (!upTo || !inSight) return;
    noteUnread(id, false);
    // A failure is harmless: the talk only shows as unread again.
    api()
      .markMessagesRead(id, { upTo })
      .catch(() => {});
  }, [upTo, inSight]);

  async function showEarlier(cursor: string): Promise<void> {
    const page = await api().listMessages(id, { limit: PAGE, cursor });
    add(page.items, { cursor: page.nextCursor });
  }

  async function say(text: string): Promise<void> {
    const last = known()?.messages.at(-1)?.id ?? "";
    const isIt = (line: Message): boolean =>
      line.id > last && line.player.id === playerId.value && line.text === text;
    // The stream may have brought the line whose answer was lost.
    function heardAnyway(error: unknown): Message {
      const heard = isUnanswered(error) && data && known()?.messages.find(isIt);
      if (heard) return heard;
      throw error;
    }
    const said = await sendOnce(`talk ${id}`, { text }, (client, body, options) =>
      untilAnswered(() => client.postMessage(id, body, options).catch(heardAnyway)),
    );
    add([said]);
  }

  const cursor = data?.cursor;
  return {
    messages: data?.messages ?? null,
    error,
    showEarlier: cursor ? () => showEarlier(cursor) : null,
    say,
  };
}
