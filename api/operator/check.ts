import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { pMapIterable } from "p-map";
import { verify } from "../../engine/index.ts";
import { participantsOf } from "../features/games/access.ts";
import type { Snapshot } from "../features/games/log/commit.ts";
import type { History, StoredStep } from "../features/games/log/history.ts";
import { snapshotIn } from "../features/games/log/snapshot.ts";
import { findDrift } from "../features/games/projections/drift.ts";
import { isTombstone, playersWithoutItem } from "../features/players/account.ts";
import { isMigrated, loadRecord } from "../migrations/record.ts";
import type { Services } from "../platform/contract/services.ts";
import { dueAtOf } from "../platform/jobs/due.ts";
import { SECOND } from "../platform/time.ts";
import {
  figureFaults,
  isMiscounted,
  ledgerFaults,
  REBUILD_MENDS,
  ratingFaults,
  readLedger,
} from "./check-records.ts";
import { takeInventory } from "./inventory.ts";
import { hasOldCommits, NOT_MIGRATED } from "./migrated.ts";
import type { Progress } from "./report.ts";
import type { SourceItems } from "./source-items.ts";
import { readGameItems, readPartition, readPlayerItems } from "./source-items.ts";
import { tournamentFaults } from "./tournaments.ts";

export interface Checked {
  games: number;
  events: number;
  players: number;
  faults: string[];
}

/** How long lists and jobs may trail a move before that is a fault. */
const MAY_TRAIL_FOR = 5 * SECOND;

/** Replays every log, verifies it against the rules and its seed, and compares what follows from it. It writes nothing. */
export async function check(services: Services, progress: Progress): Promise<Checked> {
  const { games, players, tournaments, serverPartitions, faults } = await takeInventory(
    services,
    progress,
  );
  const checked: Checked = { games: 0, events: 0, players: 0, faults };
  const migrated = isMigrated(await loadRecord(services.table));
  if (!migrated) faults.push(NOT_MIGRATED);
  const { table } = services;
  // Before the logs, so that every game in it has finished by the time that it is read.
  const ledger = await readLedger(table);
  for (const gameId of ledger?.games.keys() ?? []) games.add(gameId);
  async function look(gameId: string): Promise<{ history: History; stale: string[] }> {
    const { history, drifts } = await findDrift(services, gameId);
    const stale = [
      ...(drifts.length > 0 ? ["list rows or jobs"] : []),
      ...((await isMiscounted(table, history)) ? ["figures or ratings"] : []),
    ];
    return { history, stale };
  }
  const suspects = new Map<string, number>();
  let newest = 0;
  let done = 0;
  for await (const { history, stale } of pMapIterable([...games].sort(), look, {
    concurrency: 8,
  })) {
    const state = history.steps.at(-1)?.after;
    if (state || history.fault) checked.games++;
    checked.events += state?.version ?? 0;
    checked.faults.push(
      ...faultsIn(history),
      ...(ledger ? await ledgerFaults(ledger, history) : []),
      ...(await readGameItems(services, history.gameId)).faults,
    );
    for (const id of migrated && state
      ? await playersWithoutItem(services.table, participantsOf(state))
      : [])
      checked.faults.push(
        `Player ${id} of game ${history.gameId} has no account. Import a backup that holds it.`,
      );
    if (migrated && hasOldCommits(history))
      checked.faults.push(
        `An earlier release has written to game ${history.gameId} since the upgrade. "matchem rebuild" mends that.`,
      );
    // The migrations replace rows of earlier releases.
    if (migrated && stale.length > 0 && !history.steps.some(({ item }) => dueAtOf(item) !== null)) {
      suspects.set(history.gameId, history.steps.length);
      newest = Math.max(newest, state ? Date.parse(state.updatedAt) : 0);
    }
    progress("Checking games", ++done, games.size);
  }
  const read = (id: string): Promise<SourceItems> => readPlayerItems(services, id);
  done = 0;
  for await (const { entries, faults } of pMapIterable([...players].sort(), read, {
    concurrency: 8,
  })) {
    checked.faults.push(...faults);
    if (!entries.some(({ item }) => isTombstone(item))) checked.players++;
    progress("Checking players", ++done, players.size);
  }
  for (const pk of serverPartitions)
    checked.faults.push(...(await readPartition(services, pk)).faults);
  if (migrated) checked.faults.push(...(await figureFaults(services, players)));
  if (migrated && ledger) checked.faults.push(...(await ratingFaults(table, players)));

  await sleep(Math.min(MAY_TRAIL_FOR, Math.max(0, newest + MAY_TRAIL_FOR - services.now())));
  for await (const { history, stale } of pMapIterable(suspects.keys(), look, { concurrency: 8 })) {
    if (history.steps.length !== suspects.get(history.gameId)) continue;
    checked.faults.push(
      ...stale.map(
        (what) =>
          `The ${what} of game ${history.gameId} don't agree with its log. ${REBUILD_MENDS}`,
      ),
    );
  }
  // A stream may hand a game's end over late, and the table doesn't show that it is on its way.
  const trail = services.settings.sharedTable ? MAY_TRAIL_FOR : 0;
  const found = await tournamentFaults(services, tournaments, trail, progress);
  checked.faults.push(...found.filter((fault) => !checked.faults.includes(fault)));
  return checked;
}

function faultsIn({ gameId, steps, fault }: History): string[] {
  if (fault) return [fault];
  const game = steps.at(-1)?.game;
  if (!game) return [];
  const faults = steps
    .filter(hasWrongSnapshot)
    .map(
      ({ key }) => `The item ${key.pk} / ${key.sk} has a snapshot that its log doesn't lead to.`,
    );
  const verdict = verify({
    seed: game.secrets.seed,
    events: steps.flatMap(({ events }) => events),
  });
  // The record of a game in play ends early, which is no one event's fault.
  if (!verdict.ok && (verdict.seq !== null || game.state.status === "finished")) {
    faults.push(
      `Game ${gameId} is wrong at event ${verdict.seq ?? game.state.version}. ${verdict.detail}`,
    );
  }
  return faults;
}

function hasWrongSnapshot({ item, game }: StoredStep): boolean {
  const snapshot = snapshotIn(item);
  if (!snapshot) return false;

  const compared = ({ state, secrets }: Snapshot): unknown =>
    JSON.parse(JSON.stringify([state, secrets]));
  return !isDeepStrictEqual(compared(snapshot), compared(game));
}
