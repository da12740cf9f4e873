import type { Host } from "../contract/services.ts";

/** So that a server which is never idle still works through a flood. */
const LONGEST_DEFERRAL_MS = 200;

/**
 * Waits for the event loop to run out of other work, while that `isWanted`. Node accepts one
 * connection in each turn of its loop, so a newcomer is behind all of a flood's, and needs those turns short.
 */
export async function awaitLull(
  { now, checkIdle }: Pick<Host, "now" | "checkIdle">,
  isWanted: () => boolean = () => true,
): Promise<void> {
  const until = now() + LONGEST_DEFERRAL_MS;
  while (isWanted() && now() < until) if (await checkIdle()) return;
}
