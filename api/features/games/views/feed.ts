import type { GameState } from "../../../../engine/index.ts";
import type { RequestContext } from "../../../platform/contract/operation.ts";
import type { Services } from "../../../platform/contract/services.ts";
import type { Infer } from "../../../platform/http/schema.ts";
import { SECOND } from "../../../platform/time.ts";
import { authenticate, requireNotBanned } from "../../players/auth.ts";
import { loadRoster } from "../../players/roster.ts";
import { requireVisible } from "../access.ts";
import type { Game } from "../log/commit.ts";
import { isOver } from "../log/commit.ts";
import { detailsOf } from "../log/details.ts";
import { gameLog } from "../log/game-log.ts";
import type { LongPoll } from "../projections/long-polls.ts";
import { longPolls } from "../projections/long-polls.ts";
import type { feedSchema } from "../schemas/events.ts";
import type { feedQuery } from "../schemas/requests.ts";
import { playersIn, presentEvents } from "./present.ts";

const POLL = { soonest: SECOND, latest: 30 * SECOND, shareOfIdleTime: 0.1 };

/** How often a held request looks for the commits of other servers. */
const SHARED_TABLE_POLL = SECOND;

/** The longer a game has been quiet, the less often it is worth asking about. */
export function pollAfterMs(state: GameState, now: number): number {
  if (isOver(state)) return POLL.latest;
  const idle = now - Date.parse(state.updatedAt);
  // Whole seconds, so that the answer doesn't differ from one moment to the next.
  const wanted = Math.round((idle * POLL.shareOfIdleTime) / SECOND) * SECOND;
  return Math.min(POLL.latest, Math.max(POLL.soonest, wanted));
}

/** The game once it has an event after `after` or new details, or as it stands when the time is up. */
async function awaitEvents(
  services: Services,
  poll: LongPoll,
  loaded: Game,
  after: number,
  waitMs: number,
): Promise<Game> {
  const end = performance.now() + waitMs;
  try {
    for (;;) {
      // Read first: a commit may have landed between the request's own read and the poll's start.
      const game = (await gameLog(services).load(loaded.id)) ?? loaded;
      const left = end - performance.now();
      const revised = detailsOf(game).revision !== detailsOf(loaded).revision;
      if (game.state.version > after || revised || isOver(game.state) || left <= 0) return game;
      const ms = services.settings.sharedTable ? Math.min(left, SHARED_TABLE_POLL) : left;
      if (!(await poll.next(ms))) return game;
    }
  } finally {
    poll.end();
  }
}

/** A page of the feed. The request is held while there is nothing new, where the host allows it. */
export async function readFeed(
  { services, address, signal, header }: RequestContext,
  loaded: Game,
  playerId: string | null,
  { after, limit, wait, watchCode }: Infer<typeof feedQuery>,
): Promise<Infer<typeof feedSchema>> {
  requireVisible(loaded, playerId, { watchCode });
  const waitMs = Math.min(wait, services.settings.maxWaitSeconds) * SECOND;
  const holds = waitMs > 0 && loaded.state.version <= after && !isOver(loaded.state);
  const poll = holds ? longPolls(services).open(loaded.id, playerId ?? address, signal()) : null;
  if (poll) services.admission?.stepAside();
  const game = poll ? await awaitEvents(services, poll, loaded, after, waitMs) : loaded;
  // The token may have ended meanwhile, or the seat or the invitation been given up.
  if (poll) requireNotBanned(await authenticate(services, header("authorization")));
  requireVisible(game, playerId, { watchCode });
  const events = await gameLog(services).events(game, after, limit);
  const { version } = game.state;
  const askAtOnce =
    after + limit < version || (waitMs > 0 && (poll !== null || !holds) && !isOver(game.state));
  return {
    events: presentEvents(
      { game, events },
      playerId,
      await loadRoster(services.table, playersIn(events)),
    ),
    version,
    revision: detailsOf(game).revision || undefined,
    pollAfterMs: askAtOnce ? 0 : pollAfterMs(game.state, services.now()),
  };
}
