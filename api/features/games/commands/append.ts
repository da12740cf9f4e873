import type { Accepted } from "../../../../engine/index.ts";
import type { Services } from "../../../platform/contract/services.ts";
import { randomId } from "../../../platform/ids.ts";
import { dueAttributes } from "../../../platform/jobs/due.ts";
import { REACT_ATTRIBUTE } from "../../../platform/table/definition.ts";
import { SECOND } from "../../../platform/time.ts";
import { hasWatchLink } from "../access.ts";
import { advance, type Commit, commitKey, type Game } from "../log/commit.ts";
import { gameLog } from "../log/game-log.ts";
import { longPolls } from "../projections/long-polls.ts";
import { isOwnDraw, reactAndClear } from "../projections/react.ts";

/** How long the request's own `react` has before the sweep takes the commit up. */
const REACT_GRACE = 2 * SECOND;

/** Appends one commit, wakes long polls and starts `react`. Null where the race was lost. */
export async function appendCommit(
  services: Services,
  id: string,
  game: Game | null,
  { events, state }: Accepted,
  extras: Omit<Commit, "events">,
): Promise<Game | null> {
  const commit = { events, ...extras };
  const { rematchOf, options } = game ?? extras;
  const committed = {
    gameId: id,
    before: game?.state ?? null,
    events,
    after: state,
    rematchOf,
    options,
    watchable: game !== null && hasWatchLink(game),
  };
  const key = commitKey(id, (game?.state.version ?? 0) + 1);
  const { settings } = services;
  const marked = settings.markCommits && !isOwnDraw(committed);
  const appended = await gameLog(services).append(advance(id, game, commit, state), commit, {
    rev: randomId(services.random, 10),
    [REACT_ATTRIBUTE]: 1,
    // So that `react` learns it with no read.
    ...(committed.watchable && { watchable: 1 }),

    ...(marked && dueAttributes(settings, key, services.now() + REACT_GRACE)),
  });
  if (!appended) return null;
  longPolls(services).wake(id);
  services.afterResponse({
    line: { kind: "react", name: "react", key: `${key.pk}/${key.sk}` },
    run: () => reactAndClear(services, committed, marked),
  });
  return appended;
}
