import type { GameState } from "../../engine/index.ts";
import { gameJobs } from "../features/clocks/game-jobs.ts";
import { heartbeat, heartbeats } from "../features/clocks/outages.ts";
import { countdownOf } from "../features/clocks/timing.ts";
import { participantsOf } from "../features/games/access.ts";
import { gameIdOf, isCommit } from "../features/games/log/commit.ts";
import { findDrift } from "../features/games/projections/drift.ts";
import { projectionsOf } from "../features/games/projections/projection.ts";
import { playersIn } from "../features/games/views/present.ts";
import { noteStoredGame } from "../features/player-changes/projection.ts";
import { accountKey, accounts, playersWithoutItem } from "../features/players/account.ts";
import type { Services } from "../platform/contract/services.ts";
import { perProcess } from "../platform/contract/services.ts";
import { replaceItem } from "../platform/items/modify.ts";
import { dueAtOf } from "../platform/jobs/due.ts";
import type { Item } from "../platform/table/table.ts";
import { iso } from "../platform/time.ts";

/**
 * Release 0.1.0 didn't record when its server ran. A clock that ran out while it was off is marked
 * as imported, so that it gets back the time since its game's last event.
 */
async function creditDowntime(services: Services, game: string, state: GameState): Promise<void> {
  const { table, settings } = services;
  const countdown = countdownOf({ state });
  const stored = countdown && (await table.get(heartbeats.key({})));
  const beat = countdown && (stored ? heartbeats.read(stored) : await heartbeat(services));
  if (!countdown || !beat || settings.outageAfterMs === null) return;
  const key = gameJobs.key({ game, job: countdown.reminder === null ? "expiry" : "clock" });
  const job = await table.get(key);
  if (!job || job.importedAt) return;
  // A job that has failed once is due later than its clock.
  if (Math.min(dueAtOf(job) ?? 0, countdown.end) >= beat.first - settings.outageAfterMs) return;
  await table.update(key, { lastEventAt: Date.parse(state.updatedAt), importedAt: beat.first });
}

/** Earlier releases kept no tombstone, so a game's player who has no account is taken to be deleted. */
async function rememberDeleted(services: Services, ids: readonly string[]): Promise<void> {
  for (const id of await playersWithoutItem(services.table, ids)) {
    const data = { id, deletedAt: iso(services.now()), inferred: true } as const;
    await replaceItem(services, null, accounts.item(accountKey(id), data), false);
  }
}

const counting = perProcess(() => ({ last: Promise.resolve() }));

/** Games are visited side by side, but figures and ratings take one writer at a time. */
function countInTurn(services: Services, gameId: string): Promise<void> {
  const count = async (): Promise<void> => {
    for (const { countFinished } of projectionsOf(services.features))
      await countFinished?.(services, gameId);
  };
  const line = counting(services);
  line.last = line.last.then(count, count);
  return line.last;
}

/**
 * Writes all that follows from a game's log: its rows, which lose their names, its jobs, its place in
 * its players' figures, and its notes. That also finishes any deletion, ban, block or vacation.
 */
export async function deriveGame(services: Services, item: Item): Promise<void> {
  if (!isCommit(item) || Number(item.sk) !== 1) return;
  const gameId = gameIdOf(item);
  const { history, drifts } = await findDrift(services, gameId);
  const state = history.steps.at(-1)?.after;
  if (!state || history.fault) return;
  for (const { repair } of drifts) await repair();
  await creditDowntime(services, gameId, state);
  const everSeated = history.steps.flatMap(({ events }) => playersIn(events));
  await rememberDeleted(services, [...everSeated, ...participantsOf(state)]);
  if (state.status === "finished") await countInTurn(services, gameId);
  await noteStoredGame(services, gameId, state);
}
