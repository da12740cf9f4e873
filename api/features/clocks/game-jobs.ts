import type { GameState } from "../../../engine/index.ts";
import { isAutomatic } from "../../../engine/index.ts";
import type { Services } from "../../platform/contract/services.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { modifyItem, replaceItem } from "../../platform/items/modify.ts";
import { asJob, dueAtOf } from "../../platform/jobs/due.ts";
import { settleAll } from "../../platform/settle-all.ts";
import type { Item } from "../../platform/table/table.ts";
import type { GameOptions } from "../games/log/commit.ts";
import type { Projection } from "../games/projections/projection.ts";
import { countdownOf } from "./timing.ts";

/** It holds no data: its key names the game, and its due time is in the index. */
export const gameJobs = itemKind<never>()({
  name: "job",
  pk: "job#{game}",
  sk: "{job}",
  patterns: { job: "clock|expiry|chain#\\d+" },
});

/** The jobs that a game in this state needs, by name, and when each is first due. */
function jobsOf(state: GameState | null, options: GameOptions | undefined): Map<string, number> {
  const jobs = new Map<string, number>();
  if (!state) return jobs;
  const countdown = countdownOf({ state, options });
  if (countdown)
    jobs.set(countdown.reminder === null ? "expiry" : "clock", countdown.reminder ?? countdown.end);
  if (isAutomatic(state)) jobs.set(`chain#${state.version}`, Date.parse(state.updatedAt));
  return jobs;
}

function jobItem(services: Services, game: string, job: string, dueAt: number): Item {
  const key = gameJobs.key({ game, job });
  return asJob(services, { ...key, format: gameJobs.format }, dueAt);
}

/** A job that a late `react` creates after its deletion finds nothing to do, and deletes itself. */
function createJob(services: Services, item: Item): Promise<unknown> {
  return replaceItem(services, null, item, false);
}

/** A turn that was given more time may end before its job fires, which must then come forward. */
function resetClock(services: Services, game: string, dueAt: number): Promise<unknown> {
  const item = jobItem(services, game, "clock", dueAt);
  return modifyItem(services, item, () => item, { durable: false });
}

export const gameJobProjection: Projection = {
  // As a rule a turn's deadline is later than the last, so a clock is created once. When it fires early, it sets itself again.
  apply(services, { gameId: game, before, after, options }) {
    const [had, needs] = [jobsOf(before, options), jobsOf(after, options)];
    const added = [...needs].filter(([job]) => !had.has(job));
    const dropped = [...had.keys()].filter((job) => !needs.has(job));
    const lengthened = before?.turn?.addedSeconds && before.turn.number !== after.turn?.number;
    const nextReminder = lengthened && needs.get("clock");
    return settleAll([
      ...(nextReminder ? [resetClock(services, game, nextReminder)] : []),
      ...added.map(([job, dueAt]) => createJob(services, jobItem(services, game, job, dueAt))),
      ...dropped.map((job) =>
        services.table.delete(gameJobs.key({ game, job }), { durable: false }),
      ),
    ]);
  },
  derived: {
    kind: gameJobs,
    revision: "dueSk",
    itemsOf(services, log) {
      const last = log.at(-1);
      if (!last) return [];
      // After an import, the time from the last event to `importedAt` counts as an outage.
      return [...jobsOf(last.after, last.options)].map(([job, dueAt]) => ({
        ...jobItem(services, last.gameId, job, dueAt),
        lastEventAt: Date.parse(last.after.updatedAt),
      }));
    },
    write: (services, item) => createJob(services, { ...item, importedAt: services.now() }),
    accepts(stored, wanted, last, details) {
      // A job too many finds nothing to do, and deletes itself.
      if (!wanted || !last) return true;
      // A clock that has sent its reminder is set for the deadline. A chain may be waiting for its share.
      const latest = stored.sk.startsWith("chain")
        ? Number.MAX_SAFE_INTEGER
        : countdownOf({ state: last.after, options: last.options }, details)?.end;
      return (dueAtOf(stored) ?? Number.POSITIVE_INFINITY) <= (latest ?? 0);
    },
  },
};
