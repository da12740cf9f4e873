import { QUERY_PAGE } from "../../../platform/table/pages.ts";
import type { Item, Key, Table } from "../../../platform/table/table.ts";
import { UnreadableItem } from "../../../platform/table/table.ts";
import type { Commit, Committed, Game } from "./commit.ts";
import { advance, commitKey, commits, isCommit } from "./commit.ts";

/** One commit, and the game after it, replayed from the start without snapshots. */
export interface Step extends Committed {
  readonly key: Key;
  readonly commit: Commit;
  readonly game: Game;
}

export function nextStep(gameId: string, previous: Step | undefined, commit: Commit): Step {
  const before = previous?.after ?? null;
  const first = (before?.version ?? 0) + 1;
  const key = commitKey(gameId, first);
  try {
    const { events } = commit;
    if (events.some(({ seq }, index) => seq !== first + index)) {
      throw new UnreadableItem(key, "is missing from the log");
    }
    const game = advance(gameId, previous?.game ?? null, commit);
    return {
      gameId,
      key,
      commit,
      events,
      before,
      after: game.state,
      rematchOf: game.rematchOf,
      options: game.options,
      game,
    };
  } catch (error) {
    throw error instanceof UnreadableItem ? error : new UnreadableItem(key, "can't be replayed");
  }
}

export interface StoredStep extends Step {
  readonly item: Item;
}

export interface History {
  readonly gameId: string;
  /** As far as the log can be read. */
  readonly steps: readonly StoredStep[];
  /** Why it can't be read further. */
  readonly fault: string | null;
}

export async function readHistory(table: Table, gameId: string): Promise<History> {
  const steps: StoredStep[] = [];
  const nextKey = (): Key => commitKey(gameId, (steps.at(-1)?.after.version ?? 0) + 1);
  try {
    for (;;) {
      const { pk, sk: from } = nextKey();
      const page = await table.query({ pk, from, limit: QUERY_PAGE });
      const found = page.filter(isCommit);
      const known = steps.length;
      for (const item of found) {
        if (item.sk !== nextKey().sk) break;
        steps.push({ ...nextStep(gameId, steps.at(-1), commits.read(item)), item });
      }
      const taken = steps.length - known;
      if (taken === found.length && (page.length < QUERY_PAGE || found.length === 0))
        return { gameId, steps, fault: null };
      // A query isn't atomic and can miss a concurrent commit, so a gap counts only at a page's start.
      if (taken === 0) throw new UnreadableItem(nextKey(), "is missing from the log");
    }
  } catch (error) {
    if (!(error instanceof UnreadableItem)) throw error;
    return { gameId, steps, fault: error.message };
  }
}
