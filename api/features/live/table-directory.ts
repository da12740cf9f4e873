import pMap from "p-map";
import type { Services } from "../../platform/contract/services.ts";
import { randomId } from "../../platform/ids.ts";
import { itemKind, paramsOf } from "../../platform/items/item-kind.ts";
import { modifyItem, replaceItem } from "../../platform/items/modify.ts";
import { PROBLEMS, Problem } from "../../platform/problem.ts";
import { unchanged } from "../../platform/table/conditional-writes.ts";
import { TTL_ATTRIBUTE } from "../../platform/table/definition.ts";
import type { Item, Key } from "../../platform/table/table.ts";
import { inSeconds } from "../../platform/time.ts";
import { accountIn, accountKey, accounts } from "../players/account.ts";
import type { Directory, Listener, Watches, WatchingStream } from "./directory.ts";
import { withoutWatch, withWatch } from "./directory.ts";
import { MAX_STREAMS, MAX_WATCHERS, STREAM_LIFETIME } from "./limits.ts";
import type { Stream } from "./sockets.ts";

interface StoredStream extends Stream {
  readonly watched: Watches;
}

/** They sort right after the account, so that one query reads both, in one unit as a rule. */
export const openStreams = itemKind<StoredStream>()({
  name: "stream",
  pk: "player#{player}",
  sk: "account#stream#{socket}",
  patterns: { socket: ".+" },
});

/** Points at a player whose streams may watch the game. The first commit that finds none deletes it. */
export const watcherMarks = itemKind<null>()({
  name: "watcher",
  pk: "watchers#{game}",
  sk: "{player}",
});

/** Says that a player may have a stream open. Its key is known, so one read finds those of many players. */
export const streamMarks = itemKind<null>()({
  name: "streamMark",
  pk: "player#{player}",
  sk: "streaming",
});

const READS_AT_ONCE = 8;

function streamKey({ playerId, id }: Stream): Key {
  return openStreams.key({ player: playerId, socket: id });
}

function expiring(item: Item, from: number): Item {
  return { ...item, [TTL_ATTRIBUTE]: inSeconds(from + STREAM_LIFETIME) };
}

function streamItem(stream: StoredStream): Item {
  return expiring(openStreams.item(streamKey(stream), stream), stream.openedAt);
}

/** For processes that share a table: the one that sees a commit may not be the one that holds a socket. */
export function tableDirectory(services: Services): Directory {
  const { table, now, random } = services;

  async function listener(playerId: string): Promise<Listener<StoredStream>> {
    const { pk, sk: from } = accountKey(playerId);
    const to = openStreams.key({ player: playerId, socket: "~" }).sk;
    const items = await table.query({ pk, from, to, limit: 5 * MAX_STREAMS });
    const stored = items.filter(openStreams.match).map(openStreams.read);
    // The TTL may take days to delete a stream whose close went unreported.
    const ended = stored.filter(({ openedAt }) => openedAt + STREAM_LIFETIME < now());
    await Promise.all(ended.map(remove));
    return {
      account: accountIn(items.find(accounts.match) ?? null),
      streams: stored.filter((stream) => !ended.includes(stream)),
    };
  }

  /** Half a read unit shows that there is no stream. Tokens are never judged by a read that may trail. */
  async function recipient(player: string): Promise<Listener> {
    const { pk, sk: from } = openStreams.key({ player, socket: "" });
    const any = await table.query({ pk, from, to: `${from}~`, limit: 1, mayTrail: true });
    return any.length === 0 ? { account: null, streams: [] } : listener(player);
  }

  async function remove(stream: Stream): Promise<void> {
    await table.delete(streamKey(stream), { durable: false });
  }

  function marksOf(game: string): Promise<Item[]> {
    return table.query({ pk: watcherMarks.partition({ game }) ?? "", limit: 2 * MAX_WATCHERS });
  }

  async function watcherAt(mark: Item): Promise<Listener<WatchingStream>> {
    const { game, player } = paramsOf(watcherMarks, mark);
    const { account, streams: all } = await listener(player);
    const streams = all
      .filter(({ watched }) => game in watched)
      .map((stream) => ({ ...stream, watchCode: stream.watched[game] ?? undefined }));
    if (streams.length === 0)
      await table.delete(mark, { condition: unchanged(mark, "rev"), durable: false });
    return { account, streams };
  }

  function changeWatched(stream: Stream, change: (watched: Watches) => Watches): Promise<unknown> {
    return modifyItem(
      services,
      streamKey(stream),
      (item) => item && streamItem({ ...stream, watched: change(openStreams.read(item).watched) }),
    );
  }

  return {
    listener,
    recipient,
    remove,
    async add(stream) {
      const mark = streamMarks.item(streamMarks.key({ player: stream.playerId }), null);
      await Promise.all([
        replaceItem(services, null, streamItem({ ...stream, watched: {} }), false),
        table.put(expiring(mark, now()), { durable: false }),
      ]);
    },
    async recipients(players) {
      const marks = await table.getMany(players.map((player) => streamMarks.key({ player })));
      return pMap(marks, (mark) => recipient(paramsOf(streamMarks, mark).player), {
        concurrency: READS_AT_ONCE,
      });
    },
    async watchers(gameId) {
      return pMap(await marksOf(gameId), watcherAt, { concurrency: READS_AT_ONCE });
    },
    async watch(stream, game, watchCode) {
      const key = watcherMarks.key({ game, player: stream.playerId });
      if ((await marksOf(game)).filter(({ sk }) => sk !== key.sk).length >= MAX_WATCHERS) {
        throw new Problem(
          PROBLEMS.limit_reached,
          `${MAX_WATCHERS} players watch this game already. Poll its feed instead.`,
        );
      }
      await changeWatched(stream, (watched) => withWatch(watched, game, watchCode));
      // Written last and anew, so that a commit which found no watching stream can't delete it.
      await table.put(
        expiring({ ...watcherMarks.item(key, null), rev: randomId(random, 10) }, now()),
      );
    },
    async unwatch(stream, game) {
      await changeWatched(stream, (watched) => withoutWatch(watched, game));
    },
  };
}
