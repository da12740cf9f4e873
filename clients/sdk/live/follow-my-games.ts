import type { Operations } from "../generated/operations.ts";
import type { RequestOptions } from "../transport.ts";
import { CONNECT_MS, RECHECK_MS } from "./catch-up.ts";
import type { Connection } from "./connection.ts";
import { Inbox } from "./inbox.ts";
import { MyGames, type MyGamesUpdate } from "./my-games.ts";

/** Lists trail the games, so they are read again this long after a new socket. */
const SECOND_LOOK_MS = 3000;
/** Lists don't show every change, such as another player's draw, so some rechecks fetch each game. */
const THOROUGH_EVERY = 5;
/** With no socket, the pause is a tenth of the time since the last change, within these bounds. */
const POLL_MS = { least: 1000, most: 15_000 };

/**
 * How many message ids are kept to drop duplicates. A duplicate comes soon, so a few are enough.
 */
const MESSAGES_REMEMBERED = 200;

export async function* followMyGames(
  api: Operations,
  connection: Connection,
  after: Readonly<Record<string, number>>,
  options: RequestOptions,
): AsyncGenerator<MyGamesUpdate, void> {
  const games = new MyGames(api, (await api.getMe(options)).id, after, options);
  const inbox = new Inbox(connection, options.signal);
  let changedAt = Date.now();
  let rechecks = 0;
  let heard: string[] = [];

  function isFirstCopy(key: string): boolean {
    if (heard.includes(key)) return false;
    heard = [...heard.slice(-MESSAGES_REMEMBERED), key];
    return true;
  }

  async function* noted(
    updates: AsyncGenerator<MyGamesUpdate, void>,
  ): AsyncGenerator<MyGamesUpdate, void> {
    for await (const update of updates) {
      changedAt = Date.now();
      yield update;
    }
  }

  try {
    let notice = await inbox.next(CONNECT_MS);
    let recheckAt = 0;
    for (;;) {
      const fresh = notice?.type === "live";
      if (fresh || Date.now() >= recheckAt) {
        yield* noted(games.recheck(fresh || ++rechecks % THOROUGH_EVERY === 0));
        const poll = Math.min(POLL_MS.most, Math.max(POLL_MS.least, (Date.now() - changedAt) / 10));
        recheckAt = Date.now() + (inbox.live ? (fresh ? SECOND_LOOK_MS : RECHECK_MS) : poll);
      }
      // Wait a moment: most sockets reconnect by then, and the recheck on reconnecting is enough.
      if (notice?.type === "down") recheckAt = Math.min(recheckAt, Date.now() + POLL_MS.least);
      if (notice?.type === "game") yield* noted(games.look(notice.game.id, notice));
      if (notice?.type === "message" && isFirstCopy(`${notice.gameId} ${notice.message.id}`))
        yield notice;
      const { gameId } = notice?.type === "gone" || notice?.type === "problem" ? notice : {};
      if (gameId) yield* noted(games.look(gameId, null));
      notice = await inbox.next(Math.max(0, recheckAt - Date.now()));
    }
  } finally {
    inbox.close();
  }
}
