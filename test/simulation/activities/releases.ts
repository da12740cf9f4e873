import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { fromDynamo } from "../../../api/platform/table/dynamo-expressions.ts";

/** The build defines it, since the bundle lies elsewhere. */
declare const STORED_DATA: string;

function jsonLines(path: string) {
  const bytes = readFileSync(`${STORED_DATA}/${path}`);
  return String(path.endsWith(".gz") ? gunzipSync(bytes) : bytes)
    .trim()
    .split("\n")
    .map(JSON.parse);
}

/** What a release left in its table, and what its players saw. */
function frozen(version: string, ending: string) {
  const [seen] = jsonLines(`${version}/seen${ending}`);
  const items = jsonLines(`${version}/dynamodb${ending}`).map(fromDynamo);
  return { version, seen, items, stoppedAt: seen.now };
}

/**
 * `open` has the games that can be played on, and `timed` those whose clocks would run for weeks.
 * `halfRemoved` are the players whom the release had yet to take out of their games.
 */
export const RELEASES = [
  {
    ...frozen("0.1.0", ".jsonl"),
    keptHeartbeat: false,
    names: { ada: "Ada Ñ 愛", ben: "Ben", cy: "Cy" },
    open: ["timedOut", "long", "keyedLong", "waitsOnBen", "invited"],
    timed: ["timedOut", "waitsOnBen"],
    halfRemoved: [],
  },
  {
    ...frozen("0.2.0", ".jsonl.gz"),
    keptHeartbeat: true,
    names: { ada: "Ada Ñ 愛", ben: "Ben Birch", cy: "Cy Cedar" },
    open: ["keyed", "waitsOnBen", "afterOutage", "onVacation", "organizedRunning"],
    timed: ["afterOutage", "onVacation", "vacationDue"],
    halfRemoved: ["halfDeleted", "halfBanned"],
  },
];

export type Release = (typeof RELEASES)[number];
