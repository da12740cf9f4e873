import assert from "node:assert/strict";
import type { Club } from "../../club.ts";

/** The app was told of its grant's end, under one id. */
export function checkFarewell({ world }: Club, grantId: string): void {
  const told = world.receivers.heard.filter(
    ({ type, text }) => type === "grant.revoked" && JSON.parse(text).data.grantId === grantId,
  );
  assert(
    told.some(({ accepted }) => accepted),
    "The end of a grant was not announced.",
  );
  assert(new Set(told.map(({ id }) => id)).size === 1, "The end of a grant was announced twice.");
  world.injector.count("revoked grants announced");
}
