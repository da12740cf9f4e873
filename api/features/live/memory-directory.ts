import type { Table } from "../../platform/table/table.ts";
import { loadAccount } from "../players/account.ts";
import type { Directory, Listener, Watches, WatchingStream } from "./directory.ts";
import { withoutWatch, withWatch } from "./directory.ts";
import type { Stream } from "./sockets.ts";

/** Streams by id, grouped under a player or a game. */
type Groups = Map<string, Map<string, WatchingStream>>;

function enter(groups: Groups, name: string, stream: WatchingStream): void {
  groups.set(name, (groups.get(name) ?? new Map()).set(stream.id, stream));
}

function leave(groups: Groups, name: string, stream: Stream): void {
  const group = groups.get(name);
  if (group?.delete(stream.id) && group.size === 0) groups.delete(name);
}

/** For the only process on a table. A player with no stream costs a commit no read. */
export function memoryDirectory(table: Table): Directory {
  const byPlayer: Groups = new Map();
  const byGame: Groups = new Map();
  const watched = new Map<string, Watches>();

  async function listenerIn(groups: Groups, playerId: string): Promise<Listener<WatchingStream>> {
    const streams = [...(groups.get(playerId)?.values() ?? [])];
    return { streams, account: streams.length > 0 ? await loadAccount(table, playerId) : null };
  }

  return {
    add: async (stream) => enter(byPlayer, stream.playerId, stream),
    async remove(stream) {
      leave(byPlayer, stream.playerId, stream);
      for (const gameId of Object.keys(watched.get(stream.id) ?? {})) leave(byGame, gameId, stream);
      watched.delete(stream.id);
    },
    listener: async (playerId) => ({
      streams: [...(byPlayer.get(playerId)?.values() ?? [])],
      account: await loadAccount(table, playerId),
    }),
    recipient: (playerId) => listenerIn(byPlayer, playerId),
    recipients: (playerIds) => Promise.all(playerIds.map((id) => listenerIn(byPlayer, id))),
    watchers(gameId) {
      const players: Groups = new Map();
      for (const stream of byGame.get(gameId)?.values() ?? [])
        enter(players, stream.playerId, stream);
      return Promise.all([...players.keys()].map((playerId) => listenerIn(players, playerId)));
    },
    async watch(stream, gameId, watchCode) {
      watched.set(stream.id, withWatch(watched.get(stream.id) ?? {}, gameId, watchCode));
      enter(byGame, gameId, { ...stream, watchCode: watchCode ?? undefined });
    },
    async unwatch(stream, gameId) {
      leave(byGame, gameId, stream);
      watched.set(stream.id, withoutWatch(watched.get(stream.id) ?? {}, gameId));
    },
  };
}
