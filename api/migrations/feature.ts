import type { Feature } from "../feature.ts";
import { sightings } from "./2-collect-names.ts";
import { lateSightingJob } from "./late-sightings.ts";
import { migrationRecords } from "./record.ts";
import { RETIRED_JOBS, RETIRED_KINDS } from "./retired.ts";
import { migrationJob } from "./run.ts";

/** Upgrades of stored data, and the kinds of item that only they know. */
export const migrations: Feature = {
  name: "migrations",
  items: [migrationRecords, sightings, ...RETIRED_KINDS],
  jobs: [migrationJob, lateSightingJob, ...RETIRED_JOBS],
};
