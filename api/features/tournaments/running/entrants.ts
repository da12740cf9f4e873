import type { Services } from "../../../platform/contract/services.ts";
import type { Key } from "../../../platform/table/table.ts";
import { blockedBy } from "../../blocks/blocks.ts";
import { accountIn, accountKey } from "../../players/account.ts";
import { loadRoster } from "../../players/roster.ts";
import { inPoints, storedRatings, UNRATED } from "../../ratings/rating.ts";
import type { Command } from "../decider/decide.ts";
import type { TournamentState } from "../decider/state.ts";
import { isIn } from "../decider/state.ts";

/** What a player's deletion, ban or blocks call for next in a tournament. Null where it agrees with them. */
export async function departure(
  services: Services,
  state: TournamentState,
  player: string,
): Promise<Command | null> {
  // A lost account may be restored from a backup, so only a tombstone counts as a deletion.
  const item = state.endedAt === null && (await services.table.get(accountKey(player)));
  if (!item) return null;
  const account = accountIn(item);
  const isGone = !account || account.bannedAt !== undefined;
  if (state.status === "waiting" && player === state.organizer) {
    // One with a time to start needs no organizer. A banned player's is not left to gather entrants.
    if (isGone && (account || state.terms.startsAt === null))
      return { type: "cancel", reason: "organizerGone" };
    const blocked = await blockedBy(services, player);
    const unwelcome = state.entrants.find((id) => blocked.has(id));
    if (unwelcome) return { type: "withdraw", player: unwelcome, reason: "gone" };
  }
  return isGone && state.entrants.includes(player) && isIn(state, player)
    ? { type: "withdraw", player, reason: "gone" }
    : null;
}

/** The start, with the ratings of those who can play. A deletion, a ban or a block may not have reached the tournament yet. */
export async function startCommand(
  services: Services,
  { entrants, organizer }: TournamentState,
  onTime: boolean,
): Promise<Command> {
  const keyOf = (id: string): Key => storedRatings.key({ id });
  const [roster, blocked, stored] = await Promise.all([
    loadRoster(services.table, entrants),
    blockedBy(services, organizer),
    services.table.getMany(entrants.map(keyOf)),
  ]);
  const ratings = new Map<string, number>();
  for (const id of entrants) {
    const account = roster.get(id);
    if (!account || account.bannedAt || blocked.has(id)) continue;
    const item = stored.find(({ pk }) => pk === keyOf(id).pk);
    ratings.set(id, inPoints((item ? storedRatings.read(item) : UNRATED).mu));
  }
  return { type: "start", ratings, onTime };
}
