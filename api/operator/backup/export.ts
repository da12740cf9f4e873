import { pMapIterable } from "p-map";
import { participantsOf } from "../../features/games/access.ts";
import { commits } from "../../features/games/log/commit.ts";
import { readHistory, type StoredStep } from "../../features/games/log/history.ts";
import { projectionsOf } from "../../features/games/projections/projection.ts";
import { MIGRATIONS } from "../../migrations/list.ts";
import { isMigrated, loadRecord } from "../../migrations/record.ts";
import type { Services } from "../../platform/contract/services.ts";
import { dueAtOf } from "../../platform/jobs/due.ts";
import { settleAll } from "../../platform/settle-all.ts";
import { REACT_ATTRIBUTE } from "../../platform/table/definition.ts";
import { MINUTE } from "../../platform/time.ts";
import { takeInventory } from "../inventory.ts";
import { messageOf, type Progress } from "../report.ts";
import type { Entry, SourceItems } from "../source-items.ts";
import { readGameItems, readPartition, readPlayerItems } from "../source-items.ts";
import type { Contents } from "./contents.ts";
import { countEntry } from "./contents.ts";
import { endLine, headerLine, lineOf } from "./format.ts";

export interface Exported extends Contents {
  /** What is left out. One broken item must not cost the backup of all the others. */
  faults: string[];
}

/**
 * Hands `write` an export, piece by piece, while games go on. Games are read first, so that every
 * player and delivery that their commits led to exists by the time that those are read.
 */
export async function exportData(
  services: Services,
  write: (text: string) => Promise<unknown>,
  progress: Progress,
): Promise<Exported> {
  // Migrations depend on each other, so an import of data that is part way through them starts them again.
  const migrations = isMigrated(await loadRecord(services.table)) ? MIGRATIONS.length : 0;
  const { games, players, serverPartitions, faults } = await takeInventory(services, progress);
  const exported: Exported = { games: 0, players: 0, deliveries: 0, faults };
  const versions = new Map<string, number>();
  let written = 0;
  // An item may refer to a move that was made after its game was read.
  const fits = ({ kind, item }: Entry): boolean => {
    const log = kind.backup?.refersTo?.(kind.read(item));
    return !log || log.version <= (versions.get(log.id) ?? 0);
  };
  async function emit(found: SourceItems): Promise<void> {
    const entries = found.entries.filter(fits);
    exported.faults.push(...found.faults);
    for (const entry of entries) countEntry(exported, entry);
    written += entries.length;
    await write(entries.map(lineOf).join(""));
  }

  await write(headerLine(migrations));
  let done = 0;
  for await (const game of pMapIterable([...games].sort(), (id) => readGame(services, id), {
    concurrency: 8,
  })) {
    const last = game.steps.at(-1);
    if (last) versions.set(last.gameId, last.after.version);
    await emit(game);
    // They may have signed up since the inventory.
    for (const id of last ? participantsOf(last.after) : []) players.add(id);
    progress("Exporting games", ++done, games.size);
  }
  exported.games = versions.size;

  done = 0;
  const read = (id: string): Promise<SourceItems> => readPlayerItems(services, id);
  for await (const player of pMapIterable([...players].sort(), read, { concurrency: 8 })) {
    await emit(player);
    progress("Exporting players", ++done, players.size);
  }
  for (const pk of [...serverPartitions].sort()) await emit(await readPartition(services, pk));
  await write(endLine({ entries: written }));
  return exported;
}

async function readGame(
  services: Services,
  game: string,
): Promise<SourceItems & { steps: readonly StoredStep[] }> {
  const { steps, fault } = await readHistory(services.table, game);
  const beside = steps.length > 0 && !fault ? await readGameItems(services, game) : null;
  const entries = [
    ...steps.map(({ item }) => ({ kind: commits, item })),
    ...(beside?.entries ?? []),
  ];
  const faults = fault ? [`${fault} The game is exported up to there.`] : (beside?.faults ?? []);
  // An import applies no commit, so projections that write source data must catch up first.
  const projections = projectionsOf(services.features).filter(({ recover }) => recover);
  for (const step of steps.filter((step) => awaitsReact(services, step))) {
    await settleAll(projections.map(({ apply }) => apply(services, step))).catch((error: unknown) =>
      faults.push(
        `What follows from event ${step.after.version} of game ${game} is left out. ${messageOf(error)}`,
      ),
    );
  }
  return { entries, faults, steps };
}

/** A stream leaves no mark on the commits that it has yet to hand over, so there their age decides. */
function awaitsReact({ settings, now }: Services, { item, after }: StoredStep): boolean {
  const recent = Date.parse(after.updatedAt) > now() - MINUTE;
  return dueAtOf(item) !== null || (settings.sharedTable && recent && REACT_ATTRIBUTE in item);
}
