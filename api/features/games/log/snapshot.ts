import type { Attributes, Item } from "../../../platform/table/table.ts";
import type { Commit, Game, Snapshot } from "./commit.ts";
import { commitKey, commits, gameIdOf } from "./commit.ts";

export const SNAPSHOT_EVERY = 16;

/** Raise it whenever `GameState` changes shape. A snapshot of another format is skipped until a migration replaces it. */
const SNAPSHOT_FORMAT = 4;

export function snapshotAttributes(snapshot: Snapshot): Attributes {
  return { snapshot: JSON.stringify(snapshot), snapshotFormat: SNAPSHOT_FORMAT };
}

/** A commit as it is stored, with a snapshot where one is due, and the game after it. */
export function commitItem(
  after: Game,
  commit: Commit,
  attributes: Attributes,
): { item: Item; game: Game } {
  const key = commitKey(after.id, after.state.version - commit.events.length + 1);
  const item = { ...commits.item(key, commit), ...attributes };
  if (after.commitsSinceSnapshot < SNAPSHOT_EVERY) return { item, game: after };
  const snapshot: Snapshot = {
    state: after.state,
    secrets: after.secrets,
    receipts: after.receipts,
    rematchOf: after.rematchOf,
    options: after.options,
  };
  return {
    item: { ...item, ...snapshotAttributes(snapshot) },
    game: { ...after, commitsSinceSnapshot: 0 },
  };
}

/** The game after this commit, by its snapshot. Snapshots are disposable: a bad one counts as none. */
export function snapshotIn(item: Item): Game | null {
  if (item.snapshotFormat !== SNAPSHOT_FORMAT) return null;
  const { events } = commits.read(item);
  try {
    const { state, secrets, receipts, rematchOf, options }: Snapshot = JSON.parse(
      String(item.snapshot),
    );
    if (state.version !== events.at(-1)?.seq) return null;
    return {
      id: gameIdOf(item),
      state,
      newest: state,
      secrets,
      receipts,
      rematchOf,
      options,
      recent: events,
      commitsSinceSnapshot: 0,
      sideItems: [],
    };
  } catch {
    return null;
  }
}
