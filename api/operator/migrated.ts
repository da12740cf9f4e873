import { commits } from "../features/games/log/commit.ts";
import type { History } from "../features/games/log/history.ts";
import { isMigrated, loadRecord } from "../migrations/record.ts";
import type { Services } from "../platform/contract/services.ts";
import { OperatorError } from "./report.ts";

export const NOT_MIGRATED =
  "The data is still being upgraded from an earlier release. A server of this release does that by itself: as it starts, or on AWS about ten minutes after the deployment.";

/** For a command that can't run beside the migrations. */
export async function requireMigrated({ table }: Services): Promise<void> {
  if (!isMigrated(await loadRecord(table))) throw new OperatorError(NOT_MIGRATED);
}

/** Releases before 0.3.0 don't refuse upgraded data, so one may have been run on it, as by a rollback. */
export function hasOldCommits({ steps }: History): boolean {
  return steps.some(({ item }) => item.format !== commits.format);
}
