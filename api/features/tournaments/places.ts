import type { Services } from "../../platform/contract/services.ts";
import { itemKind, paramsOf } from "../../platform/items/item-kind.ts";
import { modifyItem } from "../../platform/items/modify.ts";
import { PROBLEMS, Problem } from "../../platform/problem.ts";
import type { Item } from "../../platform/table/table.ts";
import { MINUTE } from "../../platform/time.ts";
import { membersOf } from "./decider/state.ts";
import { MOST_OPEN } from "./limits.ts";
import { loadTournament } from "./log/tournament-log.ts";
import { listOf, memberships, OPEN } from "./rows.ts";

/** By then its tournament is in the player's list, or its request has failed. */
const CLAIM_LASTS = MINUTE;

interface Claim {
  readonly id: string;
  readonly at: number;
}

/**
 * The tournaments that a player has just asked to create or enter. Counting their list alone would
 * not do: it trails, and requests that arrive together would all find room.
 */
export const placeClaims = itemKind<readonly Claim[]>()({
  name: "tournamentPlaces",
  pk: "player#{player}",
  sk: "tournament-places",
});

function otherClaims({ now }: Services, item: Item | null, own: string): Claim[] {
  const claims = item ? placeClaims.read(item) : [];
  return claims.filter(({ id, at }) => id !== own && at + CLAIM_LASTS > now());
}

async function hasLapsed(services: Services, player: string, id: string): Promise<boolean> {
  const state = (await loadTournament(services, id))?.state;
  if (!state) return false;
  const hasLeft = state.entries.includes(player) && !membersOf(state).includes(player);
  return hasLeft || state.endedAt !== null;
}

async function hasRoom(
  services: Services,
  player: string,
  claims: readonly Claim[],
): Promise<boolean> {
  const rows = await services.table.query({ ...listOf(player), from: OPEN, limit: MOST_OPEN });
  const listed = rows.map((row) => paramsOf(memberships, row).id);
  const unlisted = claims.filter(({ id }) => !listed.includes(id));
  if (listed.length + unlisted.length < MOST_OPEN) return true;
  const lapsed = await Promise.all(unlisted.map(({ id }) => hasLapsed(services, player, id)));
  return listed.length + lapsed.filter((isFree) => !isFree).length < MOST_OPEN;
}

/** `work` calls `claim` before it adds the player to the tournament. A refusal gives the place back. */
export async function withPlace<Result>(
  services: Services,
  player: string,
  id: string,
  work: (claim: () => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const key = placeClaims.key({ player });
  let claimed = false;
  async function withClaim(item: Item | null): Promise<Item> {
    const others = otherClaims(services, item, id);
    if (await hasRoom(services, player, others))
      return placeClaims.item(key, [...others, { id, at: services.now() }]);
    throw new Problem(
      PROBLEMS.limit_reached,
      `You may be in or organize ${MOST_OPEN} tournaments at a time. Wait for one to end.`,
    );
  }
  const withoutClaim = (item: Item | null): Item | null =>
    item && placeClaims.item(key, otherClaims(services, item, id));
  try {
    return await work(async () => {
      if (!claimed) await modifyItem(services, key, withClaim, { durable: false });
      claimed = true;
    });
  } catch (error) {
    if (claimed && error instanceof Problem)
      await modifyItem(services, key, withoutClaim, { durable: false });
    throw error;
  }
}
