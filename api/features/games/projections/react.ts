import { isAutomatic } from "../../../../engine/index.ts";
import type { JobKind } from "../../../platform/contract/job-kind.ts";
import type { Services } from "../../../platform/contract/services.ts";
import { perProcess } from "../../../platform/contract/services.ts";
import { NOT_DUE } from "../../../platform/jobs/due.ts";
import { settleAll } from "../../../platform/settle-all.ts";
import type { Item } from "../../../platform/table/table.ts";
import type { Committed } from "../log/commit.ts";
import { commitKey, commits, gameIdOf } from "../log/commit.ts";
import { gameLog } from "../log/game-log.ts";
import { projectionsOf } from "./projection.ts";

/** A player's own draw, a third of all moves, leaves the turn as it was, so most projections skip it. */
export function isOwnDraw({ before, events, after }: Committed): boolean {
  const drewOnly = events.every(({ type }) => type === "cardsDrawn" || type === "pileReshuffled");
  if (!drewOnly || before === null || isAutomatic(before) || isAutomatic(after)) return false;
  // The first move after a missed turn clears a count that lists show.
  return before.seats.every(({ timeouts }, seat) => timeouts === after.seats[seat]?.timeouts);
}

const projections = perProcess(({ features }) => projectionsOf(features));

/** Applies a commit to the projections. It may run twice, late and out of order. */
export function react(services: Services, commit: Committed): Promise<void> {
  const all = projections(services);
  const concerned = isOwnDraw(commit) ? all.filter(({ includesDraws }) => includesDraws) : all;
  return settleAll(concerned.map(async ({ apply }) => apply(services, commit)));
}

/** For a commit's item, as the stream or the due index hands it over. */
export async function committedIn(services: Services, item: Item): Promise<Committed> {
  const commit = await gameLog(services).follow(gameIdOf(item), commits.read(item));
  return { ...commit, watchable: item.watchable === 1 };
}

/** A commit that is `marked` is in the due index, where the sweep finds it until this has run. */
export async function reactAndClear(
  services: Services,
  commit: Committed,
  marked: boolean,
): Promise<void> {
  await react(services, commit);
  if (!marked) return;
  const key = commitKey(commit.gameId, (commit.before?.version ?? 0) + 1);
  await services.table.update(key, NOT_DUE, { durable: false });
}

export const reactJob: JobKind = {
  item: commits,
  name: () => "react",
  run: async (services, item) => reactAndClear(services, await committedIn(services, item), true),
};
