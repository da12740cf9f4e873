import pMap from "p-map";
import type { JobKind } from "../../platform/contract/job-kind.ts";
import type { Services } from "../../platform/contract/services.ts";
import { replaceItem } from "../../platform/items/modify.ts";
import { asJob, dueShard, reschedule } from "../../platform/jobs/due.ts";
import type { Item } from "../../platform/table/table.ts";
import { keyOf } from "../../platform/table/table.ts";
import { changeDetails } from "../games/commands/change-details.ts";
import type { Game } from "../games/log/commit.ts";
import { detailsOf } from "../games/log/details.ts";
import { gameLog } from "../games/log/game-log.ts";
import { gameJobs } from "./game-jobs.ts";
import { outageCredits, outagesFor } from "./outages.ts";
import { withOutagesGivenBack } from "./timing.ts";

/** False where the game's clock is owed nothing. */
export async function giveOutagesBack(services: Services, job: Item, game: Game): Promise<boolean> {
  const outages = await outagesFor(services, job);
  if (!withOutagesGivenBack(game, detailsOf(game), outages)) return false;
  await changeDetails(services, game.id, (details) =>
    // A later turn's extra time must not be replaced by a runner that has been slow.
    (details.extraTime?.turn ?? 0) > game.state.turnsStarted
      ? null
      : withOutagesGivenBack(game, details, outages),
  );
  return true;
}

const PAGE = 25;
const SHARDS_AT_ONCE = 4;

/** Credits the clocks on one page of a shard, the soonest first. Answers where the next page starts. */
async function creditPage(services: Services, shard: number, from: string): Promise<string | null> {
  const { table } = services;
  const query = { index: "due", pk: dueShard(shard), from: from || undefined } as const;
  const due = await table.query({ ...query, limit: PAGE + 1 });
  for (const entry of due.slice(0, PAGE)) {
    const params = gameJobs.match(entry);
    if (!params || params.job.startsWith("chain")) continue;
    const [job, game] = await Promise.all([
      table.get(keyOf(entry)),
      gameLog(services).load(params.game),
    ]);
    if (job && game) await giveOutagesBack(services, job, game);
  }
  return due[PAGE]?.dueSk?.toString() ?? null;
}

/**
 * Every running clock has a job, so the due index lists them all. A clock that this hasn't reached
 * loses nothing, since its own job gives the outage back before it runs out.
 */
export const outageCreditJob: JobKind = {
  item: outageCredits,
  async run(services, item) {
    const cursors = await pMap(
      outageCredits.read(item),
      (from, shard) => (from === null ? null : creditPage(services, shard, from)),
      { concurrency: SHARDS_AT_ONCE },
    );
    if (cursors.every((from) => from === null)) await reschedule(services, item, null);
    // Where a new outage has started the job afresh meanwhile, this write is refused.
    else
      await replaceItem(services, item, asJob(services, outageCredits.item(item, cursors)), false);
  },
};
