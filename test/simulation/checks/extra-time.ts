import assert from "node:assert/strict";
import { successes } from "../client.ts";
import type { Club } from "../club.ts";
import type { LoggedGame } from "./logs.ts";

/** Each acknowledged gift of time is in the log once, and no refused one is. */
export function checkExtraTime({ everyone }: Club, { id, events }: LoggedGame): void {
  const asked = everyone
    .flatMap(({ intents }) => intents)
    .filter(({ path }) => path === `/v1/games/${id}/extra-time`);
  const least = asked.filter((intent) => successes(intent).length > 0).length;
  const most = asked.filter((intent) => successes(intent).length > 0 || intent.inDoubt).length;
  const given = events.filter(({ type }) => type === "timeAdded").length;
  assert(given >= least && given <= most, `Time was given ${given} times in ${id}, for ${least}.`);
}
