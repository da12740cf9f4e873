import type { JobKind } from "../platform/contract/job-kind.ts";
import { reschedule } from "../platform/jobs/due.ts";
import { DAY } from "../platform/time.ts";
import { sightings } from "./2-collect-names.ts";
import { isMigrated, loadRecord } from "./record.ts";

/** A write that timed out, or a slow process, may store a sighting after the migration that deletes them has passed. */
export const lateSightingJob: JobKind = {
  item: sightings,
  async run(services, item) {
    if (isMigrated(await loadRecord(services.table))) await services.table.delete(item);
    else await reschedule(services, item, services.now() + DAY);
  },
};
