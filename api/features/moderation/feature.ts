import type { Feature } from "../../feature.ts";
import { PLAYERS_TAG } from "../players/feature.ts";
import { auditLines } from "./audit.ts";
import { createReport } from "./report-routes.ts";
import { reports } from "./reports.ts";

/** Reports of a nuisance, and what the operator can do about one. */
export const moderation: Feature = {
  name: "moderation",
  tag: PLAYERS_TAG,
  operations: [createReport],
  items: [reports, auditLines],
};
