import { setTimeout as sleep } from "node:timers/promises";
import QuickLRU from "quick-lru";
import type { Services } from "../../../platform/contract/services.ts";
import { perProcess } from "../../../platform/contract/services.ts";
import { SECOND } from "../../../platform/time.ts";

const DUPLICATE_LANDS_WITHIN_MS = 500;

const waits = perProcess(
  () => new QuickLRU<string, Promise<void>>({ maxSize: 1000, maxAge: 30 * SECOND }),
);

/**
 * A concurrent duplicate of a request may have spent the last of a quota, and be about to commit.
 * A player gets one such wait in 30 seconds, so one who is over quota can't keep requests open.
 */
export function waitForDuplicate(services: Services, playerId: string): Promise<void> {
  const known = waits(services).get(playerId);
  if (known) return known;
  const wait = sleep(DUPLICATE_LANDS_WITHIN_MS);
  waits(services).set(playerId, wait);
  return wait;
}
