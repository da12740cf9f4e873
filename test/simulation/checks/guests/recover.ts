import assert from "node:assert/strict";
import type { Club } from "../../club.ts";

export interface Received {
  readonly id: string;
  readonly type: string;
  readonly gameId: string;
  /** What the receiver answered. */
  readonly status: number;
}

/** An end that the receiver refused came again under its id, and the turn that waits was announced. */
export function checkRecovery(
  { world }: Club,
  received: readonly Received[],
  waiting: string,
): void {
  const taken = received.filter(({ status }) => status === 204);
  const refused = received.filter(({ status, type }) => status !== 204 && type === "game.finished");
  for (const { id } of refused)
    assert(
      taken.some((it) => it.id === id),
      `A missed delivery was not recovered: ${id}.`,
    );
  assert(
    taken.some(({ type, gameId }) => type === "turn.started" && gameId === waiting),
    `A webhook that is back was not told of the turn in ${waiting}.`,
  );
  world.injector.count("webhooks that came back");
  if (refused.some(({ status }) => status === 410))
    world.injector.count("failed deliveries recovered");
}
