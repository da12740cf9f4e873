import type { Operations } from "../generated/operations.ts";
import type { Game, GameEvent } from "../types.ts";
import type { Position, WatchOptions } from "./catch-up.ts";
import {
  CONNECT_MS,
  fillGap,
  isCurrent,
  isNews,
  isOver,
  RECHECK_MS,
  requireReached,
} from "./catch-up.ts";
import type { Connection, StreamNotice } from "./connection.ts";
import { Inbox } from "./inbox.ts";

/** New events. Polling doesn't bring the game with them. */
export interface Batch {
  readonly events: readonly GameEvent[];
  readonly game?: Game;
}

const WAIT_SECONDS = 25;

function concerns(notice: StreamNotice, id: string): boolean {
  if (notice.type === "game") return notice.game.id === id;
  if (notice.type === "gone" || notice.type === "problem") return notice.gameId === id;
  return notice.type === "live" || notice.type === "down";
}

function isLast({ type }: GameEvent): boolean {
  return type === "gameFinished" || type === "gameCancelled";
}

/** All that the feed has after `after`, waited for where the server holds requests. */
async function poll(
  api: Operations,
  id: string,
  after: number,
  { watchCode, ...options }: WatchOptions,
): Promise<{ events: GameEvent[]; revision: number; nextAt: number }> {
  const events: GameEvent[] = [];
  for (let last = after; ; ) {
    const page = await api.listEvents(id, { after: last, wait: WAIT_SECONDS, watchCode }, options);
    requireReached(page.version, last);
    events.push(...page.events);
    last = page.events.at(-1)?.seq ?? last;
    if (last >= page.version)
      return { events, revision: page.revision ?? 0, nextAt: Date.now() + page.pollAfterMs };
  }
}

/** Each change of one game after `start`, to its end: from the stream while it carries the game, and else by polling. */
export async function* followBatches(
  api: Operations,
  connection: Connection,
  id: string,
  start: Position,
  options: WatchOptions,
): AsyncGenerator<Batch, void> {
  const inbox = new Inbox(connection, options.signal, (notice) => concerns(notice, id));
  const { watchCode } = options;
  let known = start;
  let watchRefused = false;
  let endChecked = false;
  try {
    let notice = await inbox.next(CONNECT_MS);
    for (;;) {
      if (notice?.type === "live") watchRefused = false;
      if (notice?.type === "problem") watchRefused ||= notice.code !== "body_too_large";

      if (!inbox.live || watchRefused) {
        const { events, revision, nextAt } = await poll(api, id, known.version, options);
        const revised = revision > (known.revision ?? revision);
        known = { version: events.at(-1)?.seq ?? known.version, revision };
        if (events.length > 0) {
          const ended = events.some(isLast);
          yield { events };
          if (ended) return;
        } else if (revised) {
          const game = await api.getGame(id, { version: known.version, watchCode }, options);
          yield { events, game };
          if (isOver(game)) return;
        } else if (!endChecked) {
          // The feed doesn't say that a game was already over at `start`.
          const game = await api.getGame(id, { watchCode }, options);
          if (isOver(game) && game.version <= known.version) return;
        }
        endChecked = true;
        notice = await inbox.next(Math.max(0, nextAt - Date.now()));
        continue;
      }

      const frame = notice?.type === "game" ? notice : null;
      if (!frame || isNews(frame.game, known)) {
        const latest =
          frame && isCurrent(frame.game, known)
            ? frame
            : { game: await api.getGame(id, { watchCode }, options), events: [] };
        const update = await fillGap(api, latest, known.version, options);
        const { game } = update;
        const [news, ended] = [isNews(game, known), isOver(game)];
        known = { version: game.version, revision: game.revision };
        if (!ended && !game.you) watchRefused = !inbox.watch(id, watchCode);
        if (news) yield update;
        if (ended) return;
      }
      notice = await inbox.next(watchRefused ? 0 : RECHECK_MS);
    }
  } finally {
    inbox.close();
  }
}
