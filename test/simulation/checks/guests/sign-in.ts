import assert from "node:assert/strict";
import { accountIn, accountKey } from "../../../../api/features/players/account.ts";
import { type Client, type Intent, successes } from "../../client.ts";
import type { Club } from "../../club.ts";
import { SKEW } from "../../world/uptime.ts";

const tokensOf = ({ world }: Club, { id }: Client) =>
  accountIn(world.database.store.get(accountKey(id))).tokens;

interface Uses {
  readonly owner: Client;
  /** What each try asked its token to be called. */
  readonly deviceName: string;
  readonly tries: readonly Intent[];
  readonly expiresAt: string;
}

/** A link or a code let one device in: never two, and none only where it was too late or an answer was lost. */
export function checkUsedOnce(club: Club, what: string, uses: Uses): void {
  const { owner, deviceName, tries, expiresAt } = uses;
  const admitted = tries.flatMap(successes);
  const tokens = tokensOf(club, owner).filter(({ name }) => name === deviceName);
  assert(admitted.length <= 1 && tokens.length <= 1, `A sign-in ${what} was used twice.`);
  assert(tokens.length >= admitted.length, `A sign-in by a ${what} was lost.`);
  const isLate = club.world.injector.clock.now + 2 * SKEW >= Date.parse(expiresAt);
  const isExcused = isLate || tries.some(({ inDoubt }) => inDoubt);
  assert(admitted.length === 1 || isExcused, `A good sign-in ${what} let nobody in.`);
  club.world.injector.count(`sign-ins by a ${what}`, admitted.length);
}

export function checkWayIn(club: Club, owner: Client): void {
  assert(
    tokensOf(club, owner).some(({ pending }) => !pending),
    "A player is locked out.",
  );
}
